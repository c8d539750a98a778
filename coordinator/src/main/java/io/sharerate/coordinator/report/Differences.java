package io.sharerate.coordinator.report;

import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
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
    private final Deque<List<Pair<SplitRow>>> batches = new ArrayDeque<>();
    private @Nullable SplitCursor dated;

    Differences(StoredSplits splits, Snapshot from, Snapshot to, @Nullable String partner) {
        this.splits = splits;
        this.from = from;
        this.to = to;
        this.before = splits.cursor(from, partner, to);
        this.after = splits.cursor(to, partner, from);
    }

    /** Also the splits that are the same in two months, but have dates by which they may pay differently. */
    static Differences inPay(StoredSplits splits, Comparisons.Sides sides) {
        Differences differences = new Differences(splits, sides.from(), sides.to(), sides.partner());
        if (!sides.from().month().equals(sides.to().month())) {
            differences.dated = splits.cursor(sides.to(), sides.partner(), null)
                    .datedWithin(sides.from().month(), sides.to().month());
        }
        return differences;
    }

    Differences ofRight(RightType right) {
        before.ofRight(right);
        after.ofRight(right);
        return this;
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
            SplitRow split = after.next();
            if (!before.next().digest().equals(split.digest()) || isDated(split)) {
                return new Pair<>(left, right);
            }
        }
    }

    private boolean isDated(SplitRow split) {
        while (dated != null && dated.peek() != null) {
            int order = SplitRow.KEY_ORDER.compare(dated.peek(), split);
            if (order >= 0) {
                return order == 0;
            }
            dated.next();
        }
        return false;
    }

    /** Every difference with its lines, read a batch at a time. */
    Iterator<Pair<Split>> allWithLines() {
        return Stream.generate(this::nextWithLines)
                .takeWhile(batch -> !batch.isEmpty())
                .flatMap(List::stream)
                .iterator();
    }

    /** The next differences, with their lines; none at the end. */
    private List<Pair<Split>> nextWithLines() {
        if (batches.isEmpty()) {
            batches.addAll(splits.batches(
                    nextPairs(),
                    pair -> Stream.concat(Stream.ofNullable(pair.before()), Stream.ofNullable(pair.after()))));
        }
        return withLines(batches.isEmpty() ? List.of() : batches.remove());
    }

    private List<Pair<SplitRow>> nextPairs() {
        List<Pair<SplitRow>> batch = new ArrayList<>();
        while (batch.size() < StoredSplits.BATCH) {
            Pair<SplitRow> pair = next();
            if (pair == null) {
                break;
            }
            batch.add(pair);
        }
        return batch;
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
