package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.ChunkRepository;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.PlannedChunk;
import io.sharerate.coordinator.job.PreviewPage;
import io.sharerate.coordinator.store.StatementPool;
import io.sharerate.model.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Stores a plan's chunks and its preview, in fenced batches that are written while the planner produces the next. */
@Component
class PlanWriter {
    private static final int BATCH_BYTES = 2 << 20;

    /** Inserting a row takes about as long as so many more bytes in it. */
    private static final int ROW_BYTES = 1_000;

    private final LeaseManager leases;
    private final ChunkRepository repository;
    private final StatementPool pool;

    PlanWriter(LeaseManager leases, ChunkRepository repository, StatementPool pool) {
        this.leases = leases;
        this.repository = repository;
        this.pool = pool;
    }

    ChunkWriter chunks(Draft draft) {
        return new ChunkWriter(draft);
    }

    PreviewWriter preview(Draft draft) {
        return new PreviewWriter(draft);
    }

    private final class Batches<T> {
        private final Lease lease;
        private final Consumer<List<T>> insert;
        private List<T> batch = new ArrayList<>();
        private int bytes;
        private CompletableFuture<?> writing = CompletableFuture.completedFuture(true);

        Batches(Lease lease, Consumer<List<T>> insert) {
            this.lease = lease;
            this.insert = insert;
        }

        void add(T item, int size) {
            batch.add(item);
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
            List<T> full = batch;
            batch = new ArrayList<>();
            bytes = 0;
            writing.join();
            writing = pool.start(() -> {
                leases.fenced(lease, () -> insert.accept(full));
                return true;
            });
        }
    }

    final class ChunkWriter implements Consumer<PlannedChunk> {
        private final int revision;
        private final Batches<ChunkRepository.NewChunk> batches;
        private int chunks;
        private long splitsToDelete;
        private long splitsToRegister;
        private long linesToRegister;

        private ChunkWriter(Draft draft) {
            this.revision = draft.head() + 1;
            this.batches = new Batches<>(draft.lease(), full -> repository.insert(draft.job(), revision, full));
        }

        @Override
        public void accept(PlannedChunk chunk) {
            Step step = chunk.operation().step();
            splitsToDelete += step == Step.DELETE ? chunk.splits() : 0;
            splitsToRegister += step == Step.REGISTER ? chunk.splits() : 0;
            linesToRegister += chunk.lines();
            batches.add(new ChunkRepository.NewChunk(++chunks, chunk), ROW_BYTES + chunk.bytes());
        }

        JobContext finish() {
            batches.finish();
            return new JobContext(revision, chunks, splitsToDelete, splitsToRegister, linesToRegister);
        }
    }

    final class PreviewWriter implements Consumer<PreviewPage> {
        private final Batches<PreviewPage> batches;

        private PreviewWriter(Draft draft) {
            this.batches = new Batches<>(
                    draft.lease(), full -> repository.insertPreview(draft.job().id(), full));
        }

        @Override
        public void accept(PreviewPage page) {
            batches.add(page, ROW_BYTES + page.bytes());
        }

        void finish() {
            batches.finish();
        }
    }
}
