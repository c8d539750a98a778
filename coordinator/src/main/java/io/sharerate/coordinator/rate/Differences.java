package io.sharerate.coordinator.rate;

import io.sharerate.model.Split;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the splits that differ between two snapshots, in key order. Their digests tell, so no lines are read. */
final class Differences {
    private final StoredSplits splits;
    private final Snapshot from;
    private final Snapshot to;
    private final SplitCursor before;
    private final SplitCursor after;

    Differences(StoredSplits splits, Snapshot from, Snapshot to, @Nullable String partner) {
        this.splits = splits;
        this.from = from;
        this.to = to;
        this.before = splits.cursor(from, partner, to);
        this.after = splits.cursor(to, partner, from);
    }

    /** The next difference, or null at the end. */
    @Nullable
    Pair<SplitRow> next() {
        while (true) {
            SplitRow left = before.peek();
            SplitRow right = after.peek();
            if (left == null && right == null) {
                return null;
            }
            int order = Comparator.nullsLast(SplitRow.KEY_ORDER).compare(left, right);
            if (order != 0) {
                return order < 0 ? new Pair<>(before.next(), null) : new Pair<>(null, after.next());
            }
            if (!before.next().digest().equals(after.next().digest())) {
                return new Pair<>(left, right);
            }
        }
    }

    /** The next differences, with their lines; none at the end. */
    List<Pair<Split>> nextWithLines() {
        List<Pair<SplitRow>> batch = new ArrayList<>();
        while (batch.size() < StoredSplits.BATCH) {
            Pair<SplitRow> pair = next();
            if (pair == null) {
                break;
            }
            batch.add(pair);
        }
        return withLines(batch);
    }

    /** Refuses if either snapshot was purged before this call ended. */
    List<Pair<Split>> withLines(List<Pair<SplitRow>> pairs) {
        Iterator<Split> befores = side(from, pairs.stream().map(Pair::before));
        Iterator<Split> afters = side(to, pairs.stream().map(Pair::after));
        List<Pair<Split>> whole = new ArrayList<>();
        for (Pair<SplitRow> pair : pairs) {
            whole.add(new Pair<>(
                    pair.before() == null ? null : befores.next(), pair.after() == null ? null : afters.next()));
        }
        return whole;
    }

    private Iterator<Split> side(Snapshot snapshot, Stream<SplitRow> rows) {
        return splits.withLines(snapshot, rows.filter(Objects::nonNull).toList())
                .iterator();
    }
}
