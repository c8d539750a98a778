package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Tally;
import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChanges;
import io.sharerate.coordinator.job.Counts;
import io.sharerate.coordinator.job.Executions;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.job.Pins;
import io.sharerate.coordinator.job.Reports;
import io.sharerate.coordinator.job.StepCounts;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.coordinator.saga.Lifecycle;
import io.sharerate.coordinator.setting.SettingsStore;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.Step;
import io.sharerate.sheet.Report;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The three ways that planning ends. Each is one transaction, under the lease. */
@Component
class Verdicts {
    record Findings(Draft draft, @Nullable Report report, List<Tally> tallies) {}

    private final Leases leases;
    private final Lifecycle lifecycle;
    private final Jobs jobs;
    private final Executions executions;
    private final CatalogChanges catalogChanges;
    private final Reports reports;
    private final Pins pins;
    private final Partners partners;
    private final SettingsStore settings;

    Verdicts(
            Leases leases,
            Lifecycle lifecycle,
            Jobs jobs,
            Executions executions,
            CatalogChanges catalogChanges,
            Reports reports,
            Pins pins,
            Partners partners,
            SettingsStore settings) {
        this.leases = leases;
        this.lifecycle = lifecycle;
        this.jobs = jobs;
        this.executions = executions;
        this.catalogChanges = catalogChanges;
        this.reports = reports;
        this.pins = pins;
        this.partners = partners;
        this.settings = settings;
    }

    /** {@code force} is its submitter's approval, so it counts only where a submitter may approve. */
    boolean mayPass(Job job, List<Hold> holds) {
        return holds.isEmpty() || (job.request().force() && !settings.get().separateApprover());
    }

    void discardPlan(Draft draft) {
        leases.fenced(draft.lease(), () -> leases.discardPlan(draft.job().id()));
    }

    /** No command goes out before this has committed. */
    void seal(Findings findings, JobContext context) {
        leases.conclude(findings.draft().lease(), job -> {
            List<String> codes = record(job, findings, context).stream()
                    .filter(change -> change.splits().added() > 0)
                    .map(CatalogChange::partner)
                    .toList();
            if (!partners.register(codes, job.id())) {
                throw new IllegalStateException("A partner of the job has just become known under another spelling");
            }
            executions.endStep(job, JobStatus.COMPLETED);
            leases.end(findings.draft().lease());
            jobs.setPhase(job.id(), Phase.DELETING);
        });
    }

    void hold(Findings findings, List<Hold> holds, String fingerprint) {
        leases.conclude(findings.draft().lease(), job -> {
            record(job, findings, JobContext.UNPLANNED);
            // The preview shows lines of this revision, which may be superseded while the job waits.
            pins.add(job.id(), job.month(), findings.draft().head());
            jobs.setHolds(job.id(), holds, fingerprint);
            executions.endStep(job, JobStatus.COMPLETED);
            lifecycle.settle(job, JobStatus.AWAITING_APPROVAL, null);
        });
    }

    void reject(Findings findings, String reason) {
        leases.conclude(findings.draft().lease(), job -> {
            record(job, findings, JobContext.UNPLANNED);
            lifecycle.settle(job, JobStatus.REJECTED, reason);
        });
    }

    private List<CatalogChange> record(Job job, Findings findings, JobContext context) {
        List<CatalogChange> changes =
                findings.tallies().stream().map(Tally::summary).toList();
        Counts splits = changes.stream().map(CatalogChange::splits).reduce(Counts.NONE, Counts::plus);
        catalogChanges.save(job.id(), changes);
        jobs.setPlan(job.id(), splits, context);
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
                        report == null ? splits.after() + splits.removed() : report.rows(),
                        context.chunks(),
                        report == null ? 0 : report.filtered(),
                        report == null ? 0 : report.skipped(),
                        1,
                        0,
                        stepContext));
        return changes;
    }
}
