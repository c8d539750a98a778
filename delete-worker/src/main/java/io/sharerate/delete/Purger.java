package io.sharerate.delete;

import io.sharerate.model.DiscardableTable;
import io.sharerate.model.Line;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowReader;
import io.sharerate.service.Sql;
import io.sharerate.worker.Chunk;
import io.sharerate.worker.SplitKeys;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Removes splits that no kept revision holds, the lines that only they used, and what finished jobs left behind. */
@Component
class Purger {
    private static final String DELETE_SPLITS =
            "DELETE /* sharerate purge */ split FROM split FORCE INDEX (PRIMARY) WHERE added_in > ? AND removed_in <= ?";
    private static final String DELETE_LINES = "DELETE /* sharerate purge */ FROM line WHERE ";
    /** Few, because the server may test each row against all of them. */
    private static final int RANGES_TOGETHER = 50;

    // For the chunks of release 0.1.0, which leave it to the worker to find the unused lines.
    private static final String TAKE_TURN = "UPDATE counter SET value = value WHERE name = 'purged_splits'";
    private static final String DELETE_VERSION =
            "DELETE /* sharerate purge */ split FROM split FORCE INDEX (PRIMARY) WHERE added_in = ?";
    private static final String LINES_IN_USE = """
            SELECT DISTINCT s.lines_id FROM month m STRAIGHT_JOIN split s FORCE INDEX (PRIMARY) ON s.month = m.month
            WHERE s.partner = :partner AND s.lines_id IN (:ids)""";

    private record Range(long first, long last) {}

    private final JdbcClient jdbc;

    Purger(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void remove(Chunk chunk) {
        List<List<@Nullable String>> rows = RowReader.read(chunk.payload().splits());
        boolean ranges = Payload.lastTrack(rows.get(0)) != null;
        Sql.expect(chunk.splits(), ranges ? removeRanges(chunk, rows) : removeVersions(chunk, rows), "splits to purge");
        removeLines(ranges ? namedLines(chunk) : unusedLines(chunk));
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

    private int removeRanges(Chunk chunk, List<List<@Nullable String>> rows) {
        Map<Range, SplitKeys> byRevisions = new LinkedHashMap<>();
        for (List<@Nullable String> row : rows) {
            byRevisions
                    .computeIfAbsent(new Range(number(row, 4), number(row, 6)), unseen -> new SplitKeys(chunk.month()))
                    .addRange(Payload.Key.of(row), Objects.requireNonNull(Payload.lastTrack(row)));
        }
        return byRevisions.entrySet().stream()
                .mapToInt(gap -> gap.getValue()
                        .update(
                                jdbc,
                                DELETE_SPLITS,
                                gap.getKey().first(),
                                gap.getKey().last()))
                .sum();
    }

    private int removeVersions(Chunk chunk, List<List<@Nullable String>> rows) {
        // Two purges that each removed one of the last two users of some lines would both keep them.
        jdbc.sql(TAKE_TURN).update();
        Map<Long, List<Payload.Key>> byAddedIn = rows.stream()
                .collect(Collectors.groupingBy(
                        row -> number(row, 4), Collectors.mapping(Payload.Key::of, Collectors.toList())));
        return byAddedIn.entrySet().stream()
                .mapToInt(added ->
                        new SplitKeys(chunk.month()).add(added.getValue()).update(jdbc, DELETE_VERSION, added.getKey()))
                .sum();
    }

    private static long number(List<@Nullable String> row, int column) {
        return Long.parseLong(Objects.requireNonNull(row.get(column)));
    }

    private static List<Range> namedLines(Chunk chunk) {
        return RowReader.read(chunk.payload().lines()).stream()
                .map(row -> new Range(number(row, 0), number(row, 1)))
                .toList();
    }

    private List<Range> unusedLines(Chunk chunk) {
        Set<Long> unused = chunk.payload().keys().stream()
                .map(Payload.Key::linesId)
                .collect(Collectors.toCollection(TreeSet::new));
        for (List<Long> ids : Sql.inLists(List.copyOf(unused))) {
            jdbc.sql(LINES_IN_USE)
                    .params(Map.of("partner", chunk.partner(), "ids", ids))
                    .query(row -> {
                        unused.remove(row.getLong(1));
                    });
        }
        return unused.stream()
                .flatMap(id -> Stream.of(id, Line.laterId(id)))
                .map(id -> new Range(id, id))
                .toList();
    }

    /** Some may be gone already, with another month's purge or an abandoned one. */
    private void removeLines(List<Range> ranges) {
        for (int from = 0; from < ranges.size(); from += RANGES_TOGETHER) {
            jdbc.sql(ranges.subList(from, Math.min(ranges.size(), from + RANGES_TOGETHER)).stream()
                            .map(range -> "lines_id BETWEEN " + range.first() + " AND " + range.last())
                            .collect(Collectors.joining(" OR ", DELETE_LINES, "")))
                    .update();
        }
    }
}
