package io.sharerate.coordinator.job;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.model.RightType;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One reason why a job waits for approval.
 *
 * @param count the splits that it is about, where the cause counts any; for {@link Cause#NAMES_OTHER_MONTH}, how many
 *     months the named one is after the job's
 * @param total the splits that there were or, for {@link Cause#INCOMPLETE_SPLITS}, those that the job changes; for
 *     {@link Cause#NAMES_OTHER_MONTH}, how many further months are named
 * @param detail the base or the named month, the nearest known partner, the column, the track, the later job or the question, by cause
 * @param examples the first few of the splits
 */
@JsonIgnoreProperties("message") // Release 0.1.0 stored it.
public record Hold(
        Cause cause,
        @Nullable String partner,
        @Nullable RightType rightType,
        long count,
        long total,
        @Nullable String detail,
        List<Example> examples)
        implements Phrase {
    public enum Cause {
        REVIEW,
        CHANGED_SINCE_APPROVAL,
        UNCONFIRMED_LAYOUT,
        SUPERSEDED,
        LATER_MONTHS_FILE,
        NAMES_OTHER_MONTH,
        EDIT_CONFLICT,
        EDIT_OF_NEW_RIGHT,
        EDIT_OF_NEW_TRACK,
        FAR_OFF_MONTH,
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
    @JsonIgnoreProperties("message")
    public record Example(String trackId, @Nullable LocalDate day, String before, String after) implements Phrase {

        @Override
        public String in(Wording wording) {
            return wording.say(
                    day == null ? "hold.example" : "hold.example.day", trackId, payees(before), payees(after), day);
        }

        private static Object payees(String shares) {
            return shares.isEmpty() ? Phrase.of("hold.nobody") : shares;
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

    public boolean concernsMonth() {
        return cause == Cause.NAMES_OTHER_MONTH || cause == Cause.FAR_OFF_MONTH || cause == Cause.LATER_MONTHS_FILE;
    }

    /** A script that always gives {@code force} must still not put an old file over a correction, or choose for an edit. */
    public boolean yieldsToForce() {
        return cause != Cause.SUPERSEDED && cause != Cause.EDIT_CONFLICT;
    }

    @Override
    public String in(Wording wording) {
        String key = "hold." + cause;
        if (cause == Cause.NAMES_OTHER_MONTH && detail != null) {
            YearMonth named = YearMonth.parse(detail);
            String all = total == 0 ? detail : detail + " – " + named.plusMonths(total);
            return wording.say(key, all, named.minusMonths(count).toString());
        }
        boolean detailed = detail != null && wording.language().knows(key + ".detail");
        return wording.say(detailed ? key + ".detail" : key, partner, rightType, count, total, shownDetail());
    }

    private @Nullable Object shownDetail() {
        if (detail == null) {
            return null;
        }
        return switch (cause) {
            case COLUMN_EMPTIED -> Phrase.term("sheetField." + detail, detail);
            case CHANGES_HANDS, LATER_MONTHS_FILE -> Phrase.month(YearMonth.parse(detail));
            default -> detail;
        };
    }
}
