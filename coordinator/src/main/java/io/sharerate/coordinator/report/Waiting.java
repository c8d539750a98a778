package io.sharerate.coordinator.report;

import io.sharerate.model.JobStatus;
import io.sharerate.model.WorkerKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a job is waiting for.
 *
 * @param place in the month's queue, from 1
 * @param behind the job that holds the month
 * @param worker the kind of which none is running, or free
 * @param topic the one that takes no messages
 * @param detail what the last attempt ended with, or which replica lags
 */
public record Waiting(
        Cause cause,
        @Nullable Integer place,
        @Nullable Long behind,
        @Nullable JobStatus behindStatus,
        @Nullable WorkerKind worker,
        @Nullable String topic,
        @Nullable String detail) {

    public enum Cause {
        QUEUE,
        APPROVAL,
        PLANNER,
        KAFKA,
        NO_WORKER,
        BUSY_WORKERS,
        LIMIT,
        READ_ONLY,
        LOCK,
        RETRY,
        REPLICA,
        /** Any of the others but approval, as a partner is told of it. */
        TURN,
        /** The job has completed, and other systems are yet to be told. */
        EVENT
    }

    static Waiting of(Cause cause) {
        return new Waiting(cause, null, null, null, null, null, null);
    }

    static Waiting forWorker(Cause cause, WorkerKind worker) {
        return new Waiting(cause, null, null, null, worker, null, null);
    }

    static Waiting forTopic(Cause cause, String topic, @Nullable String error) {
        return new Waiting(cause, null, null, null, null, topic, error);
    }

    static Waiting of(Cause cause, String detail) {
        return new Waiting(cause, null, null, null, null, null, detail);
    }

    public String message() {
        return detail == null ? sentence() : sentence() + " " + detail;
    }

    private String sentence() {
        return switch (cause) {
            case QUEUE ->
                "It is number " + place + " in the month's queue."
                        + (behind == null ? "" : " Job " + behind + " holds the month, and is " + behindStatus + ".")
                        + (behindStatus == JobStatus.FAILED || behindStatus == JobStatus.STOPPED
                                ? " Restart or abandon that one."
                                : "");
            case APPROVAL -> "It waits for approval.";
            case PLANNER -> "It waits for a coordinator that is free to plan it.";
            case KAFKA -> "Kafka is not taking messages for " + topic + ".";
            case EVENT -> "Its rates are published, but Kafka has not taken the event for " + topic + ".";
            case READ_ONLY -> "The database is read-only.";
            case LOCK -> "The database holds up one of its transactions, usually for another session's lock.";
            case REPLICA -> "It is slowed down for a replica.";
            case RETRY -> "An attempt failed, and will be made again.";
            case BUSY_WORKERS ->
                "It waits for a " + Objects.requireNonNull(worker).label() + " worker to take its chunks.";
            case NO_WORKER -> "No " + Objects.requireNonNull(worker).label() + " worker is running.";
            case TURN -> "It waits for its turn, and goes on by itself.";
            case LIMIT -> "Other jobs take up the limit on chunks in flight.";
        };
    }
}
