package io.sharerate.coordinator.report;

import io.sharerate.coordinator.intake.FileRepository;
import io.sharerate.coordinator.intake.StoredFile;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.ExecutionRepository;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobStateMachine;
import io.sharerate.coordinator.plan.Inheritance;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.JobKind;
import io.sharerate.model.api.JobResponse;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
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
            Visibility visibility) {
        this.jobs = jobs;
        this.files = files;
        this.chunks = chunks;
        this.executions = executions;
        this.diagnosis = diagnosis;
        this.changes = changes;
        this.inheritance = inheritance;
        this.edits = edits;
        this.visibility = visibility;
    }

    public JobView of(Job job) {
        return view(job, inheritance.monthsBehind(List.of(job)));
    }

    public Page<JobView> of(Page<Job> page) {
        Map<Long, SortedSet<YearMonth>> behind = inheritance.monthsBehind(page.items());
        return page.map(job -> view(job, behind));
    }

    private JobView view(Job job, Map<Long, SortedSet<YearMonth>> behind) {
        JobView view = new JobView(
                job,
                job.splits().equals(job.written()) ? List.of() : changes.baseMonths(job.id()),
                List.copyOf(behind.getOrDefault(job.id(), Collections.emptySortedSet())),
                job.kind() == JobKind.CARRY_FORWARD ? changes.notCarried(job.id()) : List.of(),
                edits.of(job),
                files(job),
                diagnosis.of(job),
                job.fingerprint() == null ? List.of() : holds(job),
                chunks.progress(job),
                actions(job),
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

    private List<String> actions(Job job) {
        return JobStateMachine.actions(job).stream()
                .filter(action -> action != JobStateMachine.Action.REPLAY || chunks.anyDead(job.id()))
                .map(action -> action.name().toLowerCase(Locale.ROOT))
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
