package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.intake.EditReader;
import io.sharerate.coordinator.intake.UploadReader;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.MemoryBudget;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.SplitPrefetcher;
import io.sharerate.model.JobKind;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.read.Reading;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Plans one job: works out its desired state, by its kind and from its files, and hands that to {@link ChangePlanner}. */
@Component
class Planner {
    /** The pages of stored splits, the sets of lines written so far and the chunks that are in hand while any change is found. */
    private static final long COMPARING_BYTES = 48L << 20;

    private final MemoryBudget budget;
    private final UploadReader files;
    private final UploadStateBuilder uploadStates;
    private final StoredStateBuilder storedStates;
    private final EditReader typedLines;
    private final EditStateBuilder editStates;
    private final EditOverlay standingEdits;
    private final PurgePlanner purges;
    private final PlanInputs inputs;
    private final MonthRepository months;
    private final CatalogRepository catalogs;
    private final SplitPrefetcher prefetcher;
    private final PartnerRepository partners;
    private final LeaseManager leases;
    private final ChangePlanner changes;
    private final PlanOutcomes outcomes;

    Planner(
            MemoryBudget budget,
            UploadReader files,
            UploadStateBuilder uploadStates,
            StoredStateBuilder storedStates,
            EditReader typedLines,
            EditStateBuilder editStates,
            EditOverlay standingEdits,
            PurgePlanner purges,
            PlanInputs inputs,
            MonthRepository months,
            CatalogRepository catalogs,
            SplitPrefetcher prefetcher,
            PartnerRepository partners,
            LeaseManager leases,
            ChangePlanner changes,
            PlanOutcomes outcomes) {
        this.budget = budget;
        this.files = files;
        this.uploadStates = uploadStates;
        this.storedStates = storedStates;
        this.typedLines = typedLines;
        this.editStates = editStates;
        this.standingEdits = standingEdits;
        this.purges = purges;
        this.inputs = inputs;
        this.months = months;
        this.catalogs = catalogs;
        this.prefetcher = prefetcher;
        this.partners = partners;
        this.leases = leases;
        this.changes = changes;
        this.outcomes = outcomes;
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
        if (outcomes.sealHeldPlan(draft)) {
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
                case END_EDIT -> changes.plan(draft, editStates.build(draft, null));
                case UNDO -> changes.plan(draft, standingEdits.overUndo(draft, storedStates.undo(draft)));
                case RESTORE -> changes.plan(draft, storedStates.restore(draft));
                case CARRY_FORWARD ->
                    changes.plan(draft, standingEdits.overPartners(draft, storedStates.carryForward(draft)));
                case DELETE -> changes.plan(draft, storedStates.delete(draft));
                case REFRESH -> changes.plan(draft, standingEdits.overRefresh(draft, storedStates.refresh(draft)));
                case PURGE -> outcomes.seal(draft, List.of(), List.of(), purges.plan(draft), false);
            }
        } catch (RefusedException refusal) {
            outcomes.reject(draft, FailureReason.of(refusal), Set.of());
        }
    }

    private void planUpload(Draft draft, MemoryGate gate) throws IOException {
        try (Reading file = files.read(draft.job(), draft.directory(), draft::sendsChanges, gate)) {
            Report report = file.report();
            if (file.rejected()) {
                FailureReason errors = FailureReason.of(FailureCode.UPLOAD_ERRORS, report.errors());
                outcomes.reject(draft.with(report), errors, file.named().keySet());
            } else {
                changes.plan(draft.with(report), standingEdits.overPartners(draft, uploadStates.build(draft, file)));
            }
        }
    }

    private void planEdit(Draft draft, MemoryGate gate) throws IOException {
        try (Reading typed = typedLines.read(draft.job(), draft.directory(), gate)) {
            // Nobody has a layout to confirm.
            Draft checked = draft.with(typed.report().asking(List.of()));
            if (typed.rejected()) {
                outcomes.reject(checked, FailureReason.of(FailureCode.LINE_ERRORS), Set.of());
            } else {
                changes.plan(
                        checked, editStates.build(draft, typed.splits().next().split()));
            }
        }
    }
}
