package io.sharerate.model;

/** How far a job has come. The phases follow each other in this order; an abandoned job turns to {@link #UNDOING}. */
public enum Phase {
    VALIDATING,
    DELETING,
    DELETED,
    REGISTERING,
    REGISTERED,
    UNDOING
}
