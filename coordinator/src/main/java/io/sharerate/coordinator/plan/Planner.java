package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.intake.UploadReader;
import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.request.MemoryBudget;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.JobKind;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.read.Reading;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** Plans one job: finds its change, and then seals the plan, holds it for approval, or rejects it. */
@Component
class Planner {
    /** The pages of stored splits and the chunks that are in hand while any change is found. */
    private static final long COMPARING_BYTES = 32L << 20;

    private final MemoryBudget budget;
    private final UploadReader files;
    private final UploadWishes uploadWishes;
    private final StoredWishes storedWishes;
    private final PurgePlanner purges;
    private final Verdicts verdicts;
    private final Drafts drafts;
    private final ChangePlanner changes;

    Planner(
            MemoryBudget budget,
            UploadReader files,
            UploadWishes uploadWishes,
            StoredWishes storedWishes,
            PurgePlanner purges,
            Verdicts verdicts,
            Drafts drafts,
            ChangePlanner changes) {
        this.budget = budget;
        this.files = files;
        this.uploadWishes = uploadWishes;
        this.storedWishes = storedWishes;
        this.purges = purges;
        this.verdicts = verdicts;
        this.drafts = drafts;
        this.changes = changes;
    }

    void plan(Lease lease) throws IOException {
        Draft draft = drafts.open(lease);
        try (MemoryBudget.JobShare memory = budget.forJob(lease.job().id())) {
            if (lease.job().kind() != JobKind.UPLOAD) {
                memory.reserve(COMPARING_BYTES);
            }
            switch (lease.job().kind()) {
                case UPLOAD -> planUpload(draft, bytes -> memory.reserve(COMPARING_BYTES + bytes));
                case UNDO -> changes.plan(draft, storedWishes.undo(draft), null);
                case RESTORE -> changes.plan(draft, storedWishes.restore(draft), null);
                case CARRY_FORWARD -> changes.plan(draft, storedWishes.carryForward(draft), null);
                case DELETE -> changes.plan(draft, storedWishes.delete(draft), null);
                case REFRESH -> changes.plan(draft, storedWishes.refresh(draft), null);
                case PURGE -> verdicts.seal(new Findings(draft, null, List.of()), purges.plan(draft));
            }
        } catch (RefusedException refusal) {
            verdicts.reject(new Findings(draft, null, List.of()), refusal.reason());
        }
    }

    private void planUpload(Draft draft, MemoryGate gate) throws IOException {
        try (Reading file = files.read(draft.job(), draft.directory(), draft::sendsChanges, gate)) {
            Report report = file.report();
            if (file.rejected()) {
                String errors = String.format(
                        Locale.ROOT, "The upload has %,d error%s.", report.errors(), report.errors() == 1 ? "" : "s");
                verdicts.reject(new Findings(draft, report, List.of()), errors);
            } else {
                changes.plan(draft, uploadWishes.of(draft, file), report);
            }
        }
    }
}
