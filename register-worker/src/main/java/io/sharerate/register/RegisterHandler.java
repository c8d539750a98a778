package io.sharerate.register;

import io.sharerate.model.Operation;
import io.sharerate.model.WorkerKind;
import io.sharerate.model.payload.Payload;
import io.sharerate.service.Sql;
import io.sharerate.worker.Chunk;
import io.sharerate.worker.ChunkHandler;
import io.sharerate.worker.SplitKeys;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Adds splits and their new lines to a draft revision, and takes them out again. */
@Component
class RegisterHandler implements ChunkHandler {
    private static final String DELETE_SPLITS =
            "DELETE /* sharerate undo */ split FROM split FORCE INDEX (PRIMARY) WHERE added_in = ?";
    private static final String DELETE_LINES = "DELETE /* sharerate undo */ FROM line WHERE lines_id IN (:ids)";

    private final JdbcClient jdbc;
    private final BulkLoader loader;

    RegisterHandler(JdbcClient jdbc, BulkLoader loader) {
        this.jdbc = jdbc;
        this.loader = loader;
    }

    @Override
    public WorkerKind kind() {
        return WorkerKind.REGISTER;
    }

    @Override
    public void apply(Operation operation, List<Chunk> chunks) {
        switch (operation) {
            case LOAD -> load(chunks);
            case UNLOAD -> chunks.forEach(this::unload);
            default -> throw new IllegalArgumentException(operation + " is not a register worker's");
        }
    }

    private void load(List<Chunk> chunks) {
        List<Payload> payloads = chunks.stream().map(Chunk::payload).toList();
        Map<String, Object> draft =
                Map.of("month", chunks.get(0).month(), "added_in", chunks.get(0).revision());
        boolean loadData = loader.mayLoadData();
        int lines = loader.load(
                loadData,
                "line",
                Payload.LINE_COLUMNS,
                Map.of(),
                payloads.stream().map(Payload::lines).toList());
        Sql.expect(chunks.stream().mapToInt(Chunk::lines).sum(), lines, "lines loaded");
        int splits = loader.load(
                loadData,
                "split",
                Payload.SPLIT_COLUMNS,
                draft,
                payloads.stream().map(Payload::splits).toList());
        Sql.expect(chunks.stream().mapToInt(Chunk::splits).sum(), splits, "splits loaded");
    }

    private void unload(Chunk chunk) {
        int splits =
                new SplitKeys(chunk.month()).add(chunk.payload().keys()).update(jdbc, DELETE_SPLITS, chunk.revision());
        Sql.expect(chunk.splits(), splits, "splits to take back");
        // Lines that it only pointed at belong to a published revision, or go with the chunk that loaded them.
        int lines = 0;
        for (List<Long> ids : Sql.inLists(chunk.payload().newLinesIds())) {
            lines += jdbc.sql(DELETE_LINES).param("ids", ids).update();
        }
        Sql.expect(chunk.lines(), lines, "lines to take back");
    }
}
