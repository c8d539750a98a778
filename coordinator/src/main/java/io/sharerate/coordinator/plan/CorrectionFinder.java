package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.SortedMerge;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.model.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/**
 * Finds the splits of one catalog that are not as its month would inherit them today, or are behind an edit. That compares
 * each month that it inherits from too, and what is seen of those is remembered. So ask about the end of a chain first.
 */
@Component
class CorrectionFinder {
    private static final int CATALOGS_KEPT = 5_000;
    private static final int CORRECTIONS_KEPT = 20;

    /** Asking whether there are any reads no more, so it passes over most of a rewritten catalog and counts any other. */
    private static final int CORRECTIONS_SEARCHED = 2_000;

    /** @param first if these are all, later months need not compare this one again */
    private record Seen(long count, List<Correction> first, boolean toTheEnd) {
        static final Seen SOME = new Seen(1, List.of(), false);
    }

    private final ConcurrentLruCache<Lineage, AtomicReference<@Nullable Seen>> seen =
            new ConcurrentLruCache<>(CATALOGS_KEPT, lineage -> new AtomicReference<>());
    private final InheritedSplits inheritedSplits;
    private final EditFinder edits;

    CorrectionFinder(InheritedSplits inheritedSplits, EditFinder edits) {
        this.inheritedSplits = inheritedSplits;
        this.edits = edits;
    }

    /** By track. It always compares, so the lineage may be one that never was. */
    Cursor<Correction> corrections(Lineage lineage) {
        return withEdits(lineage, inherited(lineage, ofBase(lineage)), event -> {});
    }

    /** What a refresh of the catalog does about edits. */
    List<EditEvent> editsWritten(Lineage lineage) {
        List<EditEvent> events = new ArrayList<>();
        count(withEdits(lineage, inherited(lineage, ofBase(lineage)), events::add), Long.MAX_VALUE);
        return events;
    }

    boolean isOutdated(Lineage lineage) {
        Seen known = known(lineage);
        return (known != null ? known.count() : count(pending(lineage), CORRECTIONS_SEARCHED)) > 0;
    }

    long count(Lineage lineage) {
        Seen known = known(lineage);
        return known != null && known.toTheEnd() ? known.count() : count(pending(lineage), Long.MAX_VALUE);
    }

    /** About how many splits {@link #isOutdated} would have to compare. */
    long splitsToCompare(Lineage lineage) {
        if (known(lineage) != null) {
            return 0;
        }
        Lineage base = lineage.base();
        return (lineage.hasSeenEarlierJobs() ? 0 : lineage.history().splits())
                + (base == null ? 0 : splitsToCompare(base));
    }

    private @Nullable Seen known(Lineage lineage) {
        return seen.contains(lineage) ? seen.get(lineage).get() : null;
    }

    /** Compares only what is not remembered, and only if an earlier month has moved since this one last read its base. */
    private Cursor<Correction> pending(Lineage lineage) {
        Seen known = known(lineage);
        if (known != null && known.count() == known.first().size()) {
            return Cursor.of(known.first());
        }
        Cursor<Correction> ofBase = ofBase(lineage);
        Correction first = ofBase.next();
        boolean current = first == null && lineage.hasSeenEarlierJobs();
        if (current && !lineage.edited()) {
            return Cursor.empty();
        }
        Cursor<Correction> allOfBase = first == null ? ofBase : SortedMerge.union(Cursor.of(List.of(first)), ofBase);
        return remembering(
                lineage, withEdits(lineage, current ? Cursor.empty() : inherited(lineage, allOfBase), event -> {}));
    }

    private Cursor<Correction> ofBase(Lineage lineage) {
        Lineage base = lineage.base();
        return base == null ? Cursor.empty() : pending(base);
    }

    private Cursor<Correction> inherited(Lineage lineage, Cursor<Correction> ofBase) {
        return lineage.history().inherits() ? inheritedSplits.corrections(lineage, ofBase) : Cursor.empty();
    }

    /** Edits apply to what the month would have without them. One that has no rates of the catalog is behind none. */
    private Cursor<Correction> withEdits(Lineage lineage, Cursor<Correction> inherited, Consumer<EditEvent> written) {
        CatalogKey catalog = lineage.catalog();
        Map<String, StandingEdit> standing =
                !lineage.edited() || lineage.history().splits() == 0
                        ? Map.of()
                        : edits.in(lineage.month(), catalog, lineage.months());
        if (standing.isEmpty()) {
            return inherited;
        }
        Map<String, Split> now = edits.splits(lineage.head(), catalog, standing.keySet(), lineage.month());
        List<Correction> asTheyAre = standing.keySet().stream()
                .map(track -> Correction.none(track, catalog.right(), now.get(track)))
                .sorted(SplitKey::compareKey)
                .toList();
        return SortedMerge.union(inherited, Cursor.of(asTheyAre)).flatMap(split -> {
            Optional<EditEvent> event = Optional.ofNullable(standing.get(split.trackId()))
                    .flatMap(edit -> edit.catchUp(inheritedSplits.withLines(lineage, split.due())));
            Correction edited = event.isPresent() ? split.becoming(event.get().result()) : split;
            if (!edited.changesSplit()) {
                return Cursor.empty();
            }
            event.ifPresent(written);
            return Cursor.of(List.of(edited));
        });
    }

    /** Records what passes through, however far it is read. */
    private Cursor<Correction> remembering(Lineage lineage, Cursor<Correction> corrections) {
        AtomicReference<@Nullable Seen> known = seen.get(lineage);
        return new Cursor<>() {
            private final List<Correction> first = new ArrayList<>();
            private long count;

            @Override
            public @Nullable Correction next() {
                Correction next = corrections.next();
                if (next == null) {
                    known.set(new Seen(count, List.copyOf(first), true));
                } else if (++count <= CORRECTIONS_KEPT) {
                    first.add(next);
                    known.compareAndSet(null, Seen.SOME);
                }
                return next;
            }
        };
    }

    private static long count(Cursor<Correction> corrections, long most) {
        long count = 0;
        while (count < most && corrections.next() != null) {
            count++;
        }
        return count;
    }
}
