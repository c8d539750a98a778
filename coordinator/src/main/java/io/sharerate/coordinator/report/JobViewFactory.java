package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.intake.FileRepository;
import io.sharerate.coordinator.intake.StoredFile;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.ExecutionRepository;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.plan.Inheritance;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Gathers all that is shown of a job. */
@Component
public class JobViewFactory {
    private final JobRepository jobs;
    private final FileRepository files;
    private final ChunkReport chunks;
    private final ExecutionRepository executions;
    private final WaitDiagnosis diagnosis;
    private final CatalogChangeRepository changes;
    private final Inheritance inheritance;
    private final EditReport edits;
    private final OfferFinder offers;
    private final AuditLog audit;
    private final Visibility visibility;

    JobViewFactory(
            JobRepository jobs,
            FileRepository files,
            ChunkReport chunks,
            ExecutionRepository executions,
            WaitDiagnosis diagnosis,
            CatalogChangeRepository changes,
            Inheritance inheritance,
            EditReport edits,
            OfferFinder offers,
            AuditLog audit,
            Visibility visibility) {
        this.jobs = jobs;
        this.files = files;
        this.chunks = chunks;
        this.executions = executions;
        this.diagnosis = diagnosis;
        this.changes = changes;
        this.inheritance = inheritance;
        this.edits = edits;
        this.offers = offers;
        this.audit = audit;
        this.visibility = visibility;
    }

    public JobView of(Job job) {
        return view(job, true);
    }

    /** A list reads no rates and no dead letters, so it takes no longer with larger months, and waits for no lock on them. */
    public Page<JobView> of(Page<Job> page) {
        return page.map(job -> view(job, false));
    }

    private JobView view(Job job, boolean thorough) {
        List<JobResponse.File> sent = files(job);
        JobResponse.DeadChunks dead = chunks.dead(job);
        List<YearMonth> later = thorough ? inheritance.monthsBehind(job) : List.of();
        JobView view = new JobView(
                job,
                job.splits().equals(job.written()) ? List.of() : changes.baseMonths(job.id()),
                later,
                job.kind() == JobKind.CARRY_FORWARD ? changes.notCarried(job.id()) : List.of(),
                edits.of(job),
                sent,
                diagnosis.of(job),
                job.fingerprint() == null ? List.of() : holds(job),
                chunks.progress(job),
                dead,
                job.status() == JobStatus.ABANDONED
                        ? audit.firstActor("job.abandon", "job " + job.id()).orElse(null)
                        : null,
                offers.of(job, sent, dead != null, later, thorough),
                executions.of(job.id()));
        return visibility.seesAll() ? view : view.forPartner();
    }

    /** A question about a layout quotes the file. */
    private List<Hold> holds(Job job) {
        Hold unquoted = Hold.of(Hold.Cause.UNCONFIRMED_LAYOUT, null, "Nobody has confirmed how its files were read.");
        return jobs.holds(job.id()).stream()
                .map(hold -> hold.concernsLayout() && !visibility.seesCells() ? unquoted : hold)
                .distinct()
                .toList();
    }

    private List<JobResponse.File> files(Job job) {
        List<JobResponse.File> numbered = new ArrayList<>();
        for (StoredFile file : files.of(job.id())) {
            numbered.add(
                    new JobResponse.File(numbered.size() + 1, file.name(), file.size(), file.sha256(), file.kept()));
        }
        return numbered;
    }
}
