package io.sharerate.coordinator.report;

import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.model.Line;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads splits of a snapshot, with their lines. */
@Component
public class StoredSplits {
    /** How many splits to hold the lines of at once. */
    static final int BATCH = 900;

    private final JdbcClient jdbc;
    private final LineRepository lines;
    private final Snapshots snapshots;

    StoredSplits(JdbcClient jdbc, LineRepository lines, Snapshots snapshots) {
        this.jdbc = jdbc;
        this.lines = lines;
        this.snapshots = snapshots;
    }

    SplitCursor cursor(Snapshot snapshot, @Nullable String partner, @Nullable Snapshot without) {
        return new SplitCursor(jdbc, snapshot, partner, without);
    }

    /** Every partner's splits of up to {@link #BATCH} tracks, by track. */
    public List<Split> ofTracks(Snapshot snapshot, List<String> trackIds) {
        return withLines(snapshot, rowsOfTracks(snapshot, trackIds));
    }

    /** Each track's splits in each of the snapshots, in the order of the tracks. Few lines are held at once. */
    void forEachTrack(List<Snapshot> sides, List<String> trackIds, Consumer<List<List<Split>>> action) {
        for (List<String> tracks : Sql.inLists(trackIds)) {
            List<Map<String, List<SplitRow>>> rows = sides.stream()
                    .map(side -> rowsOfTracks(side, tracks).stream().collect(Collectors.groupingBy(SplitRow::trackId)))
                    .toList();
            Function<String, Stream<SplitRow>> ofTrack =
                    track -> rows.stream().flatMap(side -> side.getOrDefault(track, List.of()).stream());
            for (List<String> batch : batches(tracks, ofTrack)) {
                Map<Long, List<Line>> found = lines.byId(
                        batch.stream().flatMap(ofTrack).map(SplitRow::linesId).toList());
                for (String track : batch) {
                    action.accept(rows.stream()
                            .map(side -> side.getOrDefault(track, List.of()).stream()
                                    .map(row -> row.with(found))
                                    .toList())
                            .toList());
                }
            }
        }
        sides.forEach(snapshots::requireWhole);
    }

    /** Cuts the items into batches whose lines can be held at once. */
    <T> List<List<T>> batches(List<T> items, Function<T, Stream<SplitRow>> rows) {
        return lines.batches(items, item -> rows.apply(item).map(SplitRow::linesId));
    }

    private List<SplitRow> rowsOfTracks(Snapshot snapshot, List<String> trackIds) {
        return jdbc.sql("SELECT " + SplitRow.COLUMNS + " FROM split s FORCE INDEX (by_track) WHERE " + Snapshot.SPLITS
                        + " AND s.track_id IN (:tracks) ORDER BY s.track_id, s.partner, s.right_type")
                .params(snapshot.parameters())
                .param("tracks", trackIds)
                .query((row, n) -> SplitRow.read(row))
                .list();
    }

    /** Refuses if the snapshot was purged before this call ended. */
    List<Split> withLines(Snapshot snapshot, List<SplitRow> rows) {
        Map<Long, List<Line>> found =
                lines.byId(rows.stream().map(SplitRow::linesId).toList());
        snapshots.requireWhole(snapshot);
        return rows.stream().map(row -> row.with(found)).toList();
    }
}
