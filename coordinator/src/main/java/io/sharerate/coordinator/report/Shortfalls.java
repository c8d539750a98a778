package io.sharerate.coordinator.report;

import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Identifiers;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The report of tracks that have lost holders or shares since the month before, whichever partner they are with. */
@Component
public class Shortfalls {
    private static final long TRACK_BYTES = 100;
    private static final long SHORTFALL_BYTES = 400;

    private final MonthRepository months;
    private final SplitRepository splits;
    private final ReportCache<SnapshotDiff, Shortfall> reports = new ReportCache<>(this::find);

    Shortfalls(MonthRepository months, SplitRepository splits) {
        this.months = months;
        this.splits = splits;
    }

    /** By track. A month that has published nothing has none. */
    public Page<Shortfall> list(YearMonth month, @Nullable Integer revision, Paging paging) {
        Snapshot now = months.snapshot(month, revision);
        Snapshot before = months.snapshot(month.minusMonths(1), null);
        return paging.cut(
                now.revision() == 0 || before.revision() == 0
                        ? List.of()
                        : reports.get(new SnapshotDiff(before, now, null)));
    }

    private List<Shortfall> find(SnapshotDiff sides) {
        Set<String> suspects = new TreeSet<>(Identifiers::compare);
        Cursor<Pair<StoredSplit>> differences = sides.differencesInPay(splits::read);
        for (Pair<StoredSplit> pair = differences.next(); pair != null; pair = differences.next()) {
            if (pair.before() != null && suspects.add(pair.either().trackId())) {
                Reservation.keep(TRACK_BYTES);
            }
        }
        List<Shortfall> found = new ArrayList<>();
        splits.forEachTrack(List.of(sides.from(), sides.to()), List.copyOf(suspects), track -> {
            List<Shortfall> lost = new Claims(track.get(1), sides.to().month())
                    .shortfalls(new Claims(track.get(0), sides.from().month()));
            Reservation.keep(SHORTFALL_BYTES * lost.size());
            found.addAll(lost);
        });
        return found;
    }
}
