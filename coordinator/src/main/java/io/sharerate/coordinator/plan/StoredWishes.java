package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.Cursor;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.StoredSplit;
import io.sharerate.coordinator.intake.LaterChanges;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.CatalogSourceRepository;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.PinRepository;
import io.sharerate.coordinator.store.Slice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What the jobs want whose splits are already stored. */
@Component
class StoredWishes {
    private final Bases bases;
    private final SliceReader slices;
    private final LeaseManager leases;
    private final PinRepository pins;
    private final LaterChanges laterChanges;
    private final CarryForward carryForward;
    private final Undo undo;
    private final Inheritance inheritance;
    private final CatalogSourceRepository sources;

    StoredWishes(
            Bases bases,
            SliceReader slices,
            LeaseManager leases,
            PinRepository pins,
            LaterChanges laterChanges,
            CarryForward carryForward,
            Undo undo,
            Inheritance inheritance,
            CatalogSourceRepository sources) {
        this.bases = bases;
        this.slices = slices;
        this.leases = leases;
        this.pins = pins;
        this.laterChanges = laterChanges;
        this.carryForward = carryForward;
        this.undo = undo;
        this.inheritance = inheritance;
        this.sources = sources;
    }

    DesiredState delete(Draft draft) {
        return wish(
                draft,
                CatalogRepository.withRates(draft.sizes()).map(key -> draft.target(key, true, null)),
                targets -> Cursor.empty(),
                0);
    }

    /** Starts from other months, and changes nothing of them but the lines that have ended. */
    DesiredState carryForward(Draft draft) {
        return wish(draft, carryForward.targets(draft).stream(), targets -> Cursor.empty(), 0);
    }

    /** Wants the splits that the month inherited as it would inherit them today. */
    DesiredState refresh(Draft draft) {
        List<Lineage> outdated = inheritance.outdatedIn(draft.month());
        bases.pin(outdated, draft.lease());
        Map<CatalogKey, Supplier<Cursor<DesiredSplit>>> wanted = new HashMap<>();
        Map<CatalogKey, CatalogSource> read = new HashMap<>();
        for (Lineage lineage : outdated) {
            wanted.put(lineage.catalog(), () -> inheritance.corrections(lineage).map(Correction::wanted));
            read.put(
                    lineage.catalog(),
                    new CatalogSource(CatalogSource.Sent.NONE, lineage.baseMonth(), false, lineage.earlierJobs()));
        }
        leases.fenced(draft.lease(), () -> sources.replace(draft.job().id(), read));
        return wish(draft, wanted.keySet().stream().map(key -> draft.target(key, false, null)), merging(wanted), 0);
    }

    /** Reads only the rows that the revision and the head do not share. */
    DesiredState restore(Draft draft) {
        int revision = pinned(draft, 0);
        Slice lost = Slice.lost(draft.month(), revision, draft.head());
        Stream<CatalogTarget> all = draft.sizes().keySet().stream().map(key -> draft.target(key, true, null));
        return wish(draft, all, targets -> read(lost, targets).map(DesiredSplit::sharing), revision);
    }

    DesiredState undo(Draft draft) {
        int before = pinned(draft, 1);
        int revision = pinned(draft, 0);
        laterChanges.requireUndoable(draft.month(), revision);
        Undo.Plan plan = undo.plan(draft, revision);
        return wish(draft, plan.targets().stream(), merging(plan.wanted()), before);
    }

    /** A partner's wanted splits, from those of its catalogs that have any. */
    private static Function<List<CatalogTarget>, Cursor<DesiredSplit>> merging(
            Map<CatalogKey, Supplier<Cursor<DesiredSplit>>> wanted) {
        return targets -> targets.stream()
                .map(target -> wanted.getOrDefault(new CatalogKey(target.partner(), target.right()), Cursor::empty)
                        .get())
                .reduce(Cursor::over)
                .orElseThrow();
    }

    private int pinned(Draft draft, int revisionsEarlier) {
        int revision = Objects.requireNonNull(draft.source().revision()) - revisionsEarlier;
        leases.fenced(draft.lease(), () -> pins.add(draft.job().id(), draft.month(), revision));
        return revision;
    }

    private Cursor<StoredSplit> read(Slice slice, List<CatalogTarget> targets) {
        return slices.open(new SliceReader.Query(
                slice,
                targets.get(0).partner(),
                targets.stream().map(CatalogTarget::right).toList(),
                true,
                null));
    }

    private static DesiredState wish(
            Draft draft,
            Stream<CatalogTarget> targets,
            Function<List<CatalogTarget>, Cursor<DesiredSplit>> wanted,
            int sameUpTo) {
        String only = draft.source().partner();
        return new DesiredState(
                targets.filter(target -> only == null || only.equals(target.partner()))
                        .toList(),
                () -> wanted,
                sameUpTo,
                false,
                draft.guard(Map.of(), target -> true));
    }
}
