package io.sharerate.delete;

import io.sharerate.model.Operation;
import io.sharerate.model.WorkerKind;
import io.sharerate.service.Sql;
import io.sharerate.worker.Chunk;
import io.sharerate.worker.SplitKeys;
import io.sharerate.worker.Work;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Marks splits as removed in a draft revision, and takes such marks back. */
@Component
class Deletion implements Work {
    private static final String MOVE_MARK = """
            UPDATE /* sharerate delete */ split FORCE INDEX (PRIMARY)
            SET removed_in = ? WHERE removed_in = ? AND added_in < ?""";

    private final JdbcClient jdbc;
    private final Purge purge;

    Deletion(JdbcClient jdbc, Purge purge) {
        this.jdbc = jdbc;
        this.purge = purge;
    }

    @Override
    public WorkerKind kind() {
        return WorkerKind.DELETE;
    }

    @Override
    public void apply(Operation operation, List<Chunk> chunks) {
        for (Chunk chunk : chunks) {
            switch (operation) {
                case MARK -> moveMark(chunk, Integer.MAX_VALUE, chunk.revision());
                case UNMARK -> moveMark(chunk, chunk.revision(), Integer.MAX_VALUE);
                case PURGE -> purge.remove(chunk);
                case DISCARD -> purge.discard(chunk);
                default -> throw new IllegalArgumentException(operation + " is not a delete worker's");
            }
        }
    }

    private void moveMark(Chunk chunk, int from, int to) {
        int moved = SplitKeys.update(jdbc, chunk, chunk.payload().keys(), MOVE_MARK, to, from, chunk.revision());
        Sql.expect(chunk.splits(), moved, "splits to mark");
    }
}
