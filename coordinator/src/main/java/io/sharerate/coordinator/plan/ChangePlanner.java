package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.diff.ChunkCutter;
import io.sharerate.coordinator.diff.Fingerprint;
import io.sharerate.coordinator.diff.PayeeCheck;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns what a job wants into a sealed plan, or into a preview that waits for approval. */
@Component
class ChangePlanner {
    private final Pass pass;
    private final PlanStore store;
    private final Verdicts verdicts;
    private final SettingsRepository settings;
    private final RepeatedFiles repeatedFiles;
    private final LineRepository lines;
    private final Background background;

    ChangePlanner(
            Pass pass,
            PlanStore store,
            Verdicts verdicts,
            SettingsRepository settings,
            RepeatedFiles repeatedFiles,
            LineRepository lines,
            Background background) {
        this.pass = pass;
        this.store = store;
        this.verdicts = verdicts;
        this.settings = settings;
        this.repeatedFiles = repeatedFiles;
        this.lines = lines;
        this.background = background;
    }

    /** Most jobs go ahead, so chunks are written in the first pass. One that has to wait takes a second for its preview. */
    void plan(Draft draft, DesiredState wish, @Nullable Report report) {
        Job job = draft.job();
        boolean goesAhead = (job.approvedFingerprint() != null || !job.request().review()) && seal(draft, wish, report);
        if (!goesAhead) {
            hold(draft, wish, report);
        }
    }

    /** Writes the chunks and seals them, or discards them and answers false if the job has to wait. */
    private boolean seal(Draft draft, DesiredState wish, @Nullable Report report) {
        Job job = draft.job();
        String approved = job.approvedFingerprint();
        PlanStore.ChunkWriter chunks = store.chunks(draft);
        ChunkCutter cutter = new ChunkCutter(
                draft.month(), job.request().chunkRows(), wish.sameUpTo() == 0, store.newLinesIds(), chunks);
        Fingerprint fingerprint = new Fingerprint();
        PayeeCheck payees = payeeCheck(draft, wish, true);
        List<CatalogTally> tallies =
                pass.run(draft, wish, false, cutter.andThen(approved == null ? payees : fingerprint));
        cutter.finish();
        payees.finish();
        JobContext context = chunks.finish();
        Findings findings = new Findings(draft, report, tallies);
        List<Hold> holds = approved == null ? holds(findings, wish, payees) : List.of();
        boolean clear = approved == null ? holds.isEmpty() : approved.equals(fingerprint.finish());
        // Cells that were not read may hold the very change that the job seems to lack.
        boolean idle = tallies.stream().noneMatch(CatalogTally::changesRates)
                && (approved != null || questions(findings).noneMatch(Question::concernsUnreadCells));
        if (clear || idle) {
            verdicts.seal(findings, context);
            return true;
        }
        if (approved == null && isForced(job) && holds.stream().allMatch(Hold::yieldsToForce)) {
            verdicts.sealForced(findings, context);
            return true;
        }
        store.discard(draft.lease());
        return false;
    }

    private void hold(Draft draft, DesiredState wish, @Nullable Report report) {
        PlanStore.PreviewWriter preview = store.preview(draft.lease());
        Fingerprint fingerprint = new Fingerprint();
        PayeeCheck payees = payeeCheck(draft, wish, false);
        List<CatalogTally> tallies =
                pass.run(draft, wish, true, preview.andThen(fingerprint).andThen(payees));
        preview.finish();
        payees.finish();
        Findings findings = new Findings(draft, report, tallies);
        List<Hold> holds = new ArrayList<>();
        if (draft.job().approvedFingerprint() != null) {
            holds.add(Hold.of(Hold.Cause.CHANGED_SINCE_APPROVAL, null, null));
        } else if (draft.job().request().review()) {
            holds.add(Hold.of(Hold.Cause.REVIEW, null, null));
        }
        holds.addAll(holds(findings, wish, payees));
        verdicts.hold(findings, holds, fingerprint.finish());
    }

    private static Stream<Question> questions(Findings findings) {
        return Stream.ofNullable(findings.report()).flatMap(report -> report.questions().stream());
    }

    /** All that speaks against the change itself. */
    private List<Hold> holds(Findings findings, DesiredState wish, PayeeCheck payees) {
        List<Hold> holds = new ArrayList<>(repeatedFiles.holds(findings.draft().job(), findings.tallies()));
        questions(findings)
                .map(question -> question.problem().message(Locale.ENGLISH))
                .distinct()
                .forEach(question -> holds.add(Hold.of(Hold.Cause.UNCONFIRMED_LAYOUT, null, question)));
        holds.addAll(wish.guard().holds(findings.tallies(), payees));
        return holds;
    }

    private PayeeCheck payeeCheck(Draft draft, DesiredState wish, boolean untilHeld) {
        return new PayeeCheck(draft.month(), wish.targets(), ids -> background.start(() -> lines.byId(ids)), untilHeld);
    }

    /** {@code force} is its submitter's approval, so it counts only where a submitter may approve. */
    private boolean isForced(Job job) {
        return job.request().force() && !settings.get().separateApprover();
    }
}
