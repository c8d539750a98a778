package io.sharerate.coordinator.edit;

import static io.sharerate.coordinator.edit.SplitVersions.paySame;
import static io.sharerate.coordinator.edit.SplitVersions.sameLines;
import static io.sharerate.coordinator.edit.SplitVersions.titledAs;

import io.sharerate.coordinator.edit.EditEvent.Outcome;
import io.sharerate.model.Split;
import java.time.YearMonth;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An edit as one month sees it, and the rules of what it does to a job there. A null split is no split.
 *
 * @param job the one that made it
 * @param lastMet the latest month, up to this one, in which a job made it or wrote it
 * @param overridden what the partner has last sent
 * @param written the lines that were then written, which a later edit in an earlier month has not changed
 * @param ended whether it no longer stands, though the month may still have its lines
 */
public record StandingEdit(
        YearMonth month,
        long job,
        YearMonth lastMet,
        @Nullable Split overridden,
        Split edited,
        @Nullable Split written,
        boolean ended) {

    public String trackId() {
        return edited.trackId();
    }

    /** What a file does that has this for the split. Where it conflicts, the edit is kept unless an approver says otherwise. */
    public EditEvent meetFile(@Nullable Split sent) {
        if (ended) {
            return event(Outcome.LAPSED, sent);
        }
        // An edit that only mends a name pays as the overridden split does, and still has to stand.
        if (!sameLines(sent, edited) && paySame(month, sent, overridden)) {
            return event(Outcome.STOOD, sent);
        }
        return event(paySame(month, sent, edited) ? Outcome.MATCHED : Outcome.KEPT, sent);
    }

    /** What has to happen to a split that the month has, or takes from its base, if that is behind the edit. */
    public Optional<EditEvent> catchUp(@Nullable Split stored) {
        if (ended) {
            return sameLines(stored, written) && !sameLines(stored, overridden)
                    ? Optional.of(event(Outcome.LAPSED, overridden))
                    : Optional.empty();
        }
        if (sameLines(stored, edited) || isStrangerTo(stored)) {
            return Optional.empty();
        }
        return Optional.of(event(Outcome.STOOD, paySame(month, stored, overridden) ? stored : overridden));
    }

    /**
     * What has to happen to the split if an undo leaves the edit as this one is.
     *
     * @param before the edit as it is without the undo
     * @param then the split before the job that is undone
     */
    public Optional<EditEvent> afterUndo(@Nullable StandingEdit before, @Nullable Split then, @Nullable Split now) {
        boolean stood = before != null && !before.ended;
        if (ended) {
            return stood ? catchUp(now) : Optional.empty();
        }
        boolean untouched = before != null && stood && before.job == job;
        return untouched || !sameLines(then, edited) || sameLines(now, edited)
                ? Optional.empty()
                : Optional.of(event(Outcome.STOOD, overridden));
    }

    /** What the partner has last sent, where a month has this split. */
    public @Nullable Split partnersSplit(@Nullable Split stored) {
        return !ended || sameLines(stored, written) ? overridden : stored;
    }

    /** What a person does who ends it. */
    public EditEvent end() {
        return event(Outcome.ENDED, overridden);
    }

    /**
     * What a person does who edits a split. Empty if that changes nothing, so that a repeated call leaves one edit.
     *
     * @param earlier the edit that the split has, if any
     */
    public static Optional<EditEvent> make(
            long job, @Nullable StandingEdit earlier, @Nullable Split current, Split typed) {
        boolean stands = earlier != null && !earlier.ended;
        Split partners = earlier == null ? current : earlier.partnersSplit(current);
        if (earlier != null && stands && sameLines(typed, partners)) {
            return Optional.of(earlier.end());
        }
        boolean repeats = earlier != null && stands && sameLines(typed, earlier.edited);
        if (sameLines(typed, current) && (repeats || sameLines(typed, partners))) {
            return Optional.empty();
        }
        return Optional.of(new EditEvent(Outcome.MADE, job, partners, titledAs(current, typed), partners));
    }

    /** Whether a month that the edit has not met yet has a split that is neither the edit's nor the one that it overrode. */
    boolean isStrangerTo(@Nullable Split stored) {
        return lastMet.isBefore(month)
                && !sameLines(stored, edited)
                && !sameLines(stored, written)
                && !paySame(month, stored, overridden);
    }

    StandingEdit overtaken() {
        return new StandingEdit(month, job, lastMet, overridden, edited, written, true);
    }

    private EditEvent event(Outcome outcome, @Nullable Split sent) {
        return new EditEvent(outcome, job, overridden, titledAs(sent, edited), sent);
    }
}
