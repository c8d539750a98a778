package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditRepository;
import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.ExecutionRepository;
import io.sharerate.coordinator.job.HeldPlanRepository;
import io.sharerate.coordinator.job.HeldPlanRepository.HeldPlan;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.JobEvent;
import io.sharerate.coordinator.job.JobLifecycle;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.job.StepCounts;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.Step;
import io.sharerate.sheet.Report;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;

/**
 * The three ways in which planning ends: the chunks are sealed for the workers, they are held for approval, or the job is
 * rejected. Each is one transaction under the lease.
 */
@Component
class PlanOutcomes {
    private final EditRepository editEvents;
    private final HeldPlanRepository heldPlans;
    private final MonthRepository months;
    private final PartnerRepository partners;
    private final AuditLog audit;
    private final LeaseManager leases;
    private final JobLifecycle lifecycle;
    private final JobRepository jobs;
    private final ExecutionRepository executions;
    private final CatalogChangeRepository catalogChanges;

    PlanOutcomes(
            EditRepository editEvents,
            HeldPlanRepository heldPlans,
            MonthRepository months,
            PartnerRepository partners,
            AuditLog audit,
            LeaseManager leases,
            JobLifecycle lifecycle,
            JobRepository jobs,
            ExecutionRepository executions,
            CatalogChangeRepository catalogChanges) {
        this.editEvents = editEvents;
        this.heldPlans = heldPlans;
        this.months = months;
        this.partners = partners;
        this.audit = audit;
        this.leases = leases;
        this.lifecycle = lifecycle;
        this.jobs = jobs;
        this.executions = executions;
        this.catalogChanges = catalogChanges;
    }

    /** Seals the very chunks that an approved job waited with, if they still stand. Any others are discarded. */
    boolean sealHeldPlan(Draft draft) {
        HeldPlan held = heldPlans.find(draft.job().id()).orElse(null);
        if (held == null) {
            return false;
        }
        if (!stillStands(held, draft)) {
            leases.startAfresh(draft.lease());
            return false;
        }
        leases.conclude(draft.lease(), job -> {
            jobs.setPlan(job.id(), job.splits(), job.written(), job.skipped(), held.context());
            executions.count(job, Step.VALIDATE, new StepCounts(0, 0, 0, 0, 1, 0, stepContext(draft, held.context())));
            registerPartnersAndSeal(job, catalogChanges.of(job.id()));
        });
        return true;
    }

    /** Where a file conflicts with an edit, the approver has only now chosen between them. */
    private boolean stillStands(HeldPlan held, Draft draft) {
        Job job = draft.job();
        return held.inputs().equals(draft.inputs())
                && Objects.equals(job.approvedFingerprint(), job.fingerprint())
                && editEvents.of(job.id()).stream().noneMatch(EditEvent::conflicts);
    }

    /**
     * No command goes out to a worker before this has committed. {@link PlanScheduler#plan} then hands the job to the saga.
     *
     * @param forced whether the guard would have held the change, had its submitter not approved it in advance
     */
    void seal(
            Draft draft, List<CatalogTally> tallies, Collection<EditEvent> edits, JobContext context, boolean forced) {
        leases.conclude(draft.lease(), job -> {
            if (forced) {
                jobs.setApproved(job.id(), job.submittedBy());
                audit.record(
                        job.submittedBy(),
                        "job.approve",
                        "job " + job.id(),
                        new AuditDetail().with("month", job.month()).with("force", true));
            }
            saveEdits(job, edits);
            registerPartnersAndSeal(job, saveFindings(job, draft, tallies, context));
        });
    }

    /** The job waits with its chunks and its preview. An approval stands for the change with this fingerprint. */
    void hold(
            Draft draft,
            List<CatalogTally> tallies,
            Collection<EditEvent> edits,
            JobContext context,
            List<Hold> holds,
            String fingerprint) {
        leases.conclude(draft.lease(), job -> {
            saveFindings(job, draft, tallies, JobContext.UNPLANNED);
            // The preview shows lines of this revision, which may be superseded while the job waits.
            months.pin(job.id(), job.month(), draft.head());
            saveEdits(job, edits);
            if (!draft.isCheck()) {
                heldPlans.save(job.id(), new HeldPlan(context, draft.inputs()));
            }
            jobs.setHolds(job.id(), holds, fingerprint);
            lifecycle.apply(job, JobEvent.HOLD);
        });
    }

    private void registerPartnersAndSeal(Job job, List<CatalogChange> changes) {
        List<String> codes = changes.stream()
                .filter(change -> change.written().added() > 0)
                .map(CatalogChange::partner)
                .toList();
        if (!partners.register(codes, job.id())) {
            throw new IllegalStateException("A partner of the job has just become known under another spelling");
        }
        lifecycle.apply(job, JobEvent.SEAL);
    }

    /** Only a job that has waited can have events of an earlier plan. */
    private void saveEdits(Job job, Collection<EditEvent> edits) {
        if (!edits.isEmpty() || job.fingerprint() != null) {
            editEvents.replace(job.id(), edits);
        }
    }

    /** A rejected job has no catalogs, so only its entry in the audit log keeps whom its file {@code named}. */
    void reject(Draft draft, FailureReason reason, Set<String> named) {
        leases.conclude(draft.lease(), job -> {
            saveFindings(job, draft, List.of(), JobContext.UNPLANNED);
            audit.record(
                    "(validation)",
                    "job.reject",
                    "job " + job.id(),
                    new AuditDetail()
                            .with("check", job.request().check())
                            .with("month", job.month())
                            .with("partners", named));
            lifecycle.apply(job, JobEvent.REJECT, reason);
        });
    }

    /** Records the counts and the files' report with the job, however planning ends. */
    private List<CatalogChange> saveFindings(Job job, Draft draft, List<CatalogTally> tallies, JobContext context) {
        List<CatalogChange> changes =
                tallies.stream().map(CatalogTally::summary).toList();
        SplitCounts splits = changes.stream().map(CatalogChange::splits).reduce(SplitCounts.NONE, SplitCounts::plus);
        SplitCounts written = changes.stream().map(CatalogChange::written).reduce(SplitCounts.NONE, SplitCounts::plus);
        catalogChanges.save(job.id(), changes);
        jobs.setPlan(
                job.id(),
                splits,
                written,
                tallies.stream().mapToLong(CatalogTally::skipped).sum(),
                context);
        Report report = draft.report();
        if (report != null) {
            jobs.setReport(job.id(), report);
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
                        stepContext(draft, context)));
        return changes;
    }

    private static Map<String, Long> stepContext(Draft draft, JobContext context) {
        return Map.of("headRevision", (long) draft.head(), "chunks", (long) context.chunks());
    }
}
