package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.ChunkCutter;
import io.sharerate.coordinator.diff.Fingerprint;
import io.sharerate.coordinator.diff.PayeeCheck;
import io.sharerate.coordinator.diff.PreviewCutter;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditRepository;
import io.sharerate.coordinator.intake.EditReader;
import io.sharerate.coordinator.intake.UploadReader;
import io.sharerate.coordinator.job.Approval;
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
import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.job.StepCounts;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.MemoryBudget;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.SplitPrefetcher;
import io.sharerate.coordinator.store.StatementPool;
import io.sharerate.model.JobKind;
import io.sharerate.model.Step;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.read.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/**
 * Plans one job. It works out the job's desired state, compares that with the stored splits, and ends in one of three
 * ways: it seals the chunks for the workers, holds them with a preview for approval, or rejects the job. Each ending is one
 * transaction under the lease.
 */
@Component
class Planner {
    /** The pages of stored splits, the sets of lines written so far and the chunks that are in hand while any change is found. */
    private static final long COMPARING_BYTES = 48L << 20;

    /** Ends a comparison whose outcome is known. */
    private static final class SureToWait extends RuntimeException {}

    private final MemoryBudget budget;
    private final UploadReader files;
    private final UploadStateBuilder uploadStates;
    private final StoredStateBuilder storedStates;
    private final EditReader typedLines;
    private final EditStateBuilder editStates;
    private final EditOverlay standingEdits;
    private final EditRepository editEvents;
    private final PurgePlanner purges;
    private final RepeatedFileCheck repeatedFiles;
    private final FarOffMonthCheck farOffMonths;
    private final NamedMonthCheck namedMonths;
    private final PlanInputs inputs;
    private final HeldPlanRepository heldPlans;
    private final PlanWriter writer;
    private final StatementPool pool;
    private final MonthRepository months;
    private final CatalogRepository catalogs;
    private final SplitComparer comparer;
    private final SplitPrefetcher prefetcher;
    private final LineRepository lines;
    private final PartnerRepository partners;
    private final SettingsRepository settings;
    private final AuditLog audit;
    private final LeaseManager leases;
    private final JobLifecycle lifecycle;
    private final JobRepository jobs;
    private final ExecutionRepository executions;
    private final CatalogChangeRepository catalogChanges;

    Planner(
            MemoryBudget budget,
            UploadReader files,
            UploadStateBuilder uploadStates,
            StoredStateBuilder storedStates,
            EditReader typedLines,
            EditStateBuilder editStates,
            EditOverlay standingEdits,
            EditRepository editEvents,
            PurgePlanner purges,
            RepeatedFileCheck repeatedFiles,
            FarOffMonthCheck farOffMonths,
            NamedMonthCheck namedMonths,
            PlanInputs inputs,
            HeldPlanRepository heldPlans,
            PlanWriter writer,
            StatementPool pool,
            MonthRepository months,
            CatalogRepository catalogs,
            SplitComparer comparer,
            SplitPrefetcher prefetcher,
            LineRepository lines,
            PartnerRepository partners,
            SettingsRepository settings,
            AuditLog audit,
            LeaseManager leases,
            JobLifecycle lifecycle,
            JobRepository jobs,
            ExecutionRepository executions,
            CatalogChangeRepository catalogChanges) {
        this.budget = budget;
        this.files = files;
        this.uploadStates = uploadStates;
        this.storedStates = storedStates;
        this.typedLines = typedLines;
        this.editStates = editStates;
        this.standingEdits = standingEdits;
        this.editEvents = editEvents;
        this.purges = purges;
        this.repeatedFiles = repeatedFiles;
        this.farOffMonths = farOffMonths;
        this.namedMonths = namedMonths;
        this.inputs = inputs;
        this.heldPlans = heldPlans;
        this.writer = writer;
        this.pool = pool;
        this.months = months;
        this.catalogs = catalogs;
        this.comparer = comparer;
        this.prefetcher = prefetcher;
        this.lines = lines;
        this.partners = partners;
        this.settings = settings;
        this.audit = audit;
        this.leases = leases;
        this.lifecycle = lifecycle;
        this.jobs = jobs;
        this.executions = executions;
        this.catalogChanges = catalogChanges;
    }

    void plan(Lease lease) throws IOException {
        Job job = lease.job();
        int head = months.head(job.month());
        KnownPartners directory = partners.directory();
        Draft draft = new Draft(
                lease,
                head,
                catalogs.sizes(job.month(), head),
                directory,
                inputs.of(job, head, directory),
                prefetcher.take(job.month()),
                null);
        if (sealHeldPlan(draft)) {
            return;
        }
        try (MemoryBudget.JobShare memory = budget.forJob(job.id())) {
            if (draft.isCheck()) {
                leases.fenced(lease, () -> months.pin(job.id(), job.month(), head));
            }
            if (job.kind() != JobKind.UPLOAD && job.kind() != JobKind.EDIT) {
                memory.reserve(COMPARING_BYTES);
            }
            switch (job.kind()) {
                case UPLOAD -> planUpload(draft, bytes -> memory.reserve(COMPARING_BYTES + bytes));
                case EDIT -> planEdit(draft, bytes -> memory.reserve(COMPARING_BYTES + bytes));
                case END_EDIT -> planChange(draft, editStates.build(draft, null));
                case UNDO -> planChange(draft, standingEdits.overUndo(draft, storedStates.undo(draft)));
                case RESTORE -> planChange(draft, storedStates.restore(draft));
                case CARRY_FORWARD ->
                    planChange(draft, standingEdits.overPartners(draft, storedStates.carryForward(draft)));
                case DELETE -> planChange(draft, storedStates.delete(draft));
                case REFRESH -> planChange(draft, standingEdits.overRefresh(draft, storedStates.refresh(draft)));
                case PURGE -> seal(draft, List.of(), List.of(), purges.plan(draft), false);
            }
        } catch (RefusedException refusal) {
            reject(draft, FailureReason.of(refusal), Set.of());
        }
    }

    /** Seals the very chunks that an approved job waited with, if they still stand. Any others are discarded. */
    private boolean sealHeldPlan(Draft draft) {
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

    private void planUpload(Draft draft, MemoryGate gate) throws IOException {
        try (Reading file = files.read(draft.job(), draft.directory(), draft::sendsChanges, gate)) {
            Report report = file.report();
            if (file.rejected()) {
                FailureReason errors = FailureReason.of(FailureCode.UPLOAD_ERRORS, report.errors());
                reject(draft.with(report), errors, file.named().keySet());
            } else {
                planChange(draft.with(report), standingEdits.overPartners(draft, uploadStates.build(draft, file)));
            }
        }
    }

    private void planEdit(Draft draft, MemoryGate gate) throws IOException {
        try (Reading typed = typedLines.read(draft.job(), draft.directory(), gate)) {
            // Nobody has a layout to confirm.
            Draft checked = draft.with(typed.report().asking(List.of()));
            if (typed.rejected()) {
                reject(checked, FailureReason.of(FailureCode.LINE_ERRORS), Set.of());
            } else {
                planChange(
                        checked, editStates.build(draft, typed.splits().next().split()));
            }
        }
    }

    /** Most jobs go ahead, so the first comparison writes no preview. A job that has to wait is compared again. */
    private void planChange(Draft draft, DesiredState desired) {
        if (draft.isCheck() || Approval.awaitsReview(draft.job()) || !writeChunksAndSeal(draft, desired)) {
            writePreviewAndHold(draft, desired);
        }
    }

    /** Discards the chunks again, and answers false, if the job has to wait. */
    private boolean writeChunksAndSeal(Draft draft, DesiredState desired) {
        Job job = draft.job();
        String approved = job.approvedFingerprint();
        EditPlan edits = desired.edits();
        PlanWriter.ChunkWriter chunks = writer.chunks(draft);
        ChunkCutter cutter = cutter(draft, desired, chunks);
        Fingerprint fingerprint = new Fingerprint();
        PayeeCheck payees = payeeCheck(draft, desired, true);
        boolean separateApprover = settings.get().separateApprover();
        boolean mayBeForced = Approval.forcePasses(job.request(), List.of(), separateApprover);
        Consumer<SplitChange> guard = payees.andThen(change -> {
            if (!mayBeForced && payees.isSureToHold()) {
                throw new SureToWait();
            }
        });
        Consumer<SplitChange> recheck = edits.hasAnswers() ? fingerprint.andThen(payees) : fingerprint;
        List<CatalogTally> tallies;
        try {
            tallies = comparer.compare(
                    draft, desired, cutter.andThen(edits.forOthers(approved == null ? guard : recheck)));
        } catch (SureToWait e) {
            chunks.finish();
            leases.discardPlan(draft.lease());
            return false;
        }
        cutter.finish();
        payees.finish();
        JobContext context = chunks.finish();
        draft.requireOwnCodes(tallies);
        // A kept edit changes no rate, and is a choice all the same.
        boolean changesRates = tallies.stream().anyMatch(CatalogTally::changesRates)
                || (edits.hasConflicts() && !edits.followsAnswers());

        Approval approval = approved == null
                ? Approval.ofNew(
                        job.request(),
                        holds(draft, desired, tallies, payees),
                        mayChangeRates(draft, desired, tallies),
                        separateApprover)
                : Approval.ofApproved(job, edits.fingerprint(fingerprint.finish()), changesRates);
        if (approval == Approval.REQUIRED && !needsOnlyItsAnswers(draft, desired, tallies, payees)) {
            leases.discardPlan(draft.lease());
            return false;
        }
        seal(draft, tallies, edits.events(), context, approval == Approval.FORCED);
        return true;
    }

    /**
     * Nightly files pile up behind one conflict with an edit, and approving one changes what the next would do. That one
     * goes on if it comes in its turn, and nothing but the conflicts that its approver settled would make it wait.
     */
    private boolean needsOnlyItsAnswers(
            Draft draft, DesiredState desired, List<CatalogTally> tallies, PayeeCheck payees) {
        return desired.edits().hasAnswers()
                && desired.edits().followsAnswers()
                && !draft.job().request().review()
                && !repeatedFiles.isOvertaken(draft.job(), tallies)
                && holds(draft, desired, tallies, payees).stream()
                        .allMatch(hold -> hold.cause() == Hold.Cause.EDIT_CONFLICT);
    }

    /** Cells that were not read may hold the very change that the job seems to lack. */
    private static boolean mayChangeRates(Draft draft, DesiredState desired, List<CatalogTally> tallies) {
        return tallies.stream().anyMatch(CatalogTally::changesRates)
                || desired.edits().hasConflicts()
                || draft.questions().stream().anyMatch(Question::concernsUnreadCells);
    }

    private void writePreviewAndHold(Draft draft, DesiredState desired) {
        PlanWriter.ChunkWriter chunks = writer.chunks(draft);
        PlanWriter.PreviewWriter pages = writer.preview(draft);
        ChunkCutter cutter = cutter(draft, desired, chunks);
        PreviewCutter preview = new PreviewCutter(
                desired.targets().stream().collect(Collectors.toMap(CatalogTarget::key, draft::comparedWith)), pages);
        Fingerprint fingerprint = new Fingerprint();
        PayeeCheck payees = payeeCheck(draft, desired, false);
        List<CatalogTally> tallies = comparer.compare(
                draft,
                desired,
                (draft.isCheck() ? preview : cutter.andThen(preview))
                        .andThen(desired.edits().forOthers(fingerprint.andThen(payees))));
        cutter.finish();
        preview.finish();
        payees.finish();
        pages.finish();
        JobContext context = chunks.finish();
        draft.requireOwnCodes(tallies);
        List<Hold> holds = new ArrayList<>();
        if (draft.job().approvedFingerprint() != null) {
            holds.add(Hold.of(Hold.Cause.CHANGED_SINCE_APPROVAL, null, null));
        } else if (draft.job().request().review()) {
            holds.add(Hold.of(Hold.Cause.REVIEW, null, null));
        }
        // A check lists only what would make its upload wait.
        if (!draft.isCheck() || !holds.isEmpty() || mayChangeRates(draft, desired, tallies)) {
            holds.addAll(holds(draft, desired, tallies, payees));
        }
        leases.conclude(draft.lease(), job -> {
            saveFindings(job, draft, tallies, JobContext.UNPLANNED);
            // The preview shows lines of this revision, which may be superseded while the job waits.
            months.pin(job.id(), job.month(), draft.head());
            saveEdits(job, desired.edits().events());
            if (!draft.isCheck()) {
                heldPlans.save(job.id(), new HeldPlan(context, draft.inputs()));
            }
            jobs.setHolds(job.id(), holds, desired.edits().fingerprint(fingerprint.finish()));
            lifecycle.apply(job, JobEvent.HOLD);
        });
    }

    private ChunkCutter cutter(Draft draft, DesiredState desired, PlanWriter.ChunkWriter chunks) {
        return new ChunkCutter(
                draft.month(), draft.job().request().chunkRows(), desired.sameUpTo() == 0, lines.newIds(), chunks);
    }

    private PayeeCheck payeeCheck(Draft draft, DesiredState desired, boolean untilHeld) {
        return new PayeeCheck(draft.month(), desired.targets(), ids -> pool.start(() -> lines.inOrder(ids)), untilHeld);
    }

    /** All that speaks against the change itself. */
    private List<Hold> holds(Draft draft, DesiredState desired, List<CatalogTally> tallies, PayeeCheck payees) {
        List<Hold> holds = new ArrayList<>(farOffMonths.holds(draft));
        holds.addAll(namedMonths.holds(draft, tallies));
        holds.addAll(repeatedFiles.holds(draft.job(), tallies));
        draft.questions().stream()
                .map(question -> question.problem().message(Locale.ENGLISH))
                .distinct()
                .forEach(question -> holds.add(Hold.of(Hold.Cause.UNCONFIRMED_LAYOUT, null, question)));
        holds.addAll(desired.edits().holds());
        holds.addAll(desired.guard().holds(tallies, payees));
        return holds;
    }

    /**
     * No command goes out to a worker before this has committed. {@link PlanScheduler#plan} then hands the job to the saga.
     *
     * @param forced whether the guard would have held the change, had its submitter not approved it in advance
     */
    private void seal(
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
    private void reject(Draft draft, FailureReason reason, Set<String> named) {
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
