package io.sharerate.coordinator.job;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.sharerate.model.RightType;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One reason why a job waits for approval.
 *
 * @param count the splits that would go, for {@link Cause#REMOVES_MANY}
 * @param total the splits that there were
 * @param detail the base month, the nearest known partner or the column, by cause
 */
public record Hold(
        Cause cause,
        @Nullable String partner,
        @Nullable RightType rightType,
        long count,
        long total,
        @Nullable String detail) {
    public enum Cause {
        REVIEW,
        CHANGED_SINCE_APPROVAL,
        REMOVES_MANY,
        UNKNOWN_PARTNER,
        INACTIVE_PARTNER,
        COLUMN_EMPTIED,
        MIXED_RIGHTS
    }

    public static Hold of(Cause cause, @Nullable String partner, @Nullable String detail) {
        return new Hold(cause, partner, null, 0, 0, detail);
    }

    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public String message() {
        return switch (cause) {
            case REVIEW -> "A review was asked for.";
            case CHANGED_SINCE_APPROVAL -> "The change is no longer the one that was approved.";
            case REMOVES_MANY ->
                String.format(
                        Locale.ROOT,
                        "It %s %,d of the %,d %s splits that %s %s.",
                        detail == null ? "removes" : "lacks",
                        count,
                        total,
                        rightType,
                        partner,
                        detail == null ? "has" : "had in " + detail);
            case UNKNOWN_PARTNER ->
                partner + " is not a known partner." + (detail == null ? "" : " The nearest is " + detail + ".");
            case INACTIVE_PARTNER -> partner + " is not an active partner.";
            case COLUMN_EMPTIED -> "It leaves " + detail + " empty, which " + partner + " filled before.";
            case MIXED_RIGHTS -> partner + " would have both rates that name a right and rates that name none (ALL).";
        };
    }
}
