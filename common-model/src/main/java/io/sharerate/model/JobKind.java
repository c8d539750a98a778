package io.sharerate.model;

/** Where a job's wanted splits come from. */
public enum JobKind {
    UPLOAD,
    UNDO,
    RESTORE,
    CARRY_FORWARD,
    DELETE,
    /** Takes over what earlier months have since changed in the splits that the month inherited. */
    REFRESH,
    /** Replaces one split's lines with typed ones, which then stand against the partner's files. */
    EDIT,
    END_EDIT,
    /** Removes the rows of revisions past their retention, and changes no rates. */
    PURGE;

    public boolean isEdit() {
        return this == EDIT || this == END_EDIT;
    }
}
