package io.sharerate.delete;

import io.sharerate.model.DiscardableTable;
import io.sharerate.model.Line;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowReader;
import io.sharerate.service.Sql;
import io.sharerate.worker.Chunk;
import io.sharerate.worker.SplitKeys;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Removes splits that no kept revision holds, those of their lines that no other split shares, and what finished jobs left behind. */
@Component
class Purger {
    // Two purges that each removed one of the last two users of some lines would both keep them. They take turns here.
    private static final String TAKE_TURN = "UPDATE counter SET value = value + ? WHERE name = 'purged_splits'";
    private static final String DELETE_SPLITS =
            "DELETE /* sharerate purge */ split FROM split FORCE INDEX (PRIMARY) WHERE added_in = ? AND removed_in <= ?";
    private static final String LINES_IN_USE =
            "SELECT lines_id FROM split FORCE INDEX (PRIMARY) WHERE month = ? AND partner = ? AND track_id IN ";

    private final JdbcClient jdbc;

    Purger(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void remove(Chunk chunk) {
        jdbc.sql(TAKE_TURN).param(chunk.splits()).update();
        Map<Integer, List<Payload.Key>> keysByRevision = RowReader.read(
                        chunk.payload().splits())
                .stream()
                .collect(Collectors.groupingBy(
                        Payload::addedIn, Collectors.mapping(Payload.Key::of, Collectors.toList())));
        int deleted = 0;
        for (var added : keysByRevision.entrySet()) {
            deleted += SplitKeys.update(jdbc, chunk, added.getValue(), DELETE_SPLITS, added.getKey(), chunk.revision());
        }
        Sql.expect(chunk.splits(), deleted, "splits to purge");

        List<String> months = jdbc.sql("SELECT month FROM month")
                .query((row, n) -> row.getString(1))
                .list();
        for (List<Payload.Key> keys : Sql.inLists(chunk.payload().keys())) {
            removeUnusedLines(chunk.partner(), keys, months);
        }
    }

    void discard(Chunk chunk) {
        for (List<@Nullable String> row : RowReader.read(chunk.payload().splits())) {
            DiscardableTable target = DiscardableTable.valueOf(row.get(0));
            jdbc.sql("DELETE /* sharerate purge */ FROM %s WHERE %s = ? AND n BETWEEN ? AND ?"
                            .formatted(target.table(), target.owner()))
                    .params(row.subList(1, 4))
                    .update();
        }
    }

    private void removeUnusedLines(String partner, List<Payload.Key> keys, List<String> months) {
        Set<Long> unused = keys.stream().map(Payload.Key::linesId).collect(Collectors.toCollection(TreeSet::new));
        List<String> tracks = keys.stream().map(Payload.Key::trackId).distinct().toList();
        for (String month : months) {
            jdbc.sql(LINES_IN_USE + Sql.marks(tracks.size()))
                    .params(month, partner)
                    .params(tracks)
                    .query(row -> {
                        unused.remove(row.getLong(1));
                    });
            if (unused.isEmpty()) {
                return;
            }
        }
        for (List<Long> ids : Sql.inLists(
                unused.stream().flatMap(id -> Stream.of(id, Line.laterId(id))).toList())) {
            jdbc.sql("DELETE /* sharerate purge */ FROM line WHERE lines_id IN (:ids)")
                    .param("ids", ids)
                    .update();
        }
    }
}
