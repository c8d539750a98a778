package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Cursor;
import io.sharerate.coordinator.compare.Stored;
import io.sharerate.coordinator.compare.Target;
import io.sharerate.coordinator.compare.Wanted;
import io.sharerate.coordinator.job.Pins;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.saga.LaterChanges;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the jobs want whose splits are already stored. */
@Component
class StoredWishes {
    private final Catalogs catalogs;
    private final Bases bases;
    private final SliceReader slices;
    private final Leases leases;
    private final Pins pins;
    private final LaterChanges laterChanges;

    StoredWishes(
            Catalogs catalogs, Bases bases, SliceReader slices, Leases leases, Pins pins, LaterChanges laterChanges) {
        this.catalogs = catalogs;
        this.bases = bases;
        this.slices = slices;
        this.leases = leases;
        this.pins = pins;
        this.laterChanges = laterChanges;
    }

    Wish delete(Draft draft) {
        return wish(
                draft,
                Catalogs.withRates(draft.sizes()).map(key -> draft.target(key, true, null)),
                targets -> Cursor.empty(),
                0);
    }

    /** Starts from the other month, and changes nothing of it but the lines that have ended. */
    Wish carryForward(Draft draft) {
        Stream<Target> lacking =
                bases.in(Objects.requireNonNull(draft.source().from()), draft.lease()).entrySet().stream()
                        .map(base -> draft.target(base.getKey(), false, base.getValue()))
                        .filter(target -> target.headSplits() == 0)
                        .filter(target -> draft.source().partner() != null
                                || isActive(draft.directory().find(target.partner())));
        return wish(draft, lacking, targets -> Cursor.empty(), 0);
    }

    /** Reads only the rows that the revision and the head do not share. */
    Wish restore(Draft draft) {
        int revision = pinned(draft, 0);
        Slice lost = Slice.lost(draft.month(), revision, draft.head());
        Stream<Target> all = draft.sizes().keySet().stream().map(key -> draft.target(key, true, null));
        return wish(draft, all, targets -> read(lost, targets).map(Wanted::sharing), revision);
    }

    /** Wants back what the revision removed, and gone what else it added. */
    Wish undo(Draft draft) {
        int before = pinned(draft, 1);
        int revision = pinned(draft, 0);
        laterChanges.requireUndoable(draft.month(), revision);
        Slice removed = Slice.lost(draft.month(), before, revision);
        Slice added = Slice.addedIn(draft.month(), revision);
        Stream<Target> touched =
                catalogs.changedIn(draft.month(), revision).stream().map(key -> draft.target(key, false, null));
        return wish(
                draft,
                touched,
                targets -> read(removed, targets)
                        .map(Wanted::sharing)
                        .over(read(added, targets).map(Wanted::removing)),
                before);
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

    private static boolean isActive(@Nullable Partner partner) {
        return partner == null || partner.active();
    }
}
