package io.sharerate.coordinator.rate;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** The report of tracks that would be paid out more than once over. */
@Component
public class OverClaims {
    private static final int REPORTS_KEPT = 3;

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
    // A report reads the whole month, and is then paged through. A revision never changes, so it is never stale.
    private final ConcurrentLruCache<Snapshot, List<OverClaim>> reports;

    OverClaims(JdbcClient jdbc, Snapshots snapshots, StoredSplits splits) {
        this.jdbc = jdbc;
        this.snapshots = snapshots;
        this.splits = splits;
        this.reports = new ConcurrentLruCache<>(REPORTS_KEPT, this::find);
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
        for (List<String> trackIds : Sql.inLists(suspects)) {
            splits.ofTracks(snapshot, trackIds).stream()
                    .collect(Collectors.groupingBy(Split::trackId, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(track -> found.addAll(new Claims(track, snapshot.month()).excesses()));
        }
        snapshots.requireWhole(snapshot);
        return found;
    }
}
