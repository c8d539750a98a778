package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.ChunkState;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.WorkerKind;
import java.util.List;

/**
 * Announced inside the transaction that queues commands for chunks.
 *
 * @param sent all the commands for workers
 * @param retried those of them that follow a failed attempt
 * @param overdue those of them that repeat a command which may have been lost
 */
public record ChunksDispatched(WorkerKind worker, long sent, long retried, long overdue) {
    /** Counts chunks as they were before they were sent. */
    static ChunksDispatched of(WorkerKind worker, List<ChunkState> chunks) {
        long retried = chunks.stream()
                .filter(chunk -> chunk.status() == ChunkStatus.WAITING && chunk.rollbacks() > 0)
                .count();
        long overdue = chunks.stream()
                .filter(chunk -> chunk.status() == ChunkStatus.SENT)
                .count();
        return new ChunksDispatched(worker, chunks.size(), retried, overdue);
    }
}
