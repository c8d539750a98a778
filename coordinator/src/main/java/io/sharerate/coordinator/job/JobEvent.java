package io.sharerate.coordinator.job;

/** What can happen to a job. {@link JobStateMachine} says what follows from each. */
public enum JobEvent {
    /** Its turn has come in the month's queue. */
    START,
    /** The planner has stored a plan that may run. */
    SEAL,
    /** The planner has found a change that needs approval. */
    HOLD,
    REJECT,
    APPROVE,
    /** Every chunk of its step is done. */
    FINISH_STEP,
    START_REGISTERING,
    /** Its draft has become the month's head. */
    PUBLISH,
    FAIL,
    /** It failed, and so did {@link #FAIL}, perhaps because the webhook's notice could not be stored. */
    FAIL_WITHOUT_NOTICE,
    STOP,
    /** It is restarted while it has its month, or needs none. */
    RESUME,
    /** It is restarted after it was stopped in the queue. */
    REQUEUE,
    /** It is abandoned, and no chunk of it has written anything. */
    ABANDON,
    /** It is abandoned, and the workers must first take back what they wrote. */
    START_UNDOING
}
