package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.MergeDiff;
import io.sharerate.coordinator.diff.SortedMerge;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.PackedSplits;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.RightType;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Reads the stored splits that a job's desired state is about, and merges the two. */
@Component
class SplitComparer {
    /** How many groups' first pages are fetched while an earlier group of partners is compared. */
    private static final int GROUPS_AHEAD = 4;

    /** Partners are read together until they have so many splits. */
    private static final int SPLITS_TOGETHER = 2_000;

    private record OpenPartner(List<CatalogTarget> targets, Cursor<StoredSplit> stored) {}

    private final SplitRepository splitRows;

    SplitComparer(SplitRepository splitRows) {
        this.splitRows = splitRows;
    }

    /** Compares the desired state with the stored splits, partner by partner, and passes each change on. */
    List<CatalogTally> compare(Draft draft, DesiredState desired, Consumer<SplitChange> changes) {
        if (draft.head() == 0 && !draft.isCheck()) {
            splitRows.anyTrack(draft.month()).ifPresent(track -> {
                throw leftover(draft, track);
            });
        }
        Function<List<CatalogTarget>, Cursor<DesiredSplit>> wanted =
                desired.wanted().get();
        Iterator<List<List<CatalogTarget>>> unopened =
                groups(desired.byPartner()).iterator();
        Queue<List<OpenPartner>> ahead = new ArrayDeque<>();
        List<CatalogTally> tallies = new ArrayList<>();
        while (unopened.hasNext() || !ahead.isEmpty()) {
            while (unopened.hasNext() && ahead.size() < GROUPS_AHEAD) {
                SharedSplitReads reads = new SharedSplitReads();
                ahead.add(unopened.next().stream()
                        .map(targets -> new OpenPartner(targets, readStored(draft, desired, targets, reads)))
                        .toList());
                reads.start(splitRows);
            }
            for (OpenPartner partner : ahead.remove()) {
                tallies.addAll(
                        MergeDiff.run(partner.targets(), wanted.apply(partner.targets()), partner.stored(), changes));
            }
        }
        return tallies;
    }

    private static List<List<List<CatalogTarget>>> groups(Collection<List<CatalogTarget>> partners) {
        List<List<List<CatalogTarget>>> groups = new ArrayList<>();
        List<List<CatalogTarget>> open = new ArrayList<>();
        long splits = 0;
        for (List<CatalogTarget> targets : partners) {
            long own = targets.stream().mapToLong(CatalogTarget::splitsBefore).sum();
            if (open.isEmpty() || open.size() == Sql.IN_LIST || splits + own > SPLITS_TOGETHER) {
                open = new ArrayList<>();
                groups.add(open);
                splits = 0;
            }
            open.add(targets);
            splits += own;
        }
        return groups;
    }

    /** One partner's splits, without titles: each catalog's from its base if it has one, and else from the head. */
    private static Cursor<StoredSplit> readStored(
            Draft draft, DesiredState desired, List<CatalogTarget> targets, SharedSplitReads reads) {
        String partner = targets.get(0).partner();
        List<RightType> inHead = new ArrayList<>();
        Map<Snapshot, List<RightType>> inBases = new HashMap<>();
        for (CatalogTarget target : targets) {
            CatalogTarget.Base base = target.base();
            List<RightType> rights =
                    base == null ? inHead : inBases.computeIfAbsent(base.snapshot(), unseen -> new ArrayList<>());
            rights.add(target.right());
        }
        Map<Snapshot, PackedSplits> prefetched = draft.prefetched().join();
        PackedSplits packedHead = prefetched.get(new Snapshot(draft.month(), draft.head()));
        List<Cursor<StoredSplit>> cursors = new ArrayList<>();
        if (packedHead != null && desired.sameUpTo() == 0) {
            cursors.add(packedHead.read(partner, inHead));
        } else if (draft.head() > 0 && !inHead.isEmpty()) {
            // Beside a check, the rows above the head are those of the job that holds the month.
            Slice head = draft.isCheck()
                    ? Slice.of(new Snapshot(draft.month(), draft.head()))
                    : Slice.gained(draft.month(), desired.sameUpTo(), draft.head());
            cursors.add(reads.add(partner, head, inHead, null).map(split -> {
                if (!draft.isCheck()
                        && (split.addedIn() > draft.head() || split.removedIn() != MonthRepository.NOT_REMOVED)) {
                    throw leftover(draft, split.trackId());
                }
                return split;
            }));
        }
        YearMonth carriedTo =
                desired.carries() || targets.stream().anyMatch(target -> !target.whole()) ? draft.month() : null;
        inBases.forEach((base, rights) -> {
            PackedSplits packed = carriedTo == null ? prefetched.get(base) : null;
            cursors.add(
                    packed != null
                            ? packed.read(partner, rights)
                            : reads.add(partner, Slice.of(base), rights, carriedTo));
        });
        return cursors.stream().reduce(SortedMerge::union).orElseGet(Cursor::empty);
    }

    private static IllegalStateException leftover(Draft draft, String trackId) {
        return new IllegalStateException("The track " + trackId + " has a row above revision " + draft.head()
                + ", the head of " + draft.month() + ", that no job owns. It would appear with the next revision.");
    }
}
