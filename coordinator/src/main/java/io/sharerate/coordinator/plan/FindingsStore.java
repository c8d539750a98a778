package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Tally;
import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChanges;
import io.sharerate.coordinator.job.Counts;
import io.sharerate.coordinator.job.Executions;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.job.Reports;
import io.sharerate.coordinator.job.StepCounts;
import io.sharerate.model.Step;
import io.sharerate.sheet.Report;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Records a planner's findings with its job, whatever the verdict. */
@Component
class FindingsStore {
    private final Jobs jobs;
    private final Executions executions;
    private final CatalogChanges catalogChanges;
    private final Reports reports;

    FindingsStore(Jobs jobs, Executions executions, CatalogChanges catalogChanges, Reports reports) {
        this.jobs = jobs;
        this.executions = executions;
        this.catalogChanges = catalogChanges;
        this.reports = reports;
    }

    List<CatalogChange> save(Job job, Findings findings, JobContext context) {
        List<CatalogChange> changes =
                findings.tallies().stream().map(Tally::summary).toList();
        Counts splits = changes.stream().map(CatalogChange::splits).reduce(Counts.NONE, Counts::plus);
        Counts written = changes.stream().map(CatalogChange::written).reduce(Counts.NONE, Counts::plus);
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
