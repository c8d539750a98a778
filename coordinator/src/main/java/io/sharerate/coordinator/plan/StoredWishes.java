package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Cursor;
import io.sharerate.coordinator.compare.Stored;
import io.sharerate.coordinator.compare.Target;
import io.sharerate.coordinator.compare.Wanted;
import io.sharerate.coordinator.inheritance.Correction;
import io.sharerate.coordinator.inheritance.Inheritance;
import io.sharerate.coordinator.inheritance.Lineage;
import io.sharerate.coordinator.job.CatalogKey;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.CatalogSources;
import io.sharerate.coordinator.job.Pins;
import io.sharerate.coordinator.saga.LaterChanges;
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
    private final Leases leases;
    private final Pins pins;
    private final LaterChanges laterChanges;
    private final CarryForward carryForward;
    private final Undo undo;
    private final Inheritance inheritance;
    private final CatalogSources sources;

    StoredWishes(
            Bases bases,
            SliceReader slices,
            Leases leases,
            Pins pins,
            LaterChanges laterChanges,
            CarryForward carryForward,
            Undo undo,
            Inheritance inheritance,
            CatalogSources sources) {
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

    Wish delete(Draft draft) {
        return wish(
                draft,
                Catalogs.withRates(draft.sizes()).map(key -> draft.target(key, true, null)),
                targets -> Cursor.empty(),
                0);
    }

    /** Starts from other months, and changes nothing of them but the lines that have ended. */
    Wish carryForward(Draft draft) {
        return wish(draft, carryForward.targets(draft).stream(), targets -> Cursor.empty(), 0);
    }

    /** Wants the splits that the month inherited as it would inherit them today. */
    Wish refresh(Draft draft) {
        List<Lineage> outdated = inheritance.outdatedIn(draft.month());
        bases.pin(outdated, draft.lease());
        Map<CatalogKey, Supplier<Cursor<Wanted>>> wanted = new HashMap<>();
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
    Wish restore(Draft draft) {
        int revision = pinned(draft, 0);
        Slice lost = Slice.lost(draft.month(), revision, draft.head());
        Stream<Target> all = draft.sizes().keySet().stream().map(key -> draft.target(key, true, null));
        return wish(draft, all, targets -> read(lost, targets).map(Wanted::sharing), revision);
    }

    Wish undo(Draft draft) {
        int before = pinned(draft, 1);
        int revision = pinned(draft, 0);
        laterChanges.requireUndoable(draft.month(), revision);
        Undo.Plan plan = undo.plan(draft, revision);
        return wish(draft, plan.targets().stream(), merging(plan.wanted()), before);
    }

    /** A partner's wanted splits, from those of its catalogs that have any. */
    private static Function<List<Target>, Cursor<Wanted>> merging(Map<CatalogKey, Supplier<Cursor<Wanted>>> wanted) {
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

    private Cursor<Stored> read(Slice slice, List<Target> targets) {
        return slices.open(new SliceReader.Query(
                slice,
                targets.get(0).partner(),
                targets.stream().map(Target::right).toList(),
                true,
                null));
    }

    private static Wish wish(
            Draft draft, Stream<Target> targets, Function<List<Target>, Cursor<Wanted>> wanted, int sameUpTo) {
        String only = draft.source().partner();
        return new Wish(
                targets.filter(target -> only == null || only.equals(target.partner()))
                        .toList(),
                () -> wanted,
                sameUpTo,
                false,
                draft.guard(Map.of(), target -> true));
    }
}
