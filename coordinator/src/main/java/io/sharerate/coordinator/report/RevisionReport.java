package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.JobKind;
import io.sharerate.model.api.JobResponse;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
    private final JobRepository jobs;
    private final Visibility visibility;

    RevisionReport(JdbcClient jdbc, RevisionRepository revisions, JobRepository jobs, Visibility visibility) {
        this.jdbc = jdbc;
        this.revisions = revisions;
        this.jobs = jobs;
        this.visibility = visibility;
    }

    /** Latest first. */
    public Page<Revision> list(YearMonth month, Paging paging) {
        Page<RevisionRepository.Row> page = revisions.list(month, visibility.jobIds(), paging);
        List<Long> ids = page.items().stream().map(RevisionRepository.Row::job).toList();
        if (ids.isEmpty()) {
            return new Page<>(page.total(), List.of());
        }
        Map<Long, Job> makers = jobs.byId(ids);
        Map<Long, List<JobResponse.File>> files = files(ids);
        return page.map(made -> {
            Job job = Objects.requireNonNull(makers.get(made.job()));
            return new Revision(
                    made.revision(),
                    made.publishedAt(),
                    job.id(),
                    job.kind(),
                    job.submittedBy(),
                    job.approvedBy(),
                    job.request().note(),
                    job.splits(),
                    files.getOrDefault(job.id(), List.of()),
                    made.everClosed(),
                    made.purged());
        });
    }

    /** Those that no purge has taken. */
    public Set<Integer> kept(YearMonth month) {
        return revisions.kept(month);
    }

    private Map<Long, List<JobResponse.File>> files(List<Long> ids) {
        Map<Long, List<JobResponse.File>> files = new HashMap<>();
        jdbc.sql("""
                SELECT f.job_id, f.n, u.name, u.size, u.sha256, u.kept
                FROM job_upload f JOIN upload u ON u.id = f.upload_id WHERE f.job_id IN (:jobs) ORDER BY f.n""").param("jobs", ids).query(row -> {
            files.computeIfAbsent(row.getLong(1), job -> new ArrayList<>())
                    .add(new JobResponse.File(
                            row.getInt(2), row.getString(3), row.getLong(4), row.getString(5), row.getBoolean(6)));
        });
        return files;
    }
}
