package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.Cursor;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.MergeDiff;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.diff.StoredSplit;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** One pass over a job's change, partner by partner. */
@Component
class Pass {
    /** How many partners' first pages are fetched while an earlier partner is compared. */
    private static final int PARTNERS_AHEAD = 4;

    private record Opened(List<CatalogTarget> targets, List<Cursor<StoredSplit>> present) {}

    private final SliceReader slices;
    private final JdbcClient jdbc;

    Pass(SliceReader slices, JdbcClient jdbc) {
        this.slices = slices;
        this.jdbc = jdbc;
    }

    /** @param titles whether the changes need the titles of the splits as they were */
    List<CatalogTally> run(Draft draft, DesiredState wish, boolean titles, Consumer<SplitChange> changes) {
        if (draft.head() == 0) {
            jdbc.sql("SELECT track_id FROM split WHERE month = ? LIMIT 1")
                    .param(draft.month().toString())
                    .query(String.class)
                    .optional()
                    .ifPresent(track -> {
                        throw leftover(draft, track);
                    });
        }
        Function<List<CatalogTarget>, Cursor<DesiredSplit>> wanted =
                wish.wanted().get();
        Iterator<List<CatalogTarget>> partners = wish.byPartner().iterator();
        Queue<Opened> ahead = new ArrayDeque<>();
        List<CatalogTally> tallies = new ArrayList<>();
        while (partners.hasNext() || !ahead.isEmpty()) {
            while (partners.hasNext() && ahead.size() < PARTNERS_AHEAD) {
                ahead.add(open(draft, wish, partners.next(), titles));
            }
            Opened partner = ahead.remove();
            Cursor<DesiredSplit> wants = wanted.apply(partner.targets());
            Cursor<StoredSplit> present =
                    partner.present().stream().reduce(Cursor::over).orElseGet(Cursor::empty);
            tallies.addAll(MergeDiff.run(partner.targets(), wants, present, changes));
        }
        return tallies;
    }

    private Opened open(Draft draft, DesiredState wish, List<CatalogTarget> targets, boolean titles) {
        String partner = targets.get(0).partner();
        List<RightType> inHead = new ArrayList<>();
        Map<Slice, List<RightType>> inBases = new HashMap<>();
        for (CatalogTarget target : targets) {
            CatalogTarget.Base base = target.base();
            (base == null
                            ? inHead
                            : inBases.computeIfAbsent(
                                    Slice.revision(base.month(), base.revision()), slice -> new ArrayList<>()))
                    .add(target.right());
        }
        List<Cursor<StoredSplit>> cursors = new ArrayList<>();
        if (draft.head() > 0 && !inHead.isEmpty()) {
            Slice head = Slice.gained(draft.month(), wish.sameUpTo(), draft.head());
            cursors.add(slices.open(new SliceReader.Query(head, partner, inHead, titles, null))
                    .map(split -> {
                        if (split.addedIn() > draft.head() || split.removedIn() != MonthRepository.NOT_REMOVED) {
                            throw leftover(draft, split.trackId());
                        }
                        return split;
                    }));
        }
        YearMonth carryTo =
                wish.carries() || targets.stream().anyMatch(target -> !target.whole()) ? draft.month() : null;
        inBases.forEach((base, rights) ->
                cursors.add(slices.open(new SliceReader.Query(base, partner, rights, titles, carryTo))));
        return new Opened(targets, cursors);
    }

    private static IllegalStateException leftover(Draft draft, String trackId) {
        return new IllegalStateException("The track " + trackId + " has a row above revision " + draft.head()
                + ", the head of " + draft.month() + ", that no job owns. It would appear with the next revision.");
    }
}
