package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.ChunkCutter;
import io.sharerate.coordinator.diff.Fingerprint;
import io.sharerate.coordinator.diff.PayeeCheck;
import io.sharerate.coordinator.diff.PreviewCutter;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.job.Approval;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.StatementPool;
import io.sharerate.sheet.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Compares a desired state with the stored splits, writes the chunks, and decides whether the job goes ahead or waits. */
@Component
class ChangePlanner {
    /** Ends a comparison whose outcome is known. */
    private static final class SureToWait extends RuntimeException {}

    private final RepeatedFileCheck repeatedFiles;
    private final FarOffMonthCheck farOffMonths;
    private final NamedMonthCheck namedMonths;
    private final PlanWriter writer;
    private final StatementPool pool;
    private final SplitComparer comparer;
    private final LineRepository lines;
    private final SettingsRepository settings;
    private final LeaseManager leases;
    private final PlanOutcomes outcomes;

    ChangePlanner(
            RepeatedFileCheck repeatedFiles,
            FarOffMonthCheck farOffMonths,
            NamedMonthCheck namedMonths,
            PlanWriter writer,
            StatementPool pool,
            SplitComparer comparer,
            LineRepository lines,
            SettingsRepository settings,
            LeaseManager leases,
            PlanOutcomes outcomes) {
        this.repeatedFiles = repeatedFiles;
        this.farOffMonths = farOffMonths;
        this.namedMonths = namedMonths;
        this.writer = writer;
        this.pool = pool;
        this.comparer = comparer;
        this.lines = lines;
        this.settings = settings;
        this.leases = leases;
        this.outcomes = outcomes;
    }

    /** Most jobs go ahead, so the first comparison writes no preview. A job that has to wait is compared again. */
    void plan(Draft draft, DesiredState desired) {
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
        outcomes.seal(draft, tallies, edits.events(), context, approval == Approval.FORCED);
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
        outcomes.hold(
                draft,
                tallies,
                desired.edits().events(),
                context,
                holds,
                desired.edits().fingerprint(fingerprint.finish()));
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
}
