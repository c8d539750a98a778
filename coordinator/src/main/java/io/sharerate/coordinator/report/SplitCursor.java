package io.sharerate.coordinator.report;

import io.sharerate.coordinator.diff.Filled;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Walks a snapshot's splits in key order. Each page is one short statement, so a slow reader holds nothing. */
final class SplitCursor {
    private static final int PAGE = 4000;
    private static final String DATED_WITHIN = Filled.laterOrDated("l.start_date > :first OR l.end_date < :last");

    private final JdbcClient jdbc;
    private final Map<String, Object> parameters;
    private final StringJoiner conditions = new StringJoiner(" AND ").add(Snapshot.SPLITS);
    private final Deque<SplitRow> page = new ArrayDeque<>();
    private @Nullable SplitRow resumeAt;
    private boolean lastPage;

    /** Of one partner or all, leaving out the rows that also belong to {@code without}. */
    SplitCursor(JdbcClient jdbc, Snapshot snapshot, @Nullable String partner, @Nullable Snapshot without) {
        this.jdbc = jdbc;
        this.parameters = new HashMap<>(snapshot.parameters());
        if (partner != null) {
            conditions.add("s.partner = :partner");
            parameters.put("partner", partner);
        }
        if (without != null && without.month().equals(snapshot.month())) {
            conditions.add("(s.added_in > :without OR s.removed_in <= :without)");
            parameters.put("without", without.revision());
        }
    }

    SplitCursor ofRight(RightType right) {
        conditions.add("s.right_type = :right");
        parameters.put("right", right.name());
        return this;
    }

    /** Only the splits with a line that does not apply on every day of both months. */
    SplitCursor datedWithin(YearMonth one, YearMonth other) {
        conditions.add(DATED_WITHIN);
        parameters.put("first", Collections.min(List.of(one, other)).atDay(1));
        parameters.put("last", Collections.max(List.of(one, other)).atEndOfMonth());
        return this;
    }

    /** The next row, or null at the end. */
    @Nullable
    SplitRow peek() {
        if (page.isEmpty() && !lastPage) {
            readPage();
        }
        return page.peek();
    }

    SplitRow next() {
        Objects.requireNonNull(peek());
        return page.remove();
    }

    /** Up to {@code most} rows; none at the end. */
    List<SplitRow> next(int most) {
        List<SplitRow> rows = new ArrayList<>();
        while (rows.size() < most && peek() != null) {
            rows.add(next());
        }
        return rows;
    }

    private void readPage() {
        Reservation.stopIfClientLeft();
        String from = "";
        if (resumeAt != null) {
            from = " AND (s.partner > :fromPartner OR (s.partner = :fromPartner AND s.track_id >= :fromTrack))";
            parameters.put("fromPartner", resumeAt.partner());
            parameters.put("fromTrack", resumeAt.trackId());
        }
        page.addAll(jdbc.sql("SELECT " + SplitRow.COLUMNS + " FROM split s FORCE INDEX (PRIMARY) WHERE " + conditions
                        + from + " ORDER BY " + SplitRow.KEY_COLUMNS + " LIMIT " + PAGE)
                .params(parameters)
                .query((row, n) -> SplitRow.read(row))
                .list());
        lastPage = page.size() < PAGE;
        if (!lastPage) {
            // The page may have cut the last track's rights short, so the next one starts with that track again.
            SplitRow last = page.getLast();
            page.removeIf(
                    row -> row.trackId().equals(last.trackId()) && row.partner().equals(last.partner()));
            resumeAt = last;
        }
    }
}
