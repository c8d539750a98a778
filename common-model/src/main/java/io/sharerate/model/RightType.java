package io.sharerate.model;

/** The right that a split divides. The order here is the order of the database's key. */
public enum RightType {
    /** The file names no right. */
    ALL,
    COPYRIGHT,
    MASTER,
    PERFORMER
}
