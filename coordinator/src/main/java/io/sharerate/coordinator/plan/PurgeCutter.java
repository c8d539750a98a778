package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.PlannedChunk;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.LinesInUse;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Line;
import io.sharerate.model.Operation;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowWriter;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns one partner's splits that no kept revision holds, in key order, into chunks that purge. Unused lines go with the
 * first split that points at them. So if a purge is abandoned, the next finds all the lines that are left.
 */
final class PurgeCutter {
    /** With their lines, about as many rows as a chunk that loads. */
    private static final int SPLITS_PER_CHUNK = 3_000;

    private final String partner;
    private final NavigableSet<Integer> kept;
    private final int head;
    private final LinesInUse.Ids usedOrTaken;
    private final Consumer<PlannedChunk> chunks;
    private final RowWriter splitRows = new RowWriter();
    private final NavigableSet<Long> unusedLines = new TreeSet<>();
    private int splits;
    private @Nullable StoredSplit last;

    PurgeCutter(
            String partner, NavigableSet<Integer> kept, int head, LinesInUse.Ids used, Consumer<PlannedChunk> chunks) {
        this.partner = partner;
        this.kept = kept;
        this.head = head;
        this.usedOrTaken = used;
        this.chunks = chunks;
    }

    void add(StoredSplit split) {
        int keptBefore = Objects.requireNonNullElse(kept.lower(split.addedIn()), 0);
        // One row stands for all of a split's versions between two kept revisions.
        if (last == null || last.compareKey(split) != 0 || last.addedIn() <= keptBefore) {
            if (splits >= SPLITS_PER_CHUNK) {
                cut();
            }
            new Payload.Key(partner, split.trackId(), split.right(), split.linesId())
                    .writeTo(splitRows)
                    .number(keptBefore)
                    .number(Math.min(head, Objects.requireNonNullElse(kept.higher(split.addedIn()), head)))
                    .endRow();
        }
        last = split;
        splits++;
        if (usedOrTaken.add(split.linesId())) {
            unusedLines.add(split.linesId());
            if ((split.filled() & FilledColumns.LATER_LINES) != 0) {
                unusedLines.add(Line.laterId(split.linesId()));
            }
        }
    }

    /** Gives out the open chunk. Call it after the last split. */
    void cut() {
        RowWriter ranges = new RowWriter();
        while (!unusedLines.isEmpty()) {
            long first = unusedLines.first();
            long end = first;
            while (unusedLines.remove(end)) {
                end++;
            }
            ranges.number(first).number(end - 1).endRow();
        }
        chunks.accept(
                new PlannedChunk(Operation.PURGE, partner, splits, 0, new Payload(splitRows.take(), ranges.take())));
        splits = 0;
    }
}
