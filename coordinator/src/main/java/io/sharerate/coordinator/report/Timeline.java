package io.sharerate.coordinator.report;

import io.sharerate.model.Step;
import java.time.Duration;
import java.util.List;

/**
 * When each worker was at the chunks of one execution of a job.
 *
 * @param lanes by the workers' names
 */
public record Timeline(int execution, Duration length, List<Lane> lanes) {
    /** A worker without bars has been idle. */
    public record Lane(String worker, List<Bar> bars) {
        public long chunksDone() {
            return bars.stream().filter(Bar::done).mapToLong(Bar::chunks).sum();
        }

        public long rowsDone() {
            return bars.stream().filter(Bar::done).mapToLong(Bar::rows).sum();
        }
    }

    /**
     * Chunks that ended at nearly the same time, or that the worker still has in hand.
     *
     * @param start since the timeline's start
     */
    public record Bar(Step step, boolean done, long chunks, long rows, Duration start, Duration length) {}

    /** How much of the timeline's width a time takes. */
    public double percent(Duration time) {
        return Math.round(10_000.0 * time.toMillis() / Math.max(1, length.toMillis())) / 100.0;
    }
}
