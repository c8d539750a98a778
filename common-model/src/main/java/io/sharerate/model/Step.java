package io.sharerate.model;

import java.util.Locale;

/** One phase of one attempt at a job. */
public enum Step {
    VALIDATE,
    DELETE,
    REGISTER,
    UNDO;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
