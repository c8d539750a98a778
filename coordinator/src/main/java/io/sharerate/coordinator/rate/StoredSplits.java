package io.sharerate.coordinator.rate;

import io.sharerate.coordinator.month.StoredLines;
import io.sharerate.model.Line;
import io.sharerate.model.Split;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads splits of a snapshot, with their lines. */
@Component
public class StoredSplits {
    /** How many splits to hold the lines of at once. */
    static final int BATCH = 900;

    private final JdbcClient jdbc;
    private final StoredLines lines;
    private final Snapshots snapshots;

    StoredSplits(JdbcClient jdbc, StoredLines lines, Snapshots snapshots) {
        this.jdbc = jdbc;
        this.lines = lines;
        this.snapshots = snapshots;
    }

    SplitCursor cursor(Snapshot snapshot, @Nullable String partner, @Nullable Snapshot without) {
        return new SplitCursor(jdbc, snapshot, partner, without);
    }

    /** Every partner's splits of up to {@link #BATCH} tracks, by track. */
    public List<Split> ofTracks(Snapshot snapshot, List<String> trackIds) {
        List<SplitRow> rows = jdbc.sql("SELECT " + SplitRow.COLUMNS + " FROM split s FORCE INDEX (by_track) WHERE "
                        + Snapshot.SPLITS + " AND s.track_id IN (:tracks) ORDER BY s.track_id, s.partner, s.right_type")
                .params(snapshot.parameters())
                .param("tracks", trackIds)
                .query((row, n) -> SplitRow.read(row))
                .list();
        return withLines(snapshot, rows);
    }

    /** Refuses if the snapshot was purged before this call ended. */
    List<Split> withLines(Snapshot snapshot, List<SplitRow> rows) {
        Map<Long, List<Line>> found =
                lines.byId(rows.stream().map(SplitRow::linesId).toList());
        snapshots.requireWhole(snapshot);
        return rows.stream().map(row -> row.with(found)).toList();
    }
}
