package io.sharerate.coordinator.store;

import java.time.YearMonth;

/** The rows of a month's splits whose {@code added_in} and {@code removed_in} lie in these ranges. */
public record Slice(YearMonth month, int addedFrom, int addedTo, int removedFrom, int removedTo) {
    private static final int EVER = MonthRepository.NOT_REMOVED;

    public static Slice of(Snapshot snapshot) {
        return new Slice(snapshot.month(), 0, snapshot.revision(), snapshot.revision() + 1, EVER);
    }

    /** A snapshot's rows, less those that it shares with another. Only revisions of one month share rows. */
    public static Slice without(Snapshot snapshot, Snapshot other) {
        if (!snapshot.month().equals(other.month())) {
            return of(snapshot);
        }
        int own = snapshot.revision();
        return own <= other.revision()
                ? lost(snapshot.month(), own, other.revision())
                : new Slice(snapshot.month(), other.revision() + 1, own, own + 1, EVER);
    }

    /** What the head has gained since a revision, along with any leftover of a draft. Since revision 0, all of it. */
    public static Slice gained(YearMonth month, int since, int head) {
        return new Slice(month, since + 1, EVER, head + 1, EVER);
    }

    /** What the earlier revision has and the later lacks. */
    public static Slice lost(YearMonth month, int earlier, int later) {
        return new Slice(month, 0, earlier, earlier + 1, later);
    }

    public static Slice addedIn(YearMonth month, int revision) {
        return new Slice(month, revision, revision, 0, EVER);
    }

    public static Slice addedBy(YearMonth month, int revision) {
        return new Slice(month, 0, revision, 0, EVER);
    }
}
