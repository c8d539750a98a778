package io.sharerate.worker;

import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import java.util.ArrayList;
import java.util.List;

/** A chunk's state and size, read without a lock and without its payload. */
record ChunkSummary(int n, Operation operation, ChunkStatus status, int rows, int attempts) {
    private static final int ROWS_TOGETHER = 20_000;

    /**
     * The chunks to work on, a transaction's worth at a time. Small ones share a transaction, whose commits would cost
     * more than their work. One that was tried before goes alone, so that its fault stays its own.
     */
    static List<List<ChunkSummary>> together(List<ChunkSummary> summaries) {
        List<List<ChunkSummary>> groups = new ArrayList<>();
        List<ChunkSummary> open = new ArrayList<>();
        int rows = 0;
        for (ChunkSummary summary : summaries) {
            if (summary.status != ChunkStatus.SENT) {
                continue;
            }
            if (open.isEmpty() || rows + summary.rows > ROWS_TOGETHER || !summary.joins(open.get(0))) {
                open = new ArrayList<>();
                groups.add(open);
                rows = 0;
            }
            open.add(summary);
            rows += summary.rows;
        }
        return groups;
    }

    private boolean joins(ChunkSummary other) {
        // A purge's rows stand for much more: a split with all its lines, or a megabyte of an old upload.
        boolean purges = operation == Operation.PURGE || operation == Operation.DISCARD;
        return operation == other.operation && !purges && attempts == 0 && other.attempts == 0;
    }
}
