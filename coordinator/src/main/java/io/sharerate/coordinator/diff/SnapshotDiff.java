package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitQuery;
import io.sharerate.coordinator.store.StoredSplit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the splits that differ between two snapshots, in key order. Their digests tell, so no lines are read.
 *
 * @param partner a code, or null for all
 */
public record SnapshotDiff(
        Snapshot from, Snapshot to, @Nullable String partner) {

    /** Reads both sides through {@code read}, which opens a cursor over stored splits. */
    public Cursor<Pair<StoredSplit>> differences(Function<SplitQuery, Cursor<StoredSplit>> read) {
        return differences(read, Cursor.empty());
    }

    /** Also the splits that are the same in two months, but have dates by which they may pay differently. */
    public Cursor<Pair<StoredSplit>> differencesInPay(Function<SplitQuery, Cursor<StoredSplit>> read) {
        return from.month().equals(to.month())
                ? differences(read)
                : differences(
                        read, read.apply(new SplitQuery(Slice.of(to), partner).datedWithin(from.month(), to.month())));
    }

    /** Every split that {@code read} gives for either side, whether or not it differs. */
    public Cursor<Pair<StoredSplit>> pairs(Function<SplitQuery, Cursor<StoredSplit>> read) {
        return pairs(read, Slice.of(from), Slice.of(to));
    }

    private Cursor<Pair<StoredSplit>> pairs(Function<SplitQuery, Cursor<StoredSplit>> read, Slice before, Slice after) {
        SortedMerge<StoredSplit, StoredSplit> sides = new SortedMerge<>(
                read.apply(new SplitQuery(before, partner)),
                read.apply(new SplitQuery(after, partner)),
                StoredSplit::comparePartnerAndKey);
        return () -> sides.advance() ? new Pair<>(sides.left(), sides.right()) : null;
    }

    private Cursor<Pair<StoredSplit>> differences(
            Function<SplitQuery, Cursor<StoredSplit>> read, Cursor<StoredSplit> dated) {
        SortedMerge<Pair<StoredSplit>, StoredSplit> merge = new SortedMerge<>(
                pairs(read, Slice.without(from, to), Slice.without(to, from)),
                dated,
                (pair, split) -> pair.either().comparePartnerAndKey(split));
        return () -> {
            while (merge.advance()) {
                Pair<StoredSplit> pair = merge.left();
                if (pair != null && (merge.right() != null || differs(pair.before(), pair.after()))) {
                    return pair;
                }
            }
            return null;
        };
    }

    private static boolean differs(@Nullable StoredSplit before, @Nullable StoredSplit after) {
        return before == null || after == null || !before.digest().equals(after.digest());
    }
}
