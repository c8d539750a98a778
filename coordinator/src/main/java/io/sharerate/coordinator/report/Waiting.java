package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.model.JobStatus;
import io.sharerate.model.WorkerKind;
import java.util.ArrayList;
import java.util.List;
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
        @Nullable FailureReason detail)
        implements Phrase {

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
        return new Waiting(
                cause,
                null,
                null,
                null,
                null,
                topic,
                error == null ? null : FailureReason.of(FailureCode.TECHNICAL, error));
    }

    static Waiting of(Cause cause, @Nullable FailureReason detail) {
        return new Waiting(cause, null, null, null, null, null, detail);
    }

    /** The console shows the job in front and the detail by themselves, with a link and a technical part. */
    @Override
    public String in(Wording wording) {
        List<String> sentences = new ArrayList<>(List.of(wording.say("waiting." + cause, place, worker, topic)));
        if (!wording.onScreen()) {
            if (behind != null) {
                sentences.add(wording.say("waiting.behind", behind, behindStatus));
            }
            if (behindStatus == JobStatus.FAILED || behindStatus == JobStatus.STOPPED) {
                sentences.add(wording.say("waiting.behindHalted"));
            }
            if (detail != null) {
                sentences.add(wording.say(detail));
            }
        }
        return String.join(" ", sentences);
    }
}
