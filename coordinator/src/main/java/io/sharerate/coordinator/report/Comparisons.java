package io.sharerate.coordinator.report;

import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Compares any two revisions, of one month or of two. */
@Component
public class Comparisons {
    /** What is compared. {@code partner} is a code, or null for all. */
    public record Sides(
            Snapshot from, Snapshot to, @Nullable String partner) {}

    /** The counts are of all splits that differ; {@code items} is one page of them. */
    public record ByTrack(
            Snapshot from, Snapshot to, long added, long changed, long removed, long total, List<Difference> items) {}

    /** One page of the holders for whom something differs. */
    public record ByHolder(Snapshot from, Snapshot to, long total, List<HolderChange> items) {}

    private final Snapshots snapshots;
    private final StoredSplits splits;
    private final PartnerRepository partners;

    Comparisons(Snapshots snapshots, StoredSplits splits, PartnerRepository partners) {
        this.snapshots = snapshots;
        this.splits = splits;
        this.partners = partners;
    }

    /** Each side is written {@code 2026-03} for the head, or {@code 2026-03@2}. */
    public Sides sides(String from, String to, @Nullable String partner) {
        return new Sides(snapshots.parse(from), snapshots.parse(to), partners.codeOf(partner));
    }

    public ByTrack byTrack(Sides sides, Paging paging) {
        Differences differences = differences(sides);
        Map<Difference.Kind, Long> counts = new EnumMap<>(Difference.Kind.class);
        List<Pair<SplitRow>> page = new ArrayList<>();
        long total = 0;
        for (Pair<SplitRow> pair = differences.next(); pair != null; pair = differences.next()) {
            counts.merge(pair.kind(), 1L, Long::sum);
            if (total++ >= paging.skip() && page.size() < paging.take()) {
                page.add(pair);
            }
        }
        return new ByTrack(
                sides.from(),
                sides.to(),
                counts.getOrDefault(Difference.Kind.ADDED, 0L),
                counts.getOrDefault(Difference.Kind.CHANGED, 0L),
                counts.getOrDefault(Difference.Kind.REMOVED, 0L),
                total,
                differences.withLines(page).stream().map(Difference::of).toList());
    }

    public ByHolder byHolder(Sides sides, Paging paging) {
        Page<HolderChange> page = paging.cut(holderChanges(sides));
        return new ByHolder(sides.from(), sides.to(), page.total(), page.items());
    }

    List<HolderChange> holderChanges(Sides sides) {
        HolderTally tally = new HolderTally(sides.from().month(), sides.to().month());
        Differences.inPay(splits, sides).allWithLines().forEachRemaining(tally::add);
        return tally.changes();
    }

    /** Every difference, read a batch at a time. */
    Iterable<Pair<Split>> withLines(Sides sides) {
        return () -> differences(sides).allWithLines();
    }

    /** The same for one catalog. */
    public Iterator<Pair<Split>> ofCatalog(Snapshot from, Snapshot to, String partner, RightType right) {
        return differences(new Sides(from, to, partner)).ofRight(right).allWithLines();
    }

    private Differences differences(Sides sides) {
        return new Differences(splits, sides.from(), sides.to(), sides.partner());
    }
}
