package io.sharerate.coordinator.job;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.sharerate.model.RightType;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One reason why a job waits for approval.
 *
 * @param count the splits that it is about, where the cause counts any
 * @param total the splits that there were or, for {@link Cause#INCOMPLETE_SPLITS}, those that the job changes
 * @param detail the base month, the nearest known partner, the column, the later job or the question, by cause
 * @param examples the first few of the splits
 */
public record Hold(
        Cause cause,
        @Nullable String partner,
        @Nullable RightType rightType,
        long count,
        long total,
        @Nullable String detail,
        List<Example> examples) {
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMMM uuuu", Locale.ENGLISH);

    public enum Cause {
        REVIEW,
        CHANGED_SINCE_APPROVAL,
        UNCONFIRMED_LAYOUT,
        SUPERSEDED,
        EDIT_CONFLICT,
        REMOVES_MANY,
        CHANGES_HANDS,
        INCOMPLETE_SPLITS,
        UNKNOWN_PARTNER,
        INACTIVE_PARTNER,
        COLUMN_EMPTIED,
        MIXED_RIGHTS
    }

    /**
     * Whom a track pays before and after, each as in {@code W1 60%, W2 40%}, or empty for nobody.
     *
     * @param day the first on which that is so, unless it is the first of the month
     */
    public record Example(String trackId, @Nullable LocalDate day, String before, String after) {
        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        public String message() {
            return "%s%s: %s → %s"
                    .formatted(
                            trackId,
                            day == null ? "" : " on " + day,
                            before.isEmpty() ? "nobody" : before,
                            after.isEmpty() ? "nobody" : after);
        }
    }

    public Hold {
        // Holds that release 0.1.0 stored have none.
        examples = Objects.requireNonNullElse(examples, List.of());
    }

    public static Hold of(Cause cause, @Nullable String partner, @Nullable String detail) {
        return new Hold(cause, partner, null, 0, 0, detail, List.of());
    }

    public boolean concernsLayout() {
        return cause == Cause.UNCONFIRMED_LAYOUT;
    }

    /** A script that always gives {@code force} must still not put an old file over a correction, or choose for an edit. */
    public boolean yieldsToForce() {
        return cause != Cause.SUPERSEDED && cause != Cause.EDIT_CONFLICT;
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
            case CHANGES_HANDS ->
                String.format(
                        Locale.ROOT,
                        "%s, %s: %,d of %,d tracks differ from %s in who is paid, or how much.",
                        partner,
                        rightType,
                        count,
                        total,
                        detail == null ? "the published rates" : MONTH.format(YearMonth.parse(detail)));
            case INCOMPLETE_SPLITS ->
                String.format(
                        Locale.ROOT,
                        "%s, %s: %,d of %,d changed tracks would no longer total 100%%, or would pay nobody on some days.",
                        partner,
                        rightType,
                        count,
                        total);
            case UNCONFIRMED_LAYOUT -> String.valueOf(detail);
            case SUPERSEDED ->
                "This file has already been applied to this month. Applying it again may take back what job " + detail
                        + " has changed since.";
            case EDIT_CONFLICT ->
                String.format(
                        Locale.ROOT,
                        "%s, %s: for %,d edited %s, the file has neither the edit nor the split that it overrode.",
                        partner,
                        rightType,
                        count,
                        count == 1 ? "track" : "tracks");
            case UNKNOWN_PARTNER ->
                partner + " is not a known partner." + (detail == null ? "" : " The nearest is " + detail + ".");
            case INACTIVE_PARTNER -> partner + " is not an active partner.";
            case COLUMN_EMPTIED -> "It leaves " + detail + " empty, which " + partner + " filled before.";
            case MIXED_RIGHTS -> partner + " would have both rates that name a right and rates that name none (ALL).";
        };
    }
}
