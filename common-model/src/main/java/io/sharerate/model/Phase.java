package io.sharerate.model;

/** How far a job has come. The phases follow each other in this order; an abandoned job turns to {@link #UNDOING}. */
public enum Phase {
    VALIDATING,
    DELETING,
    DELETED,
    REGISTERING,
    REGISTERED,
    UNDOING;

    /** The step that the job is in or, between two steps, comes to next. */
    public Step step() {
        return switch (this) {
            case VALIDATING -> Step.VALIDATE;
            case DELETING -> Step.DELETE;
            case DELETED, REGISTERING, REGISTERED -> Step.REGISTER;
            case UNDOING -> Step.UNDO;
        };
    }

    /** Whether workers have chunks to do in it. */
    public boolean runsChunks() {
        return this == DELETING || this == REGISTERING || this == UNDOING;
    }
}
