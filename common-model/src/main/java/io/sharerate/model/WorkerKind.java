package io.sharerate.model;

import java.util.Locale;

/** The two worker services. */
public enum WorkerKind {
    DELETE,
    REGISTER;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
