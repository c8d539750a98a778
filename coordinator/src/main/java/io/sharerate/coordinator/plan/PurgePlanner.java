package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.PlannedChunk;
import io.sharerate.coordinator.retention.Retention;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.LinesInUse;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.coordinator.store.SplitQuery;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Operation;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowWriter;
import java.util.NavigableSet;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Marks what is past its retention as purged, and plans the chunks that remove its rows. */
@Component
class PurgePlanner {
    private final Retention retention;
    private final LeaseManager leases;
    private final PlanWriter writer;
    private final SplitRepository splitRows;
    private final LinesInUse linesInUse;
    private final RevisionRepository revisions;

    PurgePlanner(
            Retention retention,
            LeaseManager leases,
            PlanWriter writer,
            SplitRepository splitRows,
            LinesInUse linesInUse,
            RevisionRepository revisions) {
        this.retention = retention;
        this.leases = leases;
        this.writer = writer;
        this.splitRows = splitRows;
        this.linesInUse = linesInUse;
        this.revisions = revisions;
    }

    /** Plans from the purged marks and the rows that are left, so it also finishes the work of an abandoned purge. */
    JobContext plan(Draft draft) {
        leases.conclude(draft.lease(), job -> retention.markPurged(job.month()));
        PlanWriter.ChunkWriter chunks = writer.chunks(draft);
        NavigableSet<Integer> kept = revisions.kept(draft.month());
        // The head may have moved since, because a purge does not hold its month.
        if (kept.headSet(draft.head(), true).size() < draft.head()) {
            draft.sizes().keySet().stream()
                    .map(CatalogKey::partner)
                    .distinct()
                    .sorted()
                    .forEach(partner -> planSplits(draft, partner, kept, chunks));
        }
        retention.discardableRows(draft.month()).forEach(range -> planDiscard(range, chunks));
        return chunks.finish();
    }

    private void planSplits(Draft draft, String partner, NavigableSet<Integer> kept, Consumer<PlannedChunk> chunks) {
        // The lines in use are read after the marks were committed, so of two months' purges at least one sees both.
        PurgeCutter cutter = new PurgeCutter(partner, kept, draft.head(), () -> linesInUse.of(partner), chunks);
        Cursor<StoredSplit> rows =
                splitRows.readAhead(new SplitQuery(Slice.addedBy(draft.month(), draft.head()), partner).titles(false));
        for (StoredSplit split = rows.next(); split != null; split = rows.next()) {
            cutter.add(split);
        }
        cutter.cut();
    }

    private static void planDiscard(Retention.RowRange range, Consumer<PlannedChunk> chunks) {
        RowWriter row = new RowWriter();
        for (int from = range.first();
                from <= range.last();
                from += range.table().rowsPerChunk()) {
            int to = Math.min(range.last(), from + range.table().rowsPerChunk() - 1);
            row.text(range.table().name())
                    .number(range.owner())
                    .number(from)
                    .number(to)
                    .endRow();
            chunks.accept(
                    new PlannedChunk(Operation.DISCARD, "", to - from + 1, 0, new Payload(row.take(), new byte[0])));
        }
    }
}
