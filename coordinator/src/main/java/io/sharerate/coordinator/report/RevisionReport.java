package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.model.JobKind;
import io.sharerate.model.api.JobResponse;
import io.sharerate.service.Json;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A month's history: who made each revision, when, why and from which files. */
@Component
public class RevisionReport {
    public record Revision(
            int revision,
            Instant publishedAt,
            long job,
            JobKind kind,
            String submittedBy,
            @Nullable String approvedBy,
            @Nullable String note,
            SplitCounts splits,
            List<JobResponse.File> files,
            boolean everClosed,
            boolean purged) {}

    private final JdbcClient jdbc;
    private final RevisionRepository revisions;

    RevisionReport(JdbcClient jdbc, RevisionRepository revisions) {
        this.jdbc = jdbc;
        this.revisions = revisions;
    }

    /** Latest first. */
    public Page<Revision> list(YearMonth month, Paging paging) {
        Page<RevisionRepository.Row> page = revisions.list(month, paging);
        Map<Long, RevisionRepository.Row> byJob =
                page.items().stream().collect(Collectors.toMap(RevisionRepository.Row::job, row -> row));
        if (byJob.isEmpty()) {
            return new Page<>(page.total(), List.of());
        }
        List<Long> jobs = List.copyOf(byJob.keySet());
        Map<Long, List<JobResponse.File>> files = files(jobs);
        return new Page<>(
                page.total(),
                jdbc.sql("""
                SELECT id, kind, submitted_by, approved_by, request, added, changed, removed, unchanged, context
                FROM job WHERE id IN (:jobs) ORDER BY revision DESC""")
                        .param("jobs", jobs)
                        .query((job, n) -> {
                            RevisionRepository.Row made = Objects.requireNonNull(byJob.get(job.getLong("id")));
                            return new Revision(
                                    made.revision(),
                                    made.publishedAt(),
                                    made.job(),
                                    JobKind.valueOf(job.getString("kind")),
                                    job.getString("submitted_by"),
                                    job.getString("approved_by"),
                                    Json.MAPPER
                                            .readTree(job.getString("request"))
                                            .path("note")
                                            .stringValue(null),
                                    JobRepository.splits(job),
                                    files.getOrDefault(made.job(), List.of()),
                                    made.everClosed(),
                                    made.purged());
                        })
                        .list());
    }

    private Map<Long, List<JobResponse.File>> files(List<Long> jobs) {
        Map<Long, List<JobResponse.File>> files = new HashMap<>();
        jdbc.sql("""
                SELECT f.job_id, f.n, u.name, u.size, u.sha256, u.kept
                FROM job_upload f JOIN upload u ON u.id = f.upload_id WHERE f.job_id IN (:jobs) ORDER BY f.n""").param("jobs", jobs).query(row -> {
            files.computeIfAbsent(row.getLong(1), job -> new ArrayList<>())
                    .add(new JobResponse.File(
                            row.getInt(2), row.getString(3), row.getLong(4), row.getString(5), row.getBoolean(6)));
        });
        return files;
    }
}
