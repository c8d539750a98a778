package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.job.PlannedChunk;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.ChunkPacking;
import io.sharerate.model.Line;
import io.sharerate.model.Operation;
import io.sharerate.model.RightType;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowWriter;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns changes, which come by partner and in key order, into chunks that mark and chunks that load. A partner's splits
 * with the same lines share them, and the chunk of the first loads them.
 */
public final class ChunkCutter implements Consumer<SplitChange> {
    private static final int FEWEST_ROWS = 2_000;
    private static final int MOST_BYTES = 4 << 20;

    private final LocalDate monthEnd;
    private final @Nullable Integer fixedRows;
    private final boolean seesWholeHead;
    private final LongSupplier newLinesIds;
    private final Consumer<PlannedChunk> chunks;
    private final Open marks = new Open(Operation.MARK);
    private final Open loads = new Open(Operation.LOAD);
    private final MarkedRun run = new MarkedRun();
    private final RowWriter splitLines = new RowWriter();
    private final WrittenLines written = new WrittenLines(WrittenLines.MOST_BYTES);
    private long newestLinesId;
    private String partner = "";

    /** Marks can become ranges only if the comparison {@code seesWholeHead}, so that nothing lies between them unseen. */
    public ChunkCutter(
            YearMonth month,
            @Nullable Integer fixedRows,
            boolean seesWholeHead,
            LongSupplier newLinesIds,
            Consumer<PlannedChunk> chunks) {
        this.monthEnd = month.atEndOfMonth();
        this.fixedRows = fixedRows;
        this.seesWholeHead = seesWholeHead;
        this.newLinesIds = () -> newestLinesId = newLinesIds.getAsLong();
        this.chunks = chunks;
    }

    @Override
    public void accept(SplitChange change) {
        if (!change.partner().equals(partner)) {
            finish();
            partner = change.partner();
        }
        if (change.kind() == SplitChange.Kind.CHANGED || change.kind() == SplitChange.Kind.REMOVED) {
            StoredSplit old = Objects.requireNonNull(change.before());
            marks.startSplit(old, old.linesId()).number(old.addedIn()).endRow();
            run.add(old, change.position());
            marks.cutIfFull();
        }
        if (change.after() != null) {
            load(change.after());
        }
    }

    /** Gives out the current partner's last chunks. */
    public void finish() {
        for (Open open : List.of(marks, loads)) {
            open.cut();
            open.rowsCut = 0;
        }
        // A purge looks for the users of lines only among their partner's splits.
        written.forget();
    }

    private void load(DesiredSplit split) {
        long linesId = split.linesId() != null ? split.linesId() : writeOnce(split.lines());
        int filled = split.filled();
        for (Line line : split.lines()) {
            filled |= line.startsAfter(monthEnd) ? FilledColumns.LATER_LINES : 0;
        }
        loads.startSplit(split, linesId)
                .number(filled)
                .number(split.digest().high())
                .number(split.digest().low())
                .text(split.title())
                .endRow();
        loads.rows += split.lines().size();
        loads.cutIfFull();
    }

    /** Returns the ID of these lines, which go into the open chunk unless an earlier split had them. */
    private long writeOnce(List<Line> lines) {
        for (Line line : lines) {
            splitLines
                    .text(line.role())
                    .text(line.holder())
                    .text(line.holderName())
                    .share(line.share())
                    .date(line.start())
                    .date(line.end())
                    .endRow();
        }
        byte[] rows = splitLines.take();
        long newestBefore = newestLinesId;
        long linesId = written.idOf(rows, newLinesIds);
        if (newestLinesId != newestBefore) {
            int n = 0;
            int from = 0;
            for (Line line : lines) {
                from = loads.lineRows
                        .number(line.startsAfter(monthEnd) ? Line.laterId(linesId) : linesId)
                        .number(++n)
                        .endRowWith(rows, from);
            }
            loads.lines += n;
        }
        return linesId;
    }

    private final class Open {
        final Operation operation;
        final RowWriter splitRows = new RowWriter();
        final RowWriter lineRows = new RowWriter();
        int splits;
        int lines;
        /** Splits and their lines, shared ones too: a split costs the database more than a line. */
        int rows;

        long rowsCut;

        Open(Operation operation) {
            this.operation = operation;
        }

        RowWriter startSplit(SplitKey key, long linesId) {
            splits++;
            rows++;
            return new Payload.Key(partner, key.trackId(), key.right(), linesId).writeTo(splitRows);
        }

        // Chunks grow with the partner's volume, so a middling partner still keeps several workers busy.
        void cutIfFull() {
            long size = fixedRows != null
                    ? fixedRows
                    : Math.max(FEWEST_ROWS, Math.min(ChunkPacking.TRANSACTION_ROWS, rowsCut / 2));
            if (rows >= size || splitRows.length() + lineRows.length() >= MOST_BYTES) {
                cut();
            }
        }

        void cut() {
            if (splits > 0) {
                byte[] keys = splitRows.take();
                byte[] work = operation == Operation.MARK && seesWholeHead
                        ? run.takeRanges(partner).orElse(keys)
                        : keys;
                chunks.accept(new PlannedChunk(operation, partner, splits, lines, new Payload(work, lineRows.take())));
                rowsCut += rows;
                rows = 0;
                splits = 0;
                lines = 0;
            }
        }
    }

    /**
     * Notices when a chunk marks every split from its first to its last, as in a rewrite. The database marks such a range
     * several times faster than a list of keys.
     */
    private static final class MarkedRun {
        private final Map<RightType, StoredSplit> firsts = new EnumMap<>(RightType.class);
        private final Map<RightType, StoredSplit> lasts = new EnumMap<>(RightType.class);
        private int splits;
        private long lastPosition;
        private boolean unbroken;

        void add(StoredSplit split, long position) {
            unbroken = splits == 0 || (unbroken && position == lastPosition + 1);
            lastPosition = position;
            splits++;
            firsts.putIfAbsent(split.right(), split);
            lasts.put(split.right(), split);
        }

        /** One payload row for each right, if the run is unbroken. Either way, the next run starts afresh. */
        Optional<byte[]> takeRanges(String partner) {
            RowWriter rows = new RowWriter();
            firsts.forEach((right, first) -> new Payload.Key(partner, first.trackId(), right, first.linesId())
                    .writeTo(rows)
                    .number(first.addedIn())
                    .text(Objects.requireNonNull(lasts.get(right)).trackId())
                    .endRow());
            firsts.clear();
            splits = 0;
            return unbroken ? Optional.of(rows.take()) : Optional.empty();
        }
    }
}
