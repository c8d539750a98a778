package io.sharerate.model;

/** A job's status as people say it, which tells the ways of being abandoned apart. */
public enum JobOutcome {
    QUEUED,
    RUNNING,
    AWAITING_APPROVAL,
    COMPLETED,
    REJECTED,
    FAILED,
    STOPPED,
    /** Staff abandoned it while it waited for approval. */
    DECLINED,
    /** A user of the partner that sent it abandoned it. */
    WITHDRAWN,
    /** In any other way. */
    ABANDONED,
    CHECKED;

    public static JobOutcome of(JobStatus status) {
        return valueOf(status.name());
    }
}
