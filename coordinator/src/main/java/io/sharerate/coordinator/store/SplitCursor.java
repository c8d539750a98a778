package io.sharerate.coordinator.store;

import io.sharerate.coordinator.request.Reservation;
import io.sharerate.model.Line;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads a query's splits in key order. Each page is one short statement, so a slow reader holds nothing. */
final class SplitCursor implements Cursor<StoredSplit> {
    static final int PAGE = 4_000;
    static final int READ_AHEAD_PAGE = 10_000;

    private static final String SELECT = """
            SELECT /* sharerate %s */ %s, %s, %s, %s FROM split s FORCE INDEX (PRIMARY) WHERE %s %s
            ORDER BY s.month, s.partner, s.track_id, s.right_type, s.added_in LIMIT %d""";
    private static final String HAS_LINES_OUTSIDE =
            FilledColumns.laterOrDated("l.end_date < :first OR l.start_date > :last");
    private static final String AFTER_TRACK =
            "s.track_id >= :track AND (s.track_id > :track OR (s.right_type + 0, s.added_in) > (:right, :addedIn))";
    private static final String AFTER_PARTNER =
            "(s.partner > :lastPartner OR (s.partner = :lastPartner AND " + AFTER_TRACK + "))";

    /** @param resumeAfter null on the last page */
    private record Fetched(
            Cursor<StoredSplit> splits, @Nullable StoredSplit resumeAfter) {}

    private final JdbcClient jdbc;
    private final LineRepository lines;
    private final SplitQuery query;
    private final @Nullable StatementPool readAhead;
    private Cursor<StoredSplit> page = Cursor.empty();
    private @Nullable Supplier<Fetched> nextPage;

    /** @param readAhead where to fetch each page while the one before is used, or null to fetch it when it is needed */
    SplitCursor(JdbcClient jdbc, LineRepository lines, SplitQuery query, @Nullable StatementPool readAhead) {
        this.jdbc = jdbc;
        this.lines = lines;
        this.query = query;
        this.readAhead = readAhead;
        this.nextPage = request(null);
    }

    @Override
    public @Nullable StoredSplit next() {
        StoredSplit split = page.next();
        if (split != null || nextPage == null) {
            return split;
        }
        Fetched fetched = nextPage.get();
        page = fetched.splits();
        nextPage = fetched.resumeAfter() == null ? null : request(fetched.resumeAfter());
        return page.next();
    }

    private Supplier<Fetched> request(@Nullable StoredSplit after) {
        if (readAhead == null) {
            return () -> fetch(after, PAGE);
        }
        return readAhead.start(() -> fetch(after, READ_AHEAD_PAGE))::join;
    }

    private Fetched fetch(@Nullable StoredSplit after, int size) {
        Reservation.stopIfClientLeft();
        YearMonth carriedTo = query.carriedTo;
        var select = jdbc.sql(SELECT.formatted(
                        readAhead == null ? "report" : "plan",
                        StoredSplit.FIXED_COLUMNS,
                        query.partner == null ? "s.partner" : "NULL",
                        query.titles || carriedTo != null ? "s.title" : "NULL",
                        carriedTo == null ? "NULL" : "NULLIF(" + HAS_LINES_OUTSIDE + ", FALSE)",
                        query.conditions,
                        after == null ? "" : "AND " + (query.partner == null ? AFTER_PARTNER : AFTER_TRACK),
                        size))
                .params(query.parameters);
        if (after != null) {
            select = select.params(Map.of(
                    "lastPartner",
                    after.partner(),
                    "track",
                    after.trackId(),
                    "right",
                    StoredSplit.RIGHTS.indexOf(after.right()) + 1,
                    "addedIn",
                    after.addedIn()));
        }
        if (carriedTo != null) {
            select = select.params(Map.of("first", carriedTo.atDay(1), "last", carriedTo.atEndOfMonth()));
        }
        List<StoredSplit> splits =
                select.query((row, n) -> StoredSplit.read(row, query.partner)).list();
        return new Fetched(
                carriedTo == null ? Cursor.of(splits) : withRemainingLines(splits, carriedTo.atDay(1)),
                splits.size() < size ? null : splits.get(size - 1));
    }

    private Cursor<StoredSplit> withRemainingLines(List<StoredSplit> splits, LocalDate firstDay) {
        LongFunction<List<Line>> stored = lines.inOrder(splits.stream()
                .filter(split -> split.remaining() != null)
                .map(StoredSplit::linesId)
                .toList());
        return Cursor.of(splits)
                .map(split -> split.remaining() == null
                        ? split
                        : split.leaving(stored.apply(split.linesId()).stream()
                                .filter(line -> !line.endsBefore(firstDay))
                                .toList()));
    }
}
