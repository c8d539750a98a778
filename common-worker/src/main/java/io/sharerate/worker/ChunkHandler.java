package io.sharerate.worker;

import io.sharerate.model.Operation;
import io.sharerate.model.WorkerKind;
import java.util.List;

/** What one kind of worker does to the rates: {@code DeleteHandler} or {@code RegisterHandler}, each in its worker's module. */
public interface ChunkHandler {
    WorkerKind kind();

    /**
     * Applies chunks of one job and one operation. It runs in the transaction that holds their rows and marks them
     * done, and must throw unless it touched exactly the rows that they name.
     */
    void apply(Operation operation, List<Chunk> chunks);
}
