package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.PlannedChunk;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.LinesInUse;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Line;
import io.sharerate.model.Operation;
import io.sharerate.model.RightType;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns one partner's rows, in key order, into chunks that purge those that no kept revision holds. Unused lines go with the
 * first split that points at them. So if a purge is abandoned, the next finds all the lines that are left.
 */
final class PurgeCutter {
    /** With their lines, about as many rows as a chunk that loads. */
    private static final int SPLITS_PER_CHUNK = 4_000;
    /** A worker reads past the rows that stay, at a small part of the cost. */
    private static final int ROWS_PER_CHUNK = 50_000;

    /** One right's versions between two kept revisions. */
    private record Gap(RightType right, int addedAfter, int removedBy) {}

    private record Span(StoredSplit first, String lastTrack) {}

    private final String partner;
    private final NavigableSet<Integer> kept;
    private final int head;
    private final Supplier<LinesInUse.Ids> linesInUse;
    private final Consumer<PlannedChunk> chunks;
    private final Map<Gap, Span> spans = new LinkedHashMap<>();
    private LongStream.Builder unusedLines = LongStream.builder();
    private LinesInUse.@Nullable Ids usedOrTaken;
    private String track = "";
    private int splits;
    private int rows;

    /** @param linesInUse is asked only if there is something to purge */
    PurgeCutter(
            String partner,
            NavigableSet<Integer> kept,
            int head,
            Supplier<LinesInUse.Ids> linesInUse,
            Consumer<PlannedChunk> chunks) {
        this.partner = partner;
        this.kept = kept;
        this.head = head;
        this.linesInUse = linesInUse;
        this.chunks = chunks;
    }

    void add(StoredSplit split) {
        if ((splits >= SPLITS_PER_CHUNK || rows >= ROWS_PER_CHUNK)
                && !split.trackId().equals(track)) {
            cut();
        }
        track = split.trackId();
        rows++;
        // The head may have moved since it was read, and what that superseded is left to a later purge.
        int removedBy = Math.min(head, Objects.requireNonNullElse(kept.ceiling(split.addedIn()), head));
        if (split.removedIn() > removedBy) {
            return;
        }
        splits++;
        spans.merge(
                new Gap(split.right(), Objects.requireNonNullElse(kept.lower(split.addedIn()), 0), removedBy),
                new Span(split, track),
                (span, next) -> new Span(span.first(), next.lastTrack()));
        if (usedOrTaken == null) {
            usedOrTaken = linesInUse.get();
        }
        if (usedOrTaken.add(split.linesId())) {
            unusedLines.add(split.linesId());
            if ((split.filled() & FilledColumns.LATER_LINES) != 0) {
                unusedLines.add(Line.laterId(split.linesId()));
            }
        }
    }

    /** Gives out the open chunk. Call it after the last row. */
    void cut() {
        if (splits > 0) {
            chunks.accept(
                    new PlannedChunk(Operation.PURGE, partner, splits, 0, new Payload(splitRanges(), lineRanges())));
        }
        spans.clear();
        unusedLines = LongStream.builder();
        splits = 0;
        rows = 0;
    }

    private byte[] splitRanges() {
        RowWriter ranges = new RowWriter();
        spans.forEach((gap, span) -> new Payload.Key(
                        partner,
                        span.first().trackId(),
                        gap.right(),
                        span.first().linesId())
                .writeTo(ranges)
                .number(gap.addedAfter())
                .text(span.lastTrack())
                .number(gap.removedBy())
                .endRow());
        return ranges.take();
    }

    private byte[] lineRanges() {
        RowWriter ranges = new RowWriter();
        long[] ids = unusedLines.build().sorted().toArray();
        for (int i = 0; i < ids.length; i++) {
            if (i == 0 || ids[i - 1] != ids[i] - 1) {
                ranges.number(ids[i]);
            }
            if (i == ids.length - 1 || ids[i + 1] != ids[i] + 1) {
                ranges.number(ids[i]).endRow();
            }
        }
        return ranges.take();
    }
}
