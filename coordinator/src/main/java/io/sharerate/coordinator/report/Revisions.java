package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.model.JobKind;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A month's history: who made each revision, when, why and from which files. */
@Component
public class Revisions {
    public record Revision(
            int revision,
            Instant publishedAt,
            long job,
            JobKind kind,
            String submittedBy,
            @Nullable String approvedBy,
            @Nullable String note,
            SplitCounts splits,
            List<JobView.File> files,
            boolean everClosed,
            boolean purged) {}

    private final JdbcClient jdbc;

    Revisions(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Latest first. */
    public Page<Revision> list(YearMonth month, Paging paging) {
        // Revisions are numbered without gaps, so a page is a range of numbers.
        int total = jdbc.sql("SELECT COUNT(*) FROM revision WHERE month = ?")
                .param(month.toString())
                .query(Integer.class)
                .single();
        long last = (long) total - paging.skip();
        List<Object> range = List.of(month.toString(), last - paging.take() + 1, last);
        Map<Long, List<JobView.File>> files = files(range);
        return new Page<>(
                total,
                jdbc.sql("""
                                SELECT r.*, j.kind, j.submitted_by, j.approved_by, j.request,
                                       j.added, j.changed, j.removed, j.unchanged, j.context
                                FROM revision r JOIN job j ON j.id = r.job_id
                                WHERE r.month = ? AND r.revision BETWEEN ? AND ? ORDER BY r.revision DESC
                                """)
                        .params(range)
                        .query((row, n) -> revision(row, files))
                        .list());
    }

    private Map<Long, List<JobView.File>> files(List<Object> range) {
        Map<Long, List<JobView.File>> files = new HashMap<>();
        jdbc.sql("""
                        SELECT r.job_id, f.n, u.name, u.size, u.sha256, u.kept
                        FROM revision r JOIN job_upload f ON f.job_id = r.job_id JOIN upload u ON u.id = f.upload_id
                        WHERE r.month = ? AND r.revision BETWEEN ? AND ? ORDER BY f.n
                        """).params(range).query(row -> {
            files.computeIfAbsent(row.getLong(1), job -> new ArrayList<>())
                    .add(new JobView.File(
                            row.getInt(2), row.getString(3), row.getLong(4), row.getString(5), row.getBoolean(6)));
        });
        return files;
    }

    private static Revision revision(ResultSet row, Map<Long, List<JobView.File>> files) throws SQLException {
        return new Revision(
                row.getInt("revision"),
                Objects.requireNonNull(Sql.instant(row, "published_at")),
                row.getLong("job_id"),
                JobKind.valueOf(row.getString("kind")),
                row.getString("submitted_by"),
                row.getString("approved_by"),
                Json.MAPPER.readTree(row.getString("request")).path("note").stringValue(null),
                JobRepository.splits(row),
                files.getOrDefault(row.getLong("job_id"), List.of()),
                row.getBoolean("ever_closed"),
                row.getBoolean("purged"));
    }
}
