package io.sharerate.coordinator.job;

import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.JobKind;
import io.sharerate.service.BatchInserter;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which jobs have completed on which catalogs, and which tracks each was sent ({@code job_source} and {@code job_track}). It never reads rates. */
@Component
public class CatalogHistoryRepository {

    /** A catalog's history in one month, and that month's head at the same moment. */
    public record InMonth(int head, CatalogHistory history) {}

    private static final String ENTRIES = """
            SELECT c.partner, c.right_type, j.month, j.id, j.kind, j.revision, r.job_id IS NOT NULL AS made_revision,
                   IF(j.kind IN ('UNDO', 'RESTORE'), j.request, NULL) AS request, k.splits, h.revision AS head,
                   s.sent, s.base_month, s.fixed_base, s.earlier_jobs
            FROM job j STRAIGHT_JOIN job_catalog c ON c.job_id = j.id
            LEFT JOIN head h ON h.month = j.month
            LEFT JOIN revision r ON r.job_id = j.id
            LEFT JOIN catalog k ON k.month = j.month AND k.partner = c.partner AND k.right_type = c.right_type AND k.added_in = r.revision
            LEFT JOIN job_source s ON s.job_id = j.id AND s.partner = c.partner AND s.right_type = c.right_type
            WHERE j.status = 'COMPLETED' AND %s
            ORDER BY j.revision, made_revision DESC, j.finished_at, j.id""";

    private record Place(CatalogKey catalog, YearMonth month, int head) {}

    /**
     * A track on a job's list.
     *
     * @param sentFrom the first day that the file spoke for, if it left the days before as they were
     */
    public record Track(
            CatalogKey catalog, String trackId, @Nullable LocalDate sentFrom) {}

    private final BatchInserter rows;
    private final JdbcClient jdbc;

    CatalogHistoryRepository(BatchInserter rows, JdbcClient jdbc) {
        this.rows = rows;
        this.jdbc = jdbc;
    }

    public Map<CatalogKey, CatalogHistory> in(YearMonth month) {
        Map<CatalogKey, CatalogHistory> histories = new HashMap<>();
        read("j.month = :value", month.toString())
                .forEach((place, entries) -> histories.put(place.catalog(), new CatalogHistory(month, entries)));
        return histories;
    }

    /** In every month. One statement reads all of a catalog, so its months are of one moment. */
    public Map<CatalogKey, NavigableMap<YearMonth, InMonth>> of(Collection<CatalogKey> catalogs) {
        Map<CatalogKey, NavigableMap<YearMonth, InMonth>> histories = new LinkedHashMap<>();
        catalogs.forEach(catalog -> histories.put(catalog, new TreeMap<>()));
        for (List<String> partners : Sql.inLists(
                catalogs.stream().map(CatalogKey::partner).distinct().toList())) {
            read("c.partner IN (:value)", partners).forEach((place, entries) -> {
                NavigableMap<YearMonth, InMonth> months = histories.get(place.catalog());
                if (months != null) {
                    months.put(place.month(), new InMonth(place.head(), new CatalogHistory(place.month(), entries)));
                }
            });
        }
        return histories;
    }

    /** The catalogs that some job of these months left in part to their base. */
    public List<CatalogKey> mayInherit(YearMonth first, YearMonth last) {
        return jdbc.sql("""
                SELECT DISTINCT s.partner, s.right_type FROM job j STRAIGHT_JOIN job_source s ON s.job_id = j.id
                WHERE j.month BETWEEN ? AND ? AND j.status = 'COMPLETED' AND s.sent <> 'ALL'
                ORDER BY s.partner, s.right_type""")
                .params(first.toString(), last.toString())
                .query((row, n) -> CatalogKey.read(row))
                .list();
    }

    /** For each catalog, how many jobs the months before this one have completed on it. The number only grows. */
    public Map<CatalogKey, Integer> jobsBefore(YearMonth month) {
        Map<CatalogKey, Integer> counts = new HashMap<>();
        jdbc.sql("""
                SELECT c.partner, c.right_type, COUNT(*) FROM job j STRAIGHT_JOIN job_catalog c ON c.job_id = j.id
                WHERE j.month < ? AND j.status = 'COMPLETED' GROUP BY c.partner, c.right_type""").param(month.toString()).query(row -> {
            counts.put(CatalogKey.read(row), row.getInt(3));
        });
        return counts;
    }

    /** Replaces all that an earlier planner of the job stored. */
    public void replaceSources(long jobId, Map<CatalogKey, CatalogSource> sources) {
        deleteSources(jobId);
        rows.insert(
                "job_source (job_id, partner, right_type, sent, base_month, fixed_base, earlier_jobs)",
                sources.entrySet().stream()
                        .map(each -> Arrays.<@Nullable Object>asList(
                                jobId,
                                each.getKey().partner(),
                                each.getKey().right().name(),
                                each.getValue().sent().name(),
                                Objects.toString(each.getValue().base(), null),
                                each.getValue().fixedBase(),
                                each.getValue().earlierJobs()))
                        .toList());
    }

    public void addTracks(long jobId, List<Track> tracks) {
        rows.insert(
                "job_track (job_id, partner, right_type, track_id, sent_from)",
                tracks.stream()
                        .map(track -> Arrays.<@Nullable Object>asList(
                                jobId,
                                track.catalog().partner(),
                                track.catalog().right().name(),
                                track.trackId(),
                                Objects.toString(track.sentFrom(), null)))
                        .toList());
    }

    /** Those of a batch of tracks that any of the jobs spoke for, each with the first day that one did. */
    public Map<String, LocalDate> sentFrom(List<CatalogHistory.Entry> jobs, CatalogKey catalog, List<String> tracks) {
        Map<String, LocalDate> sent = new HashMap<>();
        if (jobs.isEmpty() || tracks.isEmpty()) {
            return sent;
        }
        Map<Long, Map<String, LocalDate>> listed = new HashMap<>();
        jdbc.sql("""
                SELECT job_id, track_id, sent_from FROM job_track
                WHERE job_id IN (:jobs) AND partner = :partner AND right_type = :right AND track_id IN (:tracks)""")
                .param("jobs", jobs.stream().map(CatalogHistory.Entry::job).toList())
                .params(Map.of(
                        "partner", catalog.partner(), "right", catalog.right().name(), "tracks", tracks))
                .query(row -> {
                    listed.computeIfAbsent(row.getLong(1), job -> new HashMap<>())
                            .put(
                                    row.getString(2),
                                    Objects.requireNonNullElse(row.getObject(3, LocalDate.class), LocalDate.MIN));
                });
        for (CatalogHistory.Entry job : jobs) {
            Map<String, LocalDate> own = listed.getOrDefault(job.job(), Map.of());
            if (job.sent() == Sent.LISTED) {
                own.forEach((track, from) -> sent.merge(track, from, (a, b) -> a.isBefore(b) ? a : b));
            } else if (job.sent() != Sent.NONE) {
                Set<String> others = new HashSet<>(tracks);
                others.removeAll(own.keySet());
                others.forEach(track -> sent.put(track, LocalDate.MIN));
            }
        }
        return sent;
    }

    void deleteSources(long jobId) {
        jdbc.sql("DELETE FROM job_source WHERE job_id = ?").param(jobId).update();
        jdbc.sql("DELETE FROM job_track WHERE job_id = ?").param(jobId).update();
    }

    private Map<Place, List<CatalogHistory.Entry>> read(String condition, Object value) {
        Map<Place, List<CatalogHistory.Entry>> found = new HashMap<>();
        jdbc.sql(ENTRIES.formatted(condition)).param("value", value).query(row -> {
            Place place = new Place(CatalogKey.read(row), YearMonth.parse(row.getString("month")), row.getInt("head"));
            List<CatalogHistory.Entry> entries = found.computeIfAbsent(place, unseen -> new ArrayList<>());
            entries.add(entry(
                    row, entries.isEmpty() ? 0 : entries.get(entries.size() - 1).after()));
        });
        return found;
    }

    private static CatalogHistory.Entry entry(ResultSet row, long before) throws SQLException {
        String request = row.getString("request");
        String sent = row.getString("sent");
        String base = row.getString("base_month");
        return new CatalogHistory.Entry(
                row.getLong("id"),
                JobKind.valueOf(row.getString("kind")),
                row.getInt("revision"),
                row.getBoolean("made_revision"),
                request == null
                        ? 0
                        : Objects.requireNonNull(
                                Json.read(request, JobRequest.class).source().revision()),
                before,
                Objects.requireNonNullElse(row.getObject("splits", Long.class), before),
                sent == null
                        ? null
                        : new CatalogSource(
                                CatalogSource.Sent.valueOf(sent),
                                base == null ? null : YearMonth.parse(base),
                                row.getBoolean("fixed_base"),
                                row.getObject("earlier_jobs", Integer.class)));
    }
}
