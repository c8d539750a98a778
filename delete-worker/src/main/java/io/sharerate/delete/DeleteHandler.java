package io.sharerate.delete;

import io.sharerate.model.Operation;
import io.sharerate.model.WorkerKind;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowReader;
import io.sharerate.service.Sql;
import io.sharerate.worker.Chunk;
import io.sharerate.worker.ChunkHandler;
import io.sharerate.worker.SplitKeys;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Marks splits as removed in a draft revision, and takes such marks back. */
@Component
class DeleteHandler implements ChunkHandler {
    private static final String MOVE_MARK = """
            UPDATE /* sharerate delete */ split FORCE INDEX (PRIMARY)
            SET removed_in = ? WHERE removed_in = ? AND added_in < ?""";

    private final JdbcClient jdbc;
    private final Purger purger;

    DeleteHandler(JdbcClient jdbc, Purger purger) {
        this.jdbc = jdbc;
        this.purger = purger;
    }

    @Override
    public WorkerKind kind() {
        return WorkerKind.DELETE;
    }

    @Override
    public void apply(Operation operation, List<Chunk> chunks) {
        int draft = chunks.get(0).revision();
        switch (operation) {
            case MARK -> moveMarks(chunks, Integer.MAX_VALUE, draft);
            case UNMARK -> moveMarks(chunks, draft, Integer.MAX_VALUE);
            case PURGE -> chunks.forEach(purger::remove);
            case DISCARD -> chunks.forEach(purger::discard);
            default -> throw new IllegalArgumentException(operation + " is not a delete worker's");
        }
    }

    private void moveMarks(List<Chunk> chunks, int from, int to) {
        SplitKeys splits = new SplitKeys(chunks.get(0).month());
        for (Chunk chunk : chunks) {
            List<Payload.Key> single = new ArrayList<>();
            for (List<@Nullable String> row : RowReader.read(chunk.payload().splits())) {
                String lastTrack = Payload.lastTrack(row);
                if (lastTrack == null) {
                    single.add(Payload.Key.of(row));
                } else {
                    splits.addRange(Payload.Key.of(row), lastTrack);
                }
            }
            splits.add(single);
        }
        int moved = splits.update(jdbc, MOVE_MARK, to, from, chunks.get(0).revision());
        Sql.expect(chunks.stream().mapToInt(Chunk::splits).sum(), moved, "splits to mark");
    }
}
