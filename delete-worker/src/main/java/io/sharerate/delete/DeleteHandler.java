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
    private static final String IN_RANGE =
            " AND month = ? AND partner = ? AND right_type = ? AND track_id BETWEEN ? AND ?";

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
        for (Chunk chunk : chunks) {
            switch (operation) {
                case MARK -> moveMark(chunk, Integer.MAX_VALUE, chunk.revision());
                case UNMARK -> moveMark(chunk, chunk.revision(), Integer.MAX_VALUE);
                case PURGE -> purger.remove(chunk);
                case DISCARD -> purger.discard(chunk);
                default -> throw new IllegalArgumentException(operation + " is not a delete worker's");
            }
        }
    }

    private void moveMark(Chunk chunk, int from, int to) {
        List<Payload.Key> single = new ArrayList<>();
        int moved = 0;
        for (List<@Nullable String> row : RowReader.read(chunk.payload().splits())) {
            Payload.Key key = Payload.Key.of(row);
            String lastTrack = Payload.lastTrack(row);
            if (lastTrack == null) {
                single.add(key);
            } else {
                moved += jdbc.sql(MOVE_MARK + IN_RANGE)
                        .params(to, from, chunk.revision())
                        .params(chunk.month(), chunk.partner(), key.right().name(), key.trackId(), lastTrack)
                        .update();
            }
        }
        moved += SplitKeys.update(jdbc, chunk, single, MOVE_MARK, to, from, chunk.revision());
        Sql.expect(chunk.splits(), moved, "splits to mark");
    }
}
