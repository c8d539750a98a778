package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.ChunkState;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.WorkerKind;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Announced inside the transaction that queues commands for chunks.
 *
 * @param sent all the commands for workers
 * @param retried those of them that follow a failed attempt
 * @param overdue those of them that repeat a command which may have been lost
 */
public record ChunksDispatched(WorkerKind worker, long sent, long retried, long overdue) {
    /** @param chunks as they were before they were sent */
    static List<ChunksDispatched> of(List<ChunkState> chunks) {
        return chunks.stream()
                .collect(Collectors.groupingBy(chunk -> chunk.operation().worker()))
                .entrySet()
                .stream()
                .map(group -> of(group.getKey(), group.getValue()))
                .toList();
    }

    private static ChunksDispatched of(WorkerKind worker, List<ChunkState> chunks) {
        return new ChunksDispatched(
                worker,
                chunks.size(),
                chunks.stream()
                        .filter(chunk -> chunk.status() == ChunkStatus.WAITING && chunk.rollbacks() > 0)
                        .count(),
                chunks.stream()
                        .filter(chunk -> chunk.status() == ChunkStatus.SENT)
                        .count());
    }
}
