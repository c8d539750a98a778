package io.sharerate.coordinator.store;

import io.sharerate.model.Line;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import io.sharerate.sheet.value.Isrc;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the table {@code split}. Only the workers write it. */
@Component
public class SplitRepository {
    /** The revision that something happened in, and who asked for it. */
    public record Event(
            int revision, @Nullable Long job, @Nullable String by, Instant at) {
        /** Without its job and its author, unless the job is one of these. */
        public Event showing(LongPredicate jobs) {
            return job == null || jobs.test(job) ? this : new Event(revision, null, null, at);
        }
    }

    /** A row with the revisions that added and removed it. */
    public record VersionRow(
            YearMonth month,
            StoredSplit split,
            Event added,
            @Nullable Event removed) {}

    private static final String HAS_HOLDER = LineRepository.anyLine(
            "LOWER(l.holder) = LOWER(:holder) OR LOWER(l.holder_name) LIKE LOWER(:holderName) ESCAPE '!'");

    // A split that starts after the month is only kept for later months.
    private static final String HAS_STARTED =
            "(s.filled & %d = 0 OR %s)".formatted(FilledColumns.LATER_LINES, LineRepository.anyLine("TRUE"));

    // Ignoring dates can only raise a total, so these are all the tracks worth a look day by day.
    private static final String SUSPECTS = """
            SELECT s.track_id
            FROM split s FORCE INDEX (by_track) STRAIGHT_JOIN line l ON l.lines_id = s.lines_id
            WHERE\s""" + Snapshot.SPLITS + """

            GROUP BY s.track_id
            HAVING GREATEST(SUM(IF(s.right_type IN ('ALL', 'COPYRIGHT'), l.share, 0)),
                            SUM(IF(s.right_type IN ('ALL', 'MASTER'), l.share, 0)),
                            SUM(IF(s.right_type IN ('ALL', 'PERFORMER'), l.share, 0))) > :most
            ORDER BY s.track_id
            """;

    // A draft's rows have no revision to join yet.
    private static final String VERSIONS = "SELECT " + StoredSplit.COLUMNS + """
            , s.month,
                   a.revision AS a_revision, a.job_id AS a_job, aj.submitted_by AS a_by, a.published_at AS a_at,
                   r.revision AS r_revision, r.job_id AS r_job, rj.submitted_by AS r_by, r.published_at AS r_at
            FROM head h
            STRAIGHT_JOIN split s FORCE INDEX (by_track) ON s.month = h.month AND s.track_id IN (:tracks)
            STRAIGHT_JOIN revision a ON a.month = s.month AND a.revision = s.added_in
            STRAIGHT_JOIN job aj ON aj.id = a.job_id
            LEFT JOIN revision r ON r.month = s.month AND r.revision = s.removed_in
            LEFT JOIN job rj ON rj.id = r.job_id
            ORDER BY s.month DESC, s.added_in DESC, s.partner, s.right_type
            """;

    private final JdbcClient jdbc;
    private final LineRepository lines;
    private final MonthRepository months;
    private final RevisionRepository revisions;
    private final StatementPool pool;

    SplitRepository(
            JdbcClient jdbc,
            LineRepository lines,
            MonthRepository months,
            RevisionRepository revisions,
            StatementPool pool) {
        this.revisions = revisions;
        this.jdbc = jdbc;
        this.lines = lines;
        this.months = months;
        this.pool = pool;
    }

    /** Reads each page when it is needed, on the caller's thread. */
    public Cursor<StoredSplit> read(SplitQuery query) {
        return new SplitCursor(jdbc, lines, query, null);
    }

    /** Starts reading at once, and stays a page ahead of the caller. */
    public Cursor<StoredSplit> readAhead(SplitQuery query) {
        return new SplitCursor(jdbc, lines, query, pool);
    }

    /** The track of any row in the month, published or not. */
    public Optional<String> anyTrack(YearMonth month) {
        return jdbc.sql("SELECT track_id FROM split WHERE month = ? LIMIT 1")
                .param(month.toString())
                .query(String.class)
                .optional();
    }

    /** Every partner's splits of up to {@link Sql#IN_LIST} tracks, by track. */
    public List<StoredSplit> ofTracks(Snapshot snapshot, List<String> trackIds) {
        return jdbc.sql("SELECT " + StoredSplit.COLUMNS + " FROM split s FORCE INDEX (by_track) WHERE "
                        + Snapshot.SPLITS + " AND s.track_id IN (:tracks) ORDER BY s.track_id, s.partner, s.right_type")
                .params(snapshot.parameters())
                .param("tracks", trackIds)
                .query((row, n) -> StoredSplit.read(row, null))
                .list();
    }

    /** The splits that have started and that match every part that is not null. */
    public List<StoredSplit> search(
            Snapshot snapshot,
            @Nullable String partner,
            @Nullable String track,
            @Nullable String title,
            @Nullable String holder,
            int skip,
            int take) {
        StringJoiner where =
                new StringJoiner(" AND ", " WHERE ", " ").add(Snapshot.SPLITS).add(HAS_STARTED);
        Map<String, Object> parameters = new HashMap<>(snapshot.parameters());
        if (track != null) {
            StringJoiner anyOf = new StringJoiner(" OR ", "(", ")");
            List<String> spellings = Isrc.searchSpellings(track);
            for (int i = 0; i < spellings.size(); i++) {
                anyOf.add("s.track_id LIKE :track" + i + " ESCAPE '!'");
                parameters.put("track" + i, literal(spellings.get(i)) + "%");
            }
            where.add(anyOf.toString());
        }
        if (partner != null) {
            where.add("s.partner = :partner");
            parameters.put("partner", partner);
        }
        if (title != null) {
            where.add("LOWER(s.title) LIKE LOWER(:title) ESCAPE '!'");
            parameters.put("title", "%" + literal(title) + "%");
        }
        if (holder != null) {
            where.add(HAS_HOLDER);
            parameters.put("holder", holder);
            parameters.put("holderName", "%" + literal(holder) + "%");
        }
        // In the order of the index that is read, so that reading stops when the page is full. by_track orders a
        // track's splits by partner too, but MySQL would sort all matches if asked for that.
        boolean byTrack = track != null && partner == null;
        String index = byTrack ? "by_track" : "PRIMARY";
        String order = byTrack ? "s.track_id" : "s.partner, s.track_id, s.right_type";
        return jdbc.sql("SELECT " + StoredSplit.COLUMNS + " FROM split s FORCE INDEX (" + index + ")" + where
                        + "ORDER BY " + order + " LIMIT :take OFFSET :skip")
                .params(parameters)
                .param("take", take)
                .param("skip", skip)
                .query((row, n) -> StoredSplit.read(row, null))
                .list();
    }

    /** The tracks whose shares of some right, whatever their dates, add up to more than this percentage. */
    public List<String> tracksTotallingOver(Snapshot snapshot, BigDecimal most) {
        return jdbc.sql(SUSPECTS)
                .params(snapshot.parameters())
                .param("most", most)
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** Every row of these tracks that a kept revision of any month holds, newest first. */
    public List<VersionRow> versions(List<String> trackIds) {
        List<VersionRow> rows = jdbc.sql(VERSIONS)
                .param("tracks", trackIds)
                .query((row, n) -> new VersionRow(
                        YearMonth.parse(row.getString("month")),
                        StoredSplit.read(row, null),
                        event(row, "a_"),
                        row.getObject("r_revision") == null ? null : event(row, "r_")))
                .list();
        // Hides the rows that a purge is removing. In SQL, each row would step through all of its month's revisions.
        Map<YearMonth, NavigableSet<Integer>> kept = new HashMap<>();
        return rows.stream()
                .filter(row -> !kept.computeIfAbsent(row.month(), revisions::kept)
                        .subSet(row.split().addedIn(), row.split().removedIn())
                        .isEmpty())
                .toList();
    }

    /** Refuses if the snapshot was purged before this call ended. */
    public List<Split> withLines(Snapshot snapshot, List<StoredSplit> rows) {
        Map<Long, List<Line>> found =
                lines.byId(rows.stream().map(StoredSplit::linesId).toList());
        months.requireWhole(snapshot);
        return rows.stream().map(row -> row.with(found)).toList();
    }

    /** The same for both sides of a comparison. */
    public List<Pair<Split>> withLines(Snapshot from, Snapshot to, List<Pair<StoredSplit>> pairs) {
        Cursor<Split> before = Cursor.of(withLines(
                from,
                pairs.stream().flatMap(pair -> Stream.ofNullable(pair.before())).toList()));
        Cursor<Split> after = Cursor.of(withLines(
                to,
                pairs.stream().flatMap(pair -> Stream.ofNullable(pair.after())).toList()));
        return pairs.stream()
                .map(pair -> new Pair<>(
                        pair.before() == null ? null : before.next(), pair.after() == null ? null : after.next()))
                .toList();
    }

    /** Any number of splits, of which few lines are held at once. */
    public Cursor<Split> streamWithLines(Snapshot snapshot, Cursor<StoredSplit> rows) {
        return inLineBatches(List.of(snapshot), rows, Stream::of, batch -> withLines(snapshot, batch));
    }

    public Cursor<Pair<Split>> streamWithLines(Snapshot from, Snapshot to, Cursor<Pair<StoredSplit>> pairs) {
        return inLineBatches(
                List.of(from, to),
                pairs,
                pair -> Stream.concat(Stream.ofNullable(pair.before()), Stream.ofNullable(pair.after())),
                batch -> withLines(from, to, batch));
    }

    /** Each track's splits in each of the snapshots, in the order of the tracks. Few lines are held at once. */
    public void forEachTrack(List<Snapshot> sides, List<String> trackIds, Consumer<List<List<Split>>> action) {
        for (List<String> tracks : Sql.inLists(trackIds)) {
            List<Map<String, List<StoredSplit>>> rows = sides.stream()
                    .map(side -> ofTracks(side, tracks).stream().collect(Collectors.groupingBy(StoredSplit::trackId)))
                    .toList();
            Function<String, Stream<StoredSplit>> ofTrack =
                    track -> rows.stream().flatMap(side -> side.getOrDefault(track, List.of()).stream());
            for (List<String> batch : batches(tracks, ofTrack)) {
                Map<Long, List<Line>> found = lines.byId(batch.stream()
                        .flatMap(ofTrack)
                        .map(StoredSplit::linesId)
                        .toList());
                for (String track : batch) {
                    action.accept(rows.stream()
                            .map(side -> side.getOrDefault(track, List.of()).stream()
                                    .map(row -> row.with(found))
                                    .toList())
                            .toList());
                }
            }
        }
        sides.forEach(months::requireWhole);
    }

    private <T, R> Cursor<R> inLineBatches(
            List<Snapshot> read,
            Cursor<T> items,
            Function<T, Stream<StoredSplit>> rows,
            Function<List<T>, List<R>> withLines) {
        Cursor<R> all = items.inBatches(
                Sql.IN_LIST,
                some -> Cursor.of(batches(some, rows)).flatMap(batch -> Cursor.of(withLines.apply(batch))));
        // A purge may be why there are no more.
        return all.atEnd(() -> read.forEach(months::requireWhole));
    }

    /** Cuts the items into batches whose lines can be held at once. */
    private <T> List<List<T>> batches(List<T> items, Function<T, Stream<StoredSplit>> rows) {
        return lines.batches(items, item -> rows.apply(item).map(StoredSplit::linesId));
    }

    /** A pattern for LIKE that matches only this text. */
    private static String literal(String text) {
        return text.replaceAll("[!%_]", "!$0");
    }

    private static Event event(ResultSet row, String prefix) throws SQLException {
        return new Event(
                row.getInt(prefix + "revision"),
                row.getLong(prefix + "job"),
                row.getString(prefix + "by"),
                Objects.requireNonNull(Sql.instant(row, prefix + "at")));
    }
}
