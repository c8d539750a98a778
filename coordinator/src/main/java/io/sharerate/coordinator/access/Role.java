package io.sharerate.coordinator.access;

import java.util.Locale;

/** What a user may do. Each role of staff may do all that the ones before it may. */
public enum Role {
    /** Not staff: sends and sees what is one partner's. It includes no other role, so what asks for one refuses it. */
    PARTNER,
    VIEWER,
    OPERATOR,
    ADMIN;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }

    /** Whether it may upload, and so see the cells of original files. */
    public boolean maySend() {
        return this == PARTNER || includes(OPERATOR);
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
