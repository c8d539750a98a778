package io.sharerate.worker;

import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import java.util.ArrayList;
import java.util.List;

/** A chunk's state and size, read without a lock and without its payload. */
record ChunkSummary(int n, Operation operation, ChunkStatus status, int rows, int attempts) {
    private static final int ROWS_TOGETHER = 20_000;

    /**
     * The chunks to work on, a transaction's worth at a time. Small ones share the first that has room, as commits would cost
     * more than their work. One that was tried before goes alone, so that its fault stays its own.
     */
    static List<List<ChunkSummary>> together(List<ChunkSummary> summaries) {
        List<List<ChunkSummary>> groups = new ArrayList<>();
        for (ChunkSummary summary : summaries) {
            if (summary.status == ChunkStatus.SENT) {
                groups.stream()
                        .filter(summary::fitsIn)
                        .findFirst()
                        .ifPresentOrElse(
                                group -> group.add(summary), () -> groups.add(new ArrayList<>(List.of(summary))));
            }
        }
        return groups;
    }

    private boolean fitsIn(List<ChunkSummary> group) {
        return joins(group.get(0))
                && rows + group.stream().mapToInt(ChunkSummary::rows).sum() <= ROWS_TOGETHER;
    }

    private boolean joins(ChunkSummary other) {
        // A purge's rows stand for much more: a split with all its lines, or a megabyte of an old upload.
        boolean purges = operation == Operation.PURGE || operation == Operation.DISCARD;
        return operation == other.operation && !purges && attempts == 0 && other.attempts == 0;
    }
}
