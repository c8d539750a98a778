package io.sharerate.model.message;

/** Says that a job holds its month and needs a planner. */
public record JobMessage(int version, long job) {
    public static JobMessage of(long job) {
        return new JobMessage(1, job);
    }
}
