package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.PlannedChunk;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.report.Previews;
import io.sharerate.model.Step;
import io.sharerate.model.payload.Compression;
import io.sharerate.service.BatchInserter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores what a planner produces, in fenced batches that are written while it produces the next. */
@Component
class PlanStore {
    private static final int BATCH_BYTES = 2 << 20;
    private static final long LINES_ID_RANGE = 1_000_000;

    private final LeaseManager leases;
    private final BatchInserter rows;
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Background background;

    PlanStore(
            LeaseManager leases,
            BatchInserter rows,
            JdbcClient jdbc,
            TransactionTemplate transaction,
            Background background) {
        this.leases = leases;
        this.rows = rows;
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.background = background;
    }

    /** Each range is committed on its own and never reused, whatever becomes of the plan. */
    LongSupplier newLinesIds() {
        return new LongSupplier() {
            private long next;
            private long end;

            @Override
            public long getAsLong() {
                if (next == end) {
                    end = transaction.execute(status -> {
                        jdbc.sql("UPDATE counter SET value = value + ? WHERE name = 'lines_id'")
                                .param(LINES_ID_RANGE)
                                .update();
                        return jdbc.sql("SELECT value FROM counter WHERE name = 'lines_id'")
                                .query(Long.class)
                                .single();
                    });
                    next = end - LINES_ID_RANGE;
                }
                return next++;
            }
        };
    }

    void discard(Lease lease) {
        leases.discardPlan(lease);
    }

    ChunkWriter chunks(Draft draft) {
        return new ChunkWriter(draft);
    }

    PreviewWriter preview(Lease lease) {
        return new PreviewWriter(lease);
    }

    private class Batches {
        private final Lease lease;
        private Map<String, List<Supplier<List<@Nullable Object>>>> batch = new HashMap<>();
        private int bytes;
        private CompletableFuture<?> writing = CompletableFuture.completedFuture(true);

        Batches(Lease lease) {
            this.lease = lease;
        }

        void add(String into, int size, Supplier<List<@Nullable Object>> row) {
            batch.computeIfAbsent(into, table -> new ArrayList<>()).add(row);
            bytes += size;
            if (bytes >= BATCH_BYTES) {
                flush();
            }
        }

        void finish() {
            if (!batch.isEmpty()) {
                flush();
            }
            writing.join();
        }

        private void flush() {
            var full = batch;
            batch = new HashMap<>();
            bytes = 0;
            writing.join();
            writing = background.start(() -> {
                leases.fenced(
                        lease,
                        () -> full.forEach((into, some) -> rows.insert(
                                into, some.stream().map(Supplier::get).toList())));
                return true;
            });
        }
    }

    final class ChunkWriter implements Consumer<PlannedChunk> {
        private final Draft draft;
        private final Batches batches;
        private int chunks;
        private long splitsToDelete;
        private long splitsToRegister;
        private long linesToRegister;

        private ChunkWriter(Draft draft) {
            this.draft = draft;
            this.batches = new Batches(draft.lease());
        }

        @Override
        public void accept(PlannedChunk chunk) {
            int n = ++chunks;
            long job = draft.job().id();
            Step step = chunk.operation().step();
            splitsToDelete += step == Step.DELETE ? chunk.splits() : 0;
            splitsToRegister += step == Step.REGISTER ? chunk.splits() : 0;
            linesToRegister += chunk.lines();
            batches.add(
                    "chunk (job_id, n, step, operation, month, revision, partner, split_count, line_count, payload_n)",
                    100,
                    () -> Arrays.<@Nullable Object>asList(
                            job,
                            n,
                            step.name(),
                            chunk.operation().name(),
                            draft.month().toString(),
                            draft.head() + 1,
                            chunk.partner(),
                            chunk.splits(),
                            chunk.lines(),
                            n));
            batches.add(
                    "chunk_payload (job_id, n, splits, new_lines)",
                    chunk.bytes(),
                    () -> Arrays.<@Nullable Object>asList(
                            job,
                            n,
                            Compression.pack(chunk.payload().splits()),
                            Compression.pack(chunk.payload().lines())));
        }

        JobContext finish() {
            batches.finish();
            return new JobContext(draft.head() + 1, chunks, splitsToDelete, splitsToRegister, linesToRegister);
        }
    }

    final class PreviewWriter implements Consumer<SplitChange> {
        private final long job;
        private final Batches batches;
        private int changes;

        private PreviewWriter(Lease lease) {
            this.job = lease.job().id();
            this.batches = new Batches(lease);
        }

        @Override
        public void accept(SplitChange change) {
            SplitChange.Kind kind = change.shownKind();
            if (kind == null) {
                return;
            }
            int n = ++changes;
            int lines = change.after() == null ? 0 : change.after().lines().size();
            batches.add(Previews.INTO, 200 + 100 * lines, () -> Previews.row(job, n, kind, change));
        }

        void finish() {
            batches.finish();
        }
    }
}
