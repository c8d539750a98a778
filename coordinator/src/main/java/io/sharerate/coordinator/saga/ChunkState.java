package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.StepCounts;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import java.util.List;
import java.util.Map;

/**
 * A chunk as the saga sees it.
 *
 * @param execution the one that last sent it
 * @param age milliseconds since it was done, sent or due, by its status; negative while it is backing off
 */
record ChunkState(
        int n, Operation operation, ChunkStatus status, int execution, int splits, int lines, int rollbacks, long age) {

    static StepCounts counts(List<ChunkState> step, int execution) {
        long rows = 0;
        long commits = 0;
        long rollbacks = 0;
        long doneEver = 0;
        for (ChunkState chunk : step) {
            boolean done = chunk.status == ChunkStatus.DONE;
            doneEver += done ? 1 : 0;
            if (chunk.execution == execution) {
                // A step that loads counts lines and splits alike: each is a row written.
                rows += done ? chunk.splits + chunk.lines : 0;
                commits += done ? 1 : 0;
                rollbacks += chunk.rollbacks;
            }
        }
        return new StepCounts(
                rows, rows, 0, 0, commits, rollbacks, Map.of("chunks", (long) step.size(), "chunksDone", doneEver));
    }
}
