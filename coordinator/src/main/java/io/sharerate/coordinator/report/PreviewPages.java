package io.sharerate.coordinator.report;

import io.sharerate.coordinator.diff.PreviewChange;
import io.sharerate.coordinator.diff.SplitChange.Kind;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.payload.Compression;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads a preview a page at a time. Release 0.1.0 stored a row of {@code preview} for each change, and those are paged too. */
@Component
class PreviewPages {
    private static final int HEAP_PER_BYTE = 20;
    private static final String HEADS = """
            SELECT n, partner, added, changed, removed, missing, bytes, FALSE
            FROM preview_page WHERE job_id = :job AND (:partner IS NULL OR partner = :partner)
            UNION ALL
            SELECT MIN(n), partner, SUM(change_kind = 'ADDED'), SUM(change_kind = 'CHANGED'), SUM(change_kind = 'REMOVED'),
                   SUM(change_kind = 'MISSING'), SUM(LENGTH(after_lines)) DIV 3, TRUE
            FROM preview WHERE job_id = :job AND (:partner IS NULL OR partner = :partner) GROUP BY partner, n DIV 100
            ORDER BY n""";

    /** What is known of a page without reading it. */
    record Head(long job, int first, String partner, Map<Kind, Integer> counts, long bytes, boolean inRows) {
        /** Of one kind, or of all. */
        int count(@Nullable Kind kind) {
            return kind == null
                    ? counts.values().stream().mapToInt(Integer::intValue).sum()
                    : Objects.requireNonNull(counts.get(kind));
        }
    }

    private record Key(String partner, String trackId, RightType right) {}

    private final JdbcClient jdbc;
    private final SplitRepository splits;

    PreviewPages(JdbcClient jdbc, SplitRepository splits) {
        this.splits = splits;
        this.jdbc = jdbc;
    }

    /** In order, of one partner or of all. */
    List<Head> heads(long job, @Nullable String partner) {
        return jdbc.sql(HEADS)
                .param("job", job)
                .param("partner", partner)
                .query((row, n) -> new Head(
                        job,
                        row.getInt(1),
                        row.getString(2),
                        Map.of(
                                Kind.ADDED, row.getInt(3),
                                Kind.CHANGED, row.getInt(4),
                                Kind.REMOVED, row.getInt(5),
                                Kind.MISSING, row.getInt(6)),
                        row.getLong(7),
                        row.getBoolean(8)))
                .list();
    }

    /** Only a {@code whole} page has its new lines and earlier titles. It is empty if the job has moved on meanwhile. */
    List<PreviewChange> read(Head page, boolean whole) {
        Reservation.stopIfClientLeft();
        Reservation.borrow(HEAP_PER_BYTE * page.bytes());
        if (page.inRows()) {
            return jdbc.sql("SELECT * FROM preview WHERE job_id = ? AND n >= ? ORDER BY n LIMIT ?")
                    .params(page.job(), page.first(), page.count(null))
                    .query(PreviewPages::fromRow)
                    .list();
        }
        return jdbc.sql("SELECT changes, IF(?, new_lines, NULL) FROM preview_page WHERE job_id = ? AND n = ?")
                .params(whole, page.job(), page.first())
                .query((row, n) -> PreviewChange.read(
                        page.first(),
                        page.partner(),
                        Compression.unpack(row.getBytes(1)),
                        whole ? Compression.unpack(row.getBytes(2)) : null))
                .optional()
                .map(changes -> whole ? withTitles(changes) : changes)
                .orElse(List.of());
    }

    /** The same changes with the titles that their splits had. */
    private List<PreviewChange> withTitles(List<PreviewChange> changes) {
        Map<Snapshot, List<PreviewChange>> untitled = changes.stream()
                .filter(change -> change.titleIn() != null)
                .collect(Collectors.groupingBy(change -> Objects.requireNonNull(change.titleIn())));
        Map<Integer, PreviewChange> titled = new HashMap<>();
        untitled.forEach((snapshot, all) -> {
            for (List<PreviewChange> some : Sql.inLists(all)) {
                Map<Key, @Nullable String> titles = new HashMap<>();
                splits.ofTracks(
                                snapshot,
                                some.stream().map(PreviewChange::trackId).toList())
                        .forEach(split ->
                                titles.put(new Key(split.partner(), split.trackId(), split.right()), split.title()));
                some.forEach(change -> titled.put(
                        change.n(),
                        change.titled(titles.get(new Key(change.partner(), change.trackId(), change.right())))));
            }
        });
        return changes.stream()
                .map(change -> titled.getOrDefault(change.n(), change))
                .toList();
    }

    private static PreviewChange fromRow(ResultSet row, int i) throws SQLException {
        return new PreviewChange(
                row.getInt("n"),
                row.getString("partner"),
                row.getString("track_id"),
                RightType.valueOf(row.getString("right_type")),
                Kind.valueOf(row.getString("change_kind")),
                null,
                side(row, "before", null),
                side(row, "after", row.getString("after_lines")));
    }

    private static PreviewChange.@Nullable Side side(ResultSet row, String name, @Nullable String json)
            throws SQLException {
        Long linesId = row.getObject(name + "_lines_id", Long.class);
        return linesId == null && json == null
                ? null
                : new PreviewChange.Side(
                        row.getString(name + "_title"),
                        linesId,
                        json == null ? List.of() : List.of(Json.read(json, Line[].class)));
    }
}
