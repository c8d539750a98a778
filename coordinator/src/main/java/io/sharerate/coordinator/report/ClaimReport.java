package io.sharerate.coordinator.report;

import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.DailyTotals;
import io.sharerate.model.Identifiers;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds the tracks of which all partners together claim too much, or less than in the month before. */
@Component
public class ClaimReport {
    private static final long TRACK_BYTES = 64;
    private static final long CLAIM_BYTES = 500;
    private static final long TRACK_IN_SET_BYTES = 100;
    private static final long SHORTFALL_BYTES = 550;

    private final MonthRepository months;
    private final SplitRepository splits;
    private final LineRepository lines;
    private final ReportCache<Snapshot, OverClaim> overClaims = new ReportCache<>(this::findOverClaims);
    private final ReportCache<SnapshotDiff, Shortfall> shortfalls = new ReportCache<>(this::findShortfalls);

    ClaimReport(MonthRepository months, SplitRepository splits, LineRepository lines) {
        this.months = months;
        this.splits = splits;
        this.lines = lines;
    }

    /** The tracks that would be paid out more than once over. */
    public Page<OverClaim> overClaims(YearMonth month, @Nullable Integer revision, Paging paging) {
        return paging.cut(overClaims.get(months.snapshot(month, revision)));
    }

    /** The tracks that have lost holders or shares since the month before. A month that has published nothing has none. */
    public Page<Shortfall> shortfalls(YearMonth month, @Nullable Integer revision, Paging paging) {
        Snapshot now = months.snapshot(month, revision);
        Snapshot before = months.snapshot(month.minusMonths(1), null);
        return paging.cut(
                now.revision() == 0 || before.revision() == 0
                        ? List.of()
                        : shortfalls.get(new SnapshotDiff(before, now, null)));
    }

    private List<OverClaim> findOverClaims(Snapshot snapshot) {
        List<String> suspects = splits.tracksTotallingOver(snapshot, DailyTotals.percent(DailyTotals.MAX_WHOLE));
        List<OverClaim> found = new ArrayList<>();
        Reservation.keep(TRACK_BYTES * suspects.size());
        splits.forEachTrack(List.of(snapshot), suspects, sides -> {
            List<OverClaim> claims = new TrackClaims(sides.get(0), snapshot.month()).excesses();
            Reservation.keep(CLAIM_BYTES * claims.size());
            found.addAll(claims);
        });
        return found;
    }

    private List<Shortfall> findShortfalls(SnapshotDiff sides) {
        Set<String> suspects = new TreeSet<>(Identifiers::compare);
        sides.differencesInPay(query -> splits.read(query.titles(false)))
                .inBatches(Sql.IN_LIST, pairs -> mayFallShort(pairs, sides.to().month()))
                .forEach(track -> Reservation.keep(suspects.add(track) ? TRACK_IN_SET_BYTES : 0));
        List<Shortfall> found = new ArrayList<>();
        splits.forEachTrack(List.of(sides.from(), sides.to()), List.copyOf(suspects), track -> {
            List<Shortfall> lost = new TrackClaims(track.get(1), sides.to().month())
                    .shortfalls(new TrackClaims(track.get(0), sides.from().month()));
            Reservation.keep(SHORTFALL_BYTES * lost.size());
            found.addAll(lost);
        });
        return found;
    }

    /** A split that pays out all by itself leaves nothing short, so the lines of most changed tracks need not be read. */
    private Cursor<String> mayFallShort(List<Pair<StoredSplit>> pairs, YearMonth month) {
        List<Pair<StoredSplit>> hadHolders =
                pairs.stream().filter(pair -> pair.before() != null).toList();
        Set<Long> whole = lines.wholeThroughout(
                month,
                hadHolders.stream()
                        .flatMap(pair -> Stream.ofNullable(pair.after()))
                        .map(StoredSplit::linesId)
                        .toList());
        return Cursor.of(hadHolders.stream()
                .filter(pair -> {
                    StoredSplit now = pair.after();
                    return now == null || !whole.contains(now.linesId());
                })
                .map(pair -> pair.either().trackId())
                .toList());
    }
}
