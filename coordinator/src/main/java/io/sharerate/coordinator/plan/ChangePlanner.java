package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.ChunkCutter;
import io.sharerate.coordinator.compare.Fingerprint;
import io.sharerate.coordinator.compare.Tally;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.setting.SettingsStore;
import io.sharerate.sheet.Report;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns what a job wants into a sealed plan, or into a preview that waits for approval. */
@Component
class ChangePlanner {
    private final Pass pass;
    private final PlanStore store;
    private final Verdicts verdicts;
    private final SettingsStore settings;

    ChangePlanner(Pass pass, PlanStore store, Verdicts verdicts, SettingsStore settings) {
        this.pass = pass;
        this.store = store;
        this.verdicts = verdicts;
        this.settings = settings;
    }

    /** Most jobs go ahead, so chunks are written in the first pass. One that has to wait takes a second for its preview. */
    void plan(Draft draft, Wish wish, @Nullable Report report) {
        String approved = draft.job().approvedFingerprint();
        if (approved != null || !draft.job().request().review()) {
            PlanStore.ChunkWriter chunks = store.chunks(draft);
            ChunkCutter cutter = new ChunkCutter(
                    draft.month(),
                    draft.job().request().chunkRows(),
                    wish.sameUpTo() == 0,
                    store.newLinesIds(),
                    chunks);
            Fingerprint fingerprint = new Fingerprint();
            List<Tally> tallies = pass.run(draft, wish, false, approved == null ? cutter : cutter.andThen(fingerprint));
            cutter.finish();
            JobContext context = chunks.finish();
            Findings findings = new Findings(draft, report, tallies);
            if (approved == null ? wish.guard().holds(tallies).isEmpty() : approved.equals(fingerprint.finish())) {
                verdicts.seal(findings, context);
                return;
            }
            if (approved == null && isForced(draft.job())) {
                verdicts.sealForced(findings, context);
                return;
            }
            store.discard(draft.lease());
        }
        PlanStore.PreviewWriter preview = store.preview(draft.lease());
        Fingerprint fingerprint = new Fingerprint();
        List<Tally> tallies = pass.run(draft, wish, true, preview.andThen(fingerprint));
        preview.finish();
        List<Hold> holds = new ArrayList<>(wish.guard().holds(tallies));
        if (approved != null || draft.job().request().review()) {
            holds.add(0, Hold.of(approved != null ? Hold.Cause.CHANGED_SINCE_APPROVAL : Hold.Cause.REVIEW, null, null));
        }
        verdicts.hold(new Findings(draft, report, tallies), holds, fingerprint.finish());
    }

    /** {@code force} is its submitter's approval, so it counts only where a submitter may approve. */
    private boolean isForced(Job job) {
        return job.request().force() && !settings.get().separateApprover();
    }
}
