package io.sharerate.coordinator.job;

import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.service.BatchInserter;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The tables {@code job_source} and {@code job_track}, which tell what a month was sent from what it inherited. */
@Component
public class CatalogSourceRepository {

    /**
     * A track on a job's list.
     *
     * @param sentFrom the first day that the file spoke for, if it left the days before as they were
     */
    public record Track(
            CatalogKey catalog, String trackId, @Nullable LocalDate sentFrom) {}

    private final JdbcClient jdbc;
    private final BatchInserter rows;

    CatalogSourceRepository(JdbcClient jdbc, BatchInserter rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    /** Replaces all that an earlier planner of the job stored. */
    public void replace(long jobId, Map<CatalogKey, CatalogSource> sources) {
        delete(jobId);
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

    public void list(long jobId, List<Track> tracks) {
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

    void delete(long jobId) {
        jdbc.sql("DELETE FROM job_source WHERE job_id = ?").param(jobId).update();
        jdbc.sql("DELETE FROM job_track WHERE job_id = ?").param(jobId).update();
    }
}
