package io.sharerate.sheet.split;

import io.sharerate.model.RightType;
import java.util.EnumSet;
import java.util.Set;

/** A partner that an upload names. */
public final class Partner {
    private final int id;
    private final String code;
    private final boolean mustTotal100;
    private final Set<RightType> rights = EnumSet.noneOf(RightType.class);
    private boolean partial;

    Partner(int id, String code, boolean mustTotal100) {
        this.id = id;
        this.code = code;
        this.mustTotal100 = mustTotal100;
    }

    public String code() {
        return code;
    }

    /** Notes that the upload speaks for this right of the partner. */
    public void name(RightType right) {
        rights.add(right);
    }

    public void markPartial() {
        partial = true;
    }

    int id() {
        return id;
    }

    boolean mustTotal100() {
        return mustTotal100;
    }

    Set<RightType> rights() {
        return rights;
    }

    boolean partial() {
        return partial;
    }
}
