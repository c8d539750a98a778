package io.sharerate.model;

import java.util.Set;

/** Where a job stands, and the moves that are legal from there. */
public enum JobStatus {
    QUEUED,
    RUNNING,
    AWAITING_APPROVAL,
    COMPLETED,
    /** The job cannot be carried out and changed nothing. The month is free. */
    REJECTED,
    FAILED,
    STOPPED,
    ABANDONED;

    public boolean canBecome(JobStatus next) {
        Set<JobStatus> legal =
                switch (this) {
                    case QUEUED -> Set.of(RUNNING, STOPPED, ABANDONED);
                    case RUNNING -> Set.of(COMPLETED, REJECTED, AWAITING_APPROVAL, FAILED, STOPPED, ABANDONED);
                    case AWAITING_APPROVAL -> Set.of(QUEUED, ABANDONED);
                    case FAILED, STOPPED -> Set.of(QUEUED, RUNNING, ABANDONED);
                    case COMPLETED, REJECTED, ABANDONED -> Set.of();
                };
        return legal.contains(next);
    }

    /** Whether the job moves on with nobody's help. */
    public boolean isMoving() {
        return this == QUEUED || this == RUNNING;
    }

    public boolean isFinished() {
        return this == COMPLETED || this == REJECTED || this == ABANDONED;
    }
}
