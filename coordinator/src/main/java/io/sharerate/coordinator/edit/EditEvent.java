package io.sharerate.coordinator.edit;

import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.Split;
import org.jspecify.annotations.Nullable;

/**
 * What one job did about one edit. It is stored as JSON. A null split is no split.
 *
 * @param edit the job that made the edit
 * @param overridden what the partner had last sent
 * @param sent what the partner has last sent once this job is done
 */
public record EditEvent(
        Outcome outcome,
        long edit,
        @Nullable Split overridden,
        Split edited,
        @Nullable Split sent) {

    public enum Outcome {
        MADE,
        /** The job brought the overridden split, and wrote the edit in its place. */
        STOOD,
        /** The file has a third split, which the edit overrides from now on. Only an approver lets that happen. */
        KEPT,
        /** The file has a third split, and the approver took it. */
        REPLACED,
        /** The file says what the edit says. */
        MATCHED,
        /** A person ended the edit. */
        ENDED,
        /** The edit no longer reached the job's month. */
        LAPSED
    }

    public CatalogKey catalog() {
        return new CatalogKey(edited.partner(), edited.right());
    }

    public String trackId() {
        return edited.trackId();
    }

    /** Whether it takes an approver to choose between the edit and the file. */
    public boolean conflicts() {
        return outcome == Outcome.KEPT || outcome == Outcome.REPLACED;
    }

    /** Whether both have one edit meet the same split of the partner. */
    public boolean meetsSame(EditEvent other) {
        return edit == other.edit && SplitVersions.sameLines(sent, other.sent);
    }

    /** With the approver's choice, if there is one to make. */
    public EditEvent choosing(boolean takeFile) {
        return conflicts()
                ? new EditEvent(takeFile ? Outcome.REPLACED : Outcome.KEPT, edit, overridden, edited, sent)
                : this;
    }

    /** The split that the job leaves in its month. */
    public @Nullable Split result() {
        return switch (outcome) {
            case MADE, STOOD, KEPT -> edited;
            case REPLACED, MATCHED, ENDED, LAPSED -> sent;
        };
    }

    /** In English. With {@code waits}, an approver has yet to choose. */
    public String message(boolean waits) {
        String subject =
                "The edit of %s (%s, %s) by job %d".formatted(trackId(), edited.partner(), edited.right(), edit);
        if (waits) {
            return subject + " conflicts with the file, which has neither it nor the split that it overrode.";
        }
        return subject
                + switch (outcome) {
                    case MADE -> " stands until it is ended, or the partner sends the same.";
                    case STOOD -> " stood: the partner's split is still the one that it overrides.";
                    case KEPT -> " is kept, though the file has another split than the one that it overrode.";
                    case REPLACED -> " ends: the approver took the file's split.";
                    case MATCHED -> " ends: the file says the same.";
                    case ENDED -> " ends, and the split is what the partner last sent.";
                    case LAPSED -> " no longer applies in this month.";
                };
    }
}
