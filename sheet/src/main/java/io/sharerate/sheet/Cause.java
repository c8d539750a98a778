package io.sharerate.sheet;

import java.util.Locale;

/** Why something is a problem. Each cause has a message in {@code messages.properties}. */
public enum Cause {
    NO_ROWS;

    /** A few words for a list of counts. */
    public String label(Locale locale) {
        return name();
    }
}
