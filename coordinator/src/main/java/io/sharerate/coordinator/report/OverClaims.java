package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Reservation;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The report of tracks that would be paid out more than once over. */
@Component
public class OverClaims {
    private static final long TRACK_BYTES = 64;
    private static final long CLAIM_BYTES = 350;

    // Ignoring dates can only raise a total, so these are all the tracks worth a look day by day.
    private static final String SUSPECTS = """
            SELECT s.track_id
            FROM split s FORCE INDEX (by_track) STRAIGHT_JOIN line l ON l.lines_id = s.lines_id
            WHERE\s""" + Snapshot.SPLITS + """

            GROUP BY s.track_id
            HAVING GREATEST(SUM(IF(s.right_type IN ('ALL', 'COPYRIGHT'), l.share, 0)),
                            SUM(IF(s.right_type IN ('ALL', 'MASTER'), l.share, 0)),
                            SUM(IF(s.right_type IN ('ALL', 'PERFORMER'), l.share, 0))) > :most
            ORDER BY s.track_id
            """;

    private final JdbcClient jdbc;
    private final Snapshots snapshots;
    private final StoredSplits splits;
    private final ReportCache<Snapshot, OverClaim> reports;

    OverClaims(JdbcClient jdbc, Snapshots snapshots, StoredSplits splits) {
        this.jdbc = jdbc;
        this.snapshots = snapshots;
        this.splits = splits;
        this.reports = new ReportCache<>(this::find);
    }

    /** By track. */
    public Page<OverClaim> list(YearMonth month, @Nullable Integer revision, Paging paging) {
        return paging.cut(reports.get(snapshots.of(month, revision)));
    }

    private List<OverClaim> find(Snapshot snapshot) {
        List<String> suspects = jdbc.sql(SUSPECTS)
                .params(snapshot.parameters())
                .param("most", Claims.percent(Claims.MOST))
                .query((row, n) -> row.getString(1))
                .list();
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
