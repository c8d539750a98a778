package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.coordinator.compare.ChunkCutter;
import io.sharerate.coordinator.compare.Fingerprint;
import io.sharerate.coordinator.compare.Tally;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.month.Months;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.sheet.Reading;
import io.sharerate.sheet.Report;
import java.io.IOException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Plans one job: finds its change, and then seals the plan, holds it for approval, or rejects it. */
@Component
class Planner {
    private final Months months;
    private final Catalogs catalogs;
    private final Partners partners;
    private final UploadReader files;
    private final UploadWishes uploadWishes;
    private final StoredWishes storedWishes;
    private final PurgePlanner purges;
    private final Pass pass;
    private final PlanStore store;
    private final Verdicts verdicts;

    Planner(
            Months months,
            Catalogs catalogs,
            Partners partners,
            UploadReader files,
            UploadWishes uploadWishes,
            StoredWishes storedWishes,
            PurgePlanner purges,
            Pass pass,
            PlanStore store,
            Verdicts verdicts) {
        this.months = months;
        this.catalogs = catalogs;
        this.partners = partners;
        this.files = files;
        this.uploadWishes = uploadWishes;
        this.storedWishes = storedWishes;
        this.purges = purges;
        this.pass = pass;
        this.store = store;
        this.verdicts = verdicts;
    }

    void plan(Lease lease) throws IOException {
        YearMonth month = lease.job().month();
        int head = months.head(month);
        Draft draft = new Draft(lease, head, catalogs.sizes(month, head), partners.directory());
        try {
            switch (lease.job().kind()) {
                case UPLOAD -> planUpload(draft);
                case UNDO -> plan(draft, storedWishes.undo(draft), null);
                case RESTORE -> plan(draft, storedWishes.restore(draft), null);
                case CARRY_FORWARD -> plan(draft, storedWishes.carryForward(draft), null);
                case DELETE -> plan(draft, storedWishes.delete(draft), null);
                case PURGE -> verdicts.seal(new Verdicts.Findings(draft, null, List.of()), purges.plan(draft));
            }
        } catch (Refusal refusal) {
            verdicts.reject(new Verdicts.Findings(draft, null, List.of()), refusal.reason());
        }
    }

    private void planUpload(Draft draft) throws IOException {
        try (Reading file = files.read(draft.job(), draft.directory())) {
            Report report = file.report();
            if (file.rejected()) {
                String errors = String.format(
                        Locale.ROOT, "The upload has %,d error%s.", report.errors(), report.errors() == 1 ? "" : "s");
                verdicts.reject(new Verdicts.Findings(draft, report, List.of()), errors);
            } else {
                plan(draft, uploadWishes.of(draft, file), report);
            }
        }
    }

    /** Most jobs go ahead, so chunks are written in the first pass. One that has to wait takes a second for its preview. */
    private void plan(Draft draft, Wish wish, @Nullable Report report) {
        String approved = draft.job().approvedFingerprint();
        if (approved != null || !draft.job().request().review()) {
            PlanStore.ChunkWriter chunks = store.chunks(draft);
            ChunkCutter cutter = new ChunkCutter(
                    draft.job().request().chunkRows(), wish.sameUpTo() == 0, store.newLinesIds(), chunks);
            Fingerprint fingerprint = new Fingerprint();
            List<Tally> tallies = pass.run(draft, wish, false, approved == null ? cutter : cutter.andThen(fingerprint));
            cutter.finish();
            JobContext context = chunks.finish();
            if (approved == null
                    ? verdicts.mayPass(draft.job(), wish.guard().holds(tallies))
                    : approved.equals(fingerprint.finish())) {
                verdicts.seal(new Verdicts.Findings(draft, report, tallies), context);
                return;
            }
            verdicts.discardPlan(draft);
        }
        PlanStore.PreviewWriter preview = store.preview(draft.lease());
        Fingerprint fingerprint = new Fingerprint();
        List<Tally> tallies = pass.run(draft, wish, true, preview.andThen(fingerprint));
        preview.finish();
        List<Hold> holds = new ArrayList<>(wish.guard().holds(tallies));
        if (approved != null || draft.job().request().review()) {
            holds.add(0, Hold.of(approved != null ? Hold.Cause.CHANGED_SINCE_APPROVAL : Hold.Cause.REVIEW, null, null));
        }
        verdicts.hold(new Verdicts.Findings(draft, report, tallies), holds, fingerprint.finish());
    }
}
