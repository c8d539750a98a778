package io.sharerate.worker;

import io.sharerate.model.ChunkPacking;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import java.util.Comparator;
import java.util.List;

/** A chunk's state and size, read without a lock and without its payload. */
record ChunkSummary(int n, Operation operation, ChunkStatus status, int rows, int attempts) {
    /** The chunks to work on, a transaction's worth at a time. One that was tried before goes alone, so that its fault stays its own. */
    static List<List<ChunkSummary>> together(List<ChunkSummary> summaries) {
        List<ChunkSummary> sent = summaries.stream()
                .filter(summary -> summary.status == ChunkStatus.SENT)
                .toList();
        // In the plan's order, rows mostly go to the end of their tables.
        Comparator<ChunkSummary> planned = Comparator.comparingInt(ChunkSummary::n);
        return ChunkPacking.pack(sent, ChunkSummary::rows, ChunkPacking.TRANSACTION_ROWS, ChunkSummary::joins).stream()
                .map(group -> group.stream().sorted(planned).toList())
                .sorted(Comparator.comparing(group -> group.get(0), planned))
                .toList();
    }

    private boolean joins(ChunkSummary other) {
        // A purge's rows stand for much more: a split with all its lines, or a megabyte of an old upload.
        boolean purges = operation == Operation.PURGE || operation == Operation.DISCARD;
        return operation == other.operation && !purges && attempts == 0 && other.attempts == 0;
    }
}
