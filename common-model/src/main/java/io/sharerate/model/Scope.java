package io.sharerate.model;

/** What an upload replaces. */
public enum Scope {
    /** Each (partner, right) that the file names. */
    PARTNERS,
    /** Only the splits that the file names. */
    TRACKS,
    /** Everything. */
    MONTH
}
