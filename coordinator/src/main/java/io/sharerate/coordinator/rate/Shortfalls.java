package io.sharerate.coordinator.rate;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** The report of tracks that have lost holders or shares since the month before, whichever partner they are with. */
@Component
public class Shortfalls {
    private static final int REPORTS_KEPT = 3;

    private final Snapshots snapshots;
    private final StoredSplits splits;
    private final ConcurrentLruCache<Comparisons.Sides, List<Shortfall>> reports =
            new ConcurrentLruCache<>(REPORTS_KEPT, this::find);

    Shortfalls(Snapshots snapshots, StoredSplits splits) {
        this.snapshots = snapshots;
        this.splits = splits;
    }

    /** By track. A month that has published nothing has none. */
    public Page<Shortfall> list(YearMonth month, @Nullable Integer revision, Paging paging) {
        Snapshot now = snapshots.of(month, revision);
        Snapshot before = snapshots.of(month.minusMonths(1), null);
        return paging.cut(
                now.revision() == 0 || before.revision() == 0
                        ? List.of()
                        : reports.get(new Comparisons.Sides(before, now, null)));
    }

    private List<Shortfall> find(Comparisons.Sides sides) {
        Set<String> suspects = new TreeSet<>(Identifiers::compare);
        Differences differences = Differences.inPay(splits, sides);
        for (Pair<SplitRow> pair = differences.next(); pair != null; pair = differences.next()) {
            if (pair.before() != null) {
                suspects.add(pair.either().trackId());
            }
        }
        List<Shortfall> found = new ArrayList<>();
        for (List<String> tracks : Sql.inLists(List.copyOf(suspects))) {
            Map<String, List<Split>> before = byTrack(sides.from(), tracks);
            Map<String, List<Split>> now = byTrack(sides.to(), tracks);
            for (String track : tracks) {
                found.addAll(new Claims(
                                now.getOrDefault(track, List.of()), sides.to().month())
                        .shortfalls(new Claims(
                                before.getOrDefault(track, List.of()),
                                sides.from().month())));
            }
        }
        snapshots.requireWhole(sides.from());
        snapshots.requireWhole(sides.to());
        return found;
    }

    private Map<String, List<Split>> byTrack(Snapshot snapshot, List<String> tracks) {
        return splits.ofTracks(snapshot, tracks).stream().collect(Collectors.groupingBy(Split::trackId));
    }
}
