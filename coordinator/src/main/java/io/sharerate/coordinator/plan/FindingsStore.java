package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.ExecutionRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.ReportRepository;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.job.StepCounts;
import io.sharerate.model.Step;
import io.sharerate.sheet.Report;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Records a planner's findings with its job, whatever the verdict. */
@Component
class FindingsStore {
    private final JobRepository jobs;
    private final ExecutionRepository executions;
    private final CatalogChangeRepository catalogChanges;
    private final ReportRepository reports;

    FindingsStore(
            JobRepository jobs,
            ExecutionRepository executions,
            CatalogChangeRepository catalogChanges,
            ReportRepository reports) {
        this.jobs = jobs;
        this.executions = executions;
        this.catalogChanges = catalogChanges;
        this.reports = reports;
    }

    List<CatalogChange> save(Job job, Findings findings, JobContext context) {
        List<CatalogChange> changes =
                findings.tallies().stream().map(CatalogTally::summary).toList();
        SplitCounts splits = changes.stream().map(CatalogChange::splits).reduce(SplitCounts.NONE, SplitCounts::plus);
        SplitCounts written = changes.stream().map(CatalogChange::written).reduce(SplitCounts.NONE, SplitCounts::plus);
        catalogChanges.save(job.id(), changes);
        jobs.setPlan(job.id(), splits, written, context);
        Map<String, Long> stepContext =
                Map.of("headRevision", (long) findings.draft().head(), "chunks", (long) context.chunks());
        Report report = findings.report();
        if (report != null) {
            reports.save(job.id(), report);
        }
        executions.count(
                job,
                Step.VALIDATE,
                new StepCounts(
                        report == null ? written.after() + written.removed() : report.rows(),
                        context.chunks(),
                        report == null ? 0 : report.filtered(),
                        report == null ? 0 : report.skipped(),
                        1,
                        0,
                        stepContext));
        return changes;
    }
}
