package io.sharerate.coordinator.status;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.sharerate.model.JobStatus;
import io.sharerate.model.WorkerKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a job is waiting for.
 *
 * @param place in the month's queue, from 1
 * @param behind the job that holds the month
 * @param worker the kind of which none is running
 */
public record Waiting(
        Cause cause,
        @Nullable Integer place,
        @Nullable Long behind,
        @Nullable JobStatus behindStatus,
        @Nullable WorkerKind worker) {
    public enum Cause {
        QUEUE,
        APPROVAL,
        PLANNER,
        KAFKA,
        NO_WORKER,
        LIMIT
    }

    static Waiting of(Cause cause) {
        return new Waiting(cause, null, null, null, null);
    }

    @JsonProperty
    public String message() {
        return switch (cause) {
            case QUEUE ->
                "It is number " + place + " in the month's queue."
                        + (behind == null ? "" : " Job " + behind + " holds the month, and is " + behindStatus + ".")
                        + (behindStatus == JobStatus.FAILED || behindStatus == JobStatus.STOPPED
                                ? " Restart or abandon that one."
                                : "");
            case APPROVAL -> "It waits for approval.";
            case PLANNER -> "It waits for a coordinator that is free to plan it.";
            case KAFKA -> "Kafka is not taking messages.";
            case NO_WORKER -> "No " + Objects.requireNonNull(worker).label() + " worker is running.";
            case LIMIT -> "Other jobs take up the limit on chunks in flight.";
        };
    }
}
