package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.model.DailyTotals;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The report of tracks that would be paid out more than once over. */
@Component
public class OverClaims {
    private static final long TRACK_BYTES = 64;
    private static final long CLAIM_BYTES = 350;

    private final MonthRepository months;
    private final SplitRepository splits;
    private final ReportCache<Snapshot, OverClaim> reports;

    OverClaims(MonthRepository months, SplitRepository splits) {
        this.months = months;
        this.splits = splits;
        this.reports = new ReportCache<>(this::find);
    }

    /** By track. */
    public Page<OverClaim> list(YearMonth month, @Nullable Integer revision, Paging paging) {
        return paging.cut(reports.get(months.snapshot(month, revision)));
    }

    private List<OverClaim> find(Snapshot snapshot) {
        List<String> suspects = splits.tracksTotallingOver(snapshot, DailyTotals.percent(DailyTotals.MAX_WHOLE));
        List<OverClaim> found = new ArrayList<>();
        Reservation.keep(TRACK_BYTES * suspects.size());
        splits.forEachTrack(List.of(snapshot), suspects, sides -> {
            List<OverClaim> claims = new Claims(sides.get(0), snapshot.month()).excesses();
            Reservation.keep(CLAIM_BYTES * claims.size());
            found.addAll(claims);
        });
        return found;
    }
}
