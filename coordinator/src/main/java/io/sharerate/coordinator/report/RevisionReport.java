package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.JobKind;
import io.sharerate.model.api.JobResponse;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A month's history: who made each revision, when, why and from which files. */
@Component
public class RevisionReport {
    /** Its {@code partner} is the only one that a job other than an upload was for. */
    public record Revision(
            int revision,
            Instant publishedAt,
            long job,
            JobKind kind,
            @Nullable Long undoneJob,
            @Nullable Integer restoredRevision,
            @Nullable String partner,
            String submittedBy,
            @Nullable String approvedBy,
            @Nullable String note,
            SplitCounts splits,
            List<JobResponse.File> files,
            boolean everClosed,
            boolean purged) {}

    private final JobListReport lists;
    private final RevisionRepository revisions;
    private final JobRepository jobs;
    private final Visibility visibility;

    RevisionReport(JobListReport lists, RevisionRepository revisions, JobRepository jobs, Visibility visibility) {
        this.lists = lists;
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
        Map<Long, List<JobResponse.File>> files = lists.files(ids);
        return page.map(made -> {
            Job job = Objects.requireNonNull(makers.get(made.job()));
            JobSource source = job.request().source();
            return new Revision(
                    made.revision(),
                    made.publishedAt(),
                    job.id(),
                    job.kind(),
                    job.kind() == JobKind.UNDO
                            ? revisions
                                    .jobOf(month, Objects.requireNonNull(source.revision()))
                                    .orElse(null)
                            : null,
                    job.kind() == JobKind.RESTORE ? source.revision() : null,
                    source.partner(),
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
}
