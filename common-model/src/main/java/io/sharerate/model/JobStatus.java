package io.sharerate.model;

/** Where a job stands. */
public enum JobStatus {
    QUEUED,
    RUNNING,
    AWAITING_APPROVAL,
    COMPLETED,
    /** The job cannot be carried out and changed nothing. The month is free. */
    REJECTED,
    FAILED,
    STOPPED,
    ABANDONED,
    /** The job was only to check its files. It has found what sending them would do, and changed nothing. */
    CHECKED;

    /** Whether the job moves on with nobody's help. */
    public boolean isMoving() {
        return this == QUEUED || this == RUNNING;
    }

    public boolean isFinished() {
        return this == COMPLETED || this == REJECTED || this == ABANDONED || this == CHECKED;
    }
}
