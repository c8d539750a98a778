package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.store.CatalogKey;

/** The counts that {@link MergeDiff} keeps for one catalog. */
public final class CatalogTally {
    final CatalogTarget target;
    long added;
    long changed;
    long removed;
    long missing;
    /** The added splits that the base has too: the same, and otherwise. */
    long asInBase;

    long changedFromBase;
    /** The splits that the file names and {@code skipInvalid} passed over, and those of them that were there already. */
    long skipped;

    long skippedAndKept;

    /** Splits that the job names, and that are already as it wants them. */
    long confirmed;
    /** The columns filled in the splits that the job speaks for: as they were, and as it wants them. */
    int filledBefore;

    int filledAfter;
    boolean setsAny;
    /** The stored splits that the comparison met, and those of them that have a start date, or an end date. */
    long met;

    long metWithStart;
    long metWithEnd;

    CatalogTally(CatalogTarget target) {
        this.target = target;
    }

    /** Whether the month's rates differ afterwards. */
    public CatalogKey key() {
        return target.key();
    }

    public boolean changesRates() {
        return added + changed + removed > 0;
    }

    public long skipped() {
        return skipped;
    }

    public CatalogChange summary() {
        CatalogTarget.Base base = target.base();
        SplitCounts written = new SplitCounts(added, changed, removed, target.headSplits() - changed - removed);
        return new CatalogChange(
                target.partner(),
                target.right(),
                base == null
                        ? new SplitCounts(added, changed, removed, written.unchanged() - skippedAndKept)
                        : new SplitCounts(
                                added - changedFromBase - asInBase,
                                changedFromBase,
                                missing,
                                asInBase - skippedAndKept),
                written,
                base == null ? null : base.month(),
                missing,
                target.whole() || confirmed > 0);
    }
}
