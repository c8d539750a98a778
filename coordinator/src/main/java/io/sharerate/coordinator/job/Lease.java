package io.sharerate.coordinator.job;

/** A planner's hold on a job, good for as long as the job's epoch stays the one that it has here. */
public record Lease(Job job) {
    /** The job was stopped, abandoned or taken over. */
    public static final class Lost extends RuntimeException {
        Lost() {
            super("The lease was lost");
        }
    }

    void require(int currentEpoch) {
        if (currentEpoch != job.epoch()) {
            throw new Lost();
        }
    }
}
