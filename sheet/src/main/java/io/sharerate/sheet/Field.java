package io.sharerate.sheet;

import java.util.Locale;

/** What a column can hold. */
public enum Field {
    PARTNER,
    TRACK_ID,
    TITLE,
    RIGHT_TYPE,
    ROLE,
    HOLDER,
    HOLDER_NAME,
    SHARE,
    START_DATE,
    END_DATE,
    MONTH,
    ACTION;

    /** The field's name in a column mapping and in an export's header. */
    public String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean namesHolder() {
        return this == HOLDER || this == HOLDER_NAME;
    }
}
