package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.Cursor;
import io.sharerate.coordinator.diff.Filled;
import io.sharerate.coordinator.diff.StoredSplit;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.model.Digest;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads one partner's part of a slice in key order. Each page is a short statement, fetched while the last is used. */
@Component
class SliceReader {
    private static final int PAGE = 10_000;
    private static final String SELECT = """
            SELECT /* sharerate plan */ track_id, right_type + 0, added_in, removed_in, lines_id, filled, digest_high, digest_low, %s, %s
            FROM split s FORCE INDEX (PRIMARY)
            WHERE month = :month AND partner = :partner AND right_type IN (:rights) %s
                AND added_in BETWEEN :addedFrom AND :addedTo AND removed_in BETWEEN :removedFrom AND :removedTo
            ORDER BY month, partner, track_id, right_type, added_in LIMIT %d""";
    private static final String HAS_LINES_OUTSIDE = Filled.laterOrDated("l.end_date < :first OR l.start_date > :last");
    private static final String AFTER = """
            AND track_id >= :track AND (track_id > :track OR (right_type + 0, added_in) > (:right, :addedIn))""";
    private static final List<RightType> RIGHTS = List.of(RightType.values());

    /** @param carryTo the month that the splits may be carried to, if any */
    record Query(
            Slice slice,
            String partner,
            Collection<RightType> rights,
            boolean titles,
            @Nullable YearMonth carryTo) {}

    private final JdbcClient jdbc;
    private final LineRepository lines;
    private final Background background;

    SliceReader(JdbcClient jdbc, LineRepository lines, Background background) {
        this.jdbc = jdbc;
        this.lines = lines;
        this.background = background;
    }

    /** Starts fetching at once. */
    Cursor<StoredSplit> open(Query query) {
        return new Cursor<>() {
            private Iterator<StoredSplit> rows = Collections.emptyIterator();
            private @Nullable CompletableFuture<List<StoredSplit>> coming = background.start(() -> page(query, null));

            @Override
            public @Nullable StoredSplit next() {
                if (!rows.hasNext() && coming != null) {
                    List<StoredSplit> page = coming.join();
                    rows = page.iterator();
                    coming = page.size() < PAGE ? null : background.start(() -> page(query, page.get(PAGE - 1)));
                }
                return rows.hasNext() ? rows.next() : null;
            }
        };
    }

    private List<StoredSplit> page(Query query, @Nullable StoredSplit after) {
        Slice slice = query.slice();
        YearMonth carryTo = query.carryTo();
        var select = jdbc.sql(SELECT.formatted(
                        query.titles() || carryTo != null ? "title" : "NULL",
                        carryTo == null ? "FALSE" : HAS_LINES_OUTSIDE,
                        after == null ? "" : AFTER,
                        PAGE))
                .params(Map.of("month", slice.month().toString(), "partner", query.partner()))
                .params(Map.of("addedFrom", slice.addedFrom(), "addedTo", slice.addedTo()))
                .params(Map.of("removedFrom", slice.removedFrom(), "removedTo", slice.removedTo()))
                .param("rights", query.rights().stream().map(RightType::name).toList());
        if (after != null) {
            select = select.params(Map.of(
                    "track", after.trackId(), "right", RIGHTS.indexOf(after.right()) + 1, "addedIn", after.addedIn()));
        }
        if (carryTo == null) {
            return select.query(SliceReader::read).list();
        }
        LocalDate first = carryTo.atDay(1);
        LocalDate last = carryTo.atEndOfMonth();
        List<StoredSplit> page = select.params(Map.of("first", first, "last", last))
                .query(SliceReader::read)
                .list();
        Map<Long, List<Line>> ending = lines.byId(page.stream()
                .filter(split -> split.remaining() != null)
                .map(StoredSplit::linesId)
                .toList());
        return page.stream()
                .map(split -> split.remaining() == null
                        ? split
                        : split.leaving(Objects.requireNonNull(ending.get(split.linesId())).stream()
                                .filter(line -> !line.endsBefore(first))
                                .toList()))
                .toList();
    }

    private static StoredSplit read(ResultSet row, int n) throws SQLException {
        return new StoredSplit(
                row.getString(1),
                RIGHTS.get(row.getInt(2) - 1),
                row.getInt(3),
                row.getInt(4),
                row.getLong(5),
                row.getInt(6),
                new Digest(row.getLong(7), row.getLong(8)),
                row.getString(9),
                row.getInt(10) == 1 ? List.of() : null);
    }
}
