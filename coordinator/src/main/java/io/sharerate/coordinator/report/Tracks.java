package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import io.sharerate.sheet.value.Isrc;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Questions about one track. */
@Component
public class Tracks {
    /** Who holds a track on a day. Each total includes the shares filed under {@code ALL}. */
    public record Shares(
            String trackId, LocalDate date, int revision, List<Rate> items, Map<RightType, BigDecimal> totals) {}

    /** The revision that something happened in, and who asked for it. */
    public record Event(int revision, long job, String by, Instant at) {}

    /** What a split was from one revision until another; {@code removed} is null while it stands. */
    public record Version(
            YearMonth month,
            Rate rate,
            Event added,
            @Nullable Event removed) {}

    private record VersionRow(
            YearMonth month,
            SplitRow split,
            Event added,
            @Nullable Event removed) {}

    // A draft's rows have no revision to join yet. The last condition hides rows that a purge is removing.
    private static final String VERSIONS = "SELECT " + SplitRow.COLUMNS + """
            , s.month,
                   a.revision AS a_revision, a.job_id AS a_job, aj.submitted_by AS a_by, a.published_at AS a_at,
                   r.revision AS r_revision, r.job_id AS r_job, rj.submitted_by AS r_by, r.published_at AS r_at
            FROM head h
            STRAIGHT_JOIN split s FORCE INDEX (by_track) ON s.month = h.month AND s.track_id IN (:tracks)
            STRAIGHT_JOIN revision a ON a.month = s.month AND a.revision = s.added_in
            STRAIGHT_JOIN job aj ON aj.id = a.job_id
            LEFT JOIN revision r ON r.month = s.month AND r.revision = s.removed_in
            LEFT JOIN job rj ON rj.id = r.job_id
            WHERE EXISTS (SELECT 1 FROM revision kept WHERE kept.month = s.month AND NOT kept.purged
                            AND kept.revision >= s.added_in AND kept.revision < s.removed_in)
            ORDER BY s.month DESC, s.added_in DESC, s.partner, s.right_type
            """;

    private final JdbcClient jdbc;
    private final Snapshots snapshots;
    private final StoredSplits splits;
    private final LineRepository lines;

    Tracks(JdbcClient jdbc, Snapshots snapshots, StoredSplits splits, LineRepository lines) {
        this.jdbc = jdbc;
        this.snapshots = snapshots;
        this.splits = splits;
        this.lines = lines;
    }

    /** By the given revision of the day's month, or else its head. */
    public Shares shares(String track, LocalDate date, @Nullable Integer revision) {
        List<String> spellings = spellings(track);
        Snapshot snapshot = snapshots.of(MonthParser.parse(YearMonth.from(date).toString()), revision);
        List<Split> found = splits.ofTracks(snapshot, spellings);
        // To settlement, two spellings are two tracks, so their shares are not added up.
        String trackId = spellings.stream()
                .filter(spelling ->
                        found.stream().anyMatch(split -> split.trackId().equals(spelling)))
                .findFirst()
                .orElse(spellings.get(0));
        List<Split> inForce = found.stream()
                .filter(split -> split.trackId().equals(trackId))
                .map(split -> new Split(
                        split.partner(),
                        split.trackId(),
                        split.right(),
                        split.title(),
                        split.lines().stream()
                                .filter(line -> line.overlaps(date, date))
                                .toList()))
                .filter(split -> !split.lines().isEmpty())
                .toList();
        Claims claims = new Claims(inForce, snapshot.month());
        Map<RightType, BigDecimal> totals = new EnumMap<>(RightType.class);
        claims.rights().forEach(right -> totals.put(right, claims.total(right, date)));
        return new Shares(
                trackId,
                date,
                snapshot.revision(),
                inForce.stream().map(Rate::of).toList(),
                totals);
    }

    /** Every kept version of the track's splits, in all months, newest first. */
    public Page<Version> history(String track, Paging paging) {
        Page<VersionRow> page = paging.cut(jdbc.sql(VERSIONS)
                .param("tracks", spellings(track))
                .query((row, n) -> new VersionRow(
                        YearMonth.parse(row.getString("month")),
                        SplitRow.read(row),
                        event(row, "a_"),
                        row.getObject("r_revision") == null ? null : event(row, "r_")))
                .list());
        Map<Long, List<Line>> found = lines.byId(
                page.items().stream().map(row -> row.split().linesId()).toList());
        return page.map(row -> new Version(row.month(), Rate.of(row.split().with(found)), row.added(), row.removed()));
    }

    private static List<String> spellings(String track) {
        return Isrc.storedSpellings(UserText.required("track", track, Identifiers.MAX_TRACK_ID));
    }

    private static Event event(ResultSet row, String prefix) throws SQLException {
        return new Event(
                row.getInt(prefix + "revision"),
                row.getLong(prefix + "job"),
                row.getString(prefix + "by"),
                Objects.requireNonNull(Sql.instant(row, prefix + "at")));
    }
}
