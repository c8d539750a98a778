package io.sharerate.sheet;

/** An error rejects the upload, or its split under {@code skipInvalid}. A warning only informs. */
public enum Severity {
    ERROR,
    WARNING
}
