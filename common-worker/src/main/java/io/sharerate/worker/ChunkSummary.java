package io.sharerate.worker;

import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import java.util.ArrayList;
import java.util.List;

/** What a worker sees of a chunk before it locks it. */
record ChunkSummary(int n, Operation operation, ChunkStatus status, int rows, int attempts) {
    private static final int ROWS_TOGETHER = 20_000;

    /**
     * The chunks to work on, a transaction's worth at a time. Small ones share a transaction, whose commits would cost
     * more than their work. One that was tried before goes alone, so that its fault stays its own.
     */
    static List<List<ChunkSummary>> together(List<ChunkSummary> tickets) {
        List<List<ChunkSummary>> groups = new ArrayList<>();
        List<ChunkSummary> open = new ArrayList<>();
        int rows = 0;
        for (ChunkSummary ticket : tickets) {
            if (ticket.status != ChunkStatus.SENT) {
                continue;
            }
            if (open.isEmpty() || rows + ticket.rows > ROWS_TOGETHER || !ticket.joins(open.get(0))) {
                open = new ArrayList<>();
                groups.add(open);
                rows = 0;
            }
            open.add(ticket);
            rows += ticket.rows;
        }
        return groups;
    }

    private boolean joins(ChunkSummary other) {
        // A purge's rows stand for much more: a split with all its lines, or a megabyte of clutter.
        boolean purges = operation == Operation.PURGE || operation == Operation.DISCARD;
        return operation == other.operation && !purges && attempts == 0 && other.attempts == 0;
    }
}
