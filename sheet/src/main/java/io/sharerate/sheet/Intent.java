package io.sharerate.sheet;

/** What to do with a split that a file names. */
public enum Intent {
    SET,
    /** The {@code action} column asks for its removal. */
    REMOVE,
    /** It has an error that {@code skipInvalid} passed over, so it stays as it is. */
    KEEP
}
