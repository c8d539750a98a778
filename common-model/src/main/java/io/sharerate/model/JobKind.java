package io.sharerate.model;

/** Where a job's wanted splits come from. */
public enum JobKind {
    UPLOAD,
    UNDO,
    RESTORE,
    CARRY_FORWARD,
    DELETE,
    /** Removes the rows of revisions past their retention, and changes no rates. */
    PURGE
}
