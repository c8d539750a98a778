package io.sharerate.coordinator.store;

import io.sharerate.coordinator.request.Reservation;
import io.sharerate.model.DailyTotals;
import io.sharerate.model.Line;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads rows of the table {@code line}, and gives out the IDs for new ones. */
@Component
public class LineRepository {
    private static final String COLUMNS =
            "l.role, l.holder, l.holder_name, l.share, TO_DAYS(l.start_date), TO_DAYS(l.end_date)";

    /** What {@code TO_DAYS} gives for 1970-01-01. The driver takes several times as long over a date as over a number. */
    private static final int EPOCH_DAYS = 719_528;

    /** More than {@code n} can number, so that a page always holds a whole split. */
    private static final int PAGE = 40_000;

    /** Batches are sized by the lines that splits have beyond this number, so counting them reads few rows. */
    private static final int FEW_LINES = 16;

    public static final int BATCH_LINES = 20_000;
    private static final int LINE_BYTES = 200;
    private static final long LINES_ID_RANGE = 1_000_000;

    private record Row(long id, Line line) {}

    private final JdbcClient jdbc;
    private final JdbcTemplate statements;
    private final TransactionTemplate transaction;

    LineRepository(JdbcTemplate statements, TransactionTemplate transaction) {
        this.jdbc = JdbcClient.create(statements);
        this.statements = statements;
        this.transaction = transaction;
    }

    /** Each range is committed on its own and never reused, whatever becomes of the plan. */
    public LongSupplier newIds() {
        return new LongSupplier() {
            private long next;
            private long end;

            @Override
            public long getAsLong() {
                if (next == end) {
                    end = transaction.execute(status -> {
                        jdbc.sql("UPDATE counter SET value = value + ? WHERE name = 'lines_id'")
                                .param(LINES_ID_RANGE)
                                .update();
                        return jdbc.sql("SELECT value FROM counter WHERE name = 'lines_id'")
                                .query(Long.class)
                                .single();
                    });
                    next = end - LINES_ID_RANGE;
                }
                return next++;
            }
        };
    }

    /** SQL for whether a line of {@code split s} that touches its month meets a condition on {@code line l}. */
    static String anyLine(String condition) {
        // With LIMIT this stays a lookup for each split. As EXISTS it may become a scan of every month's lines.
        return "(SELECT 1 FROM line l WHERE l.lines_id = s.lines_id AND (" + condition + ") LIMIT 1) IS NOT NULL";
    }

    /** The line whose {@link #COLUMNS} start at the given column of the row. */
    private static Line read(ResultSet row, int first) throws SQLException {
        return new Line(
                row.getString(first),
                row.getString(first + 1),
                row.getString(first + 2),
                row.getBigDecimal(first + 3).movePointRight(Line.SHARE_SCALE).intValueExact(),
                date(row.getInt(first + 4)),
                date(row.getInt(first + 5)));
    }

    private static @Nullable LocalDate date(int days) {
        return days == 0 ? null : LocalDate.ofEpochDay(days - EPOCH_DAYS);
    }

    /** Cuts the items, in order, into batches whose lines can be held at once. */
    public <T> List<List<T>> batches(List<T> items, Function<T, Stream<Long>> linesIds) {
        Map<Long, Integer> longSplits = new HashMap<>();
        for (List<Long> ids : storedUnder(items.stream().flatMap(linesIds).toList())) {
            statements.query(
                    "SELECT lines_id, COUNT(*) FROM line WHERE " + anyOf(ids) + " AND n > " + FEW_LINES
                            + " GROUP BY lines_id",
                    row -> {
                        longSplits.merge(Math.abs(row.getLong(1)), row.getInt(2), Integer::sum);
                    });
        }
        List<List<T>> batches = new ArrayList<>();
        long lines = 0;
        for (T item : items) {
            long own = linesIds.apply(item)
                    .mapToLong(id -> longSplits.getOrDefault(id, 0))
                    .sum();
            if (batches.isEmpty() || lines + own > BATCH_LINES) {
                batches.add(new ArrayList<>());
                lines = 0;
            }
            batches.get(batches.size() - 1).add(item);
            lines += own;
        }
        return batches;
    }

    /** Those of the IDs that have such a line. Lines that start after their month are not looked at. */
    public Set<Long> withLineEndingBefore(LocalDate day, Collection<Long> linesIds) {
        return select(linesIds, "end_date < ? GROUP BY lines_id", day);
    }

    /** Those of the IDs whose lines that apply on every day of the month total 100% by themselves. */
    public Set<Long> wholeThroughout(YearMonth month, Collection<Long> linesIds) {
        return select(
                linesIds,
                "(start_date > ? OR end_date < ?) IS NOT TRUE GROUP BY lines_id HAVING SUM(share) >= ?",
                month.atDay(1),
                month.atEndOfMonth(),
                DailyTotals.percent(DailyTotals.MIN_WHOLE));
    }

    private Set<Long> select(Collection<Long> linesIds, String condition, Object... values) {
        Set<Long> found = new HashSet<>();
        for (List<Long> ids : Sql.inLists(List.copyOf(new TreeSet<>(linesIds)))) {
            found.addAll(statements.queryForList(
                    "SELECT lines_id FROM line WHERE " + anyOf(ids) + " AND " + condition, Long.class, values));
        }
        return found;
    }

    /** All of each split's lines: those that touch its month, and then those that start later. */
    public Map<Long, List<Line>> byId(Collection<Long> linesIds) {
        return byId(linesIds, Long.MAX_VALUE).orElseThrow();
    }

    /**
     * The same for a caller that takes each split's lines once, in this order. Ordinary splits are all read by this call.
     * Long ones are read a batch at a time, as they are asked for.
     */
    public LongFunction<List<Line>> inOrder(List<Long> linesIds) {
        Optional<Map<Long, List<Line>>> all = byId(linesIds, BATCH_LINES + (long) FEW_LINES * linesIds.size());
        Map<Long, List<Line>> inHand = all.orElseGet(HashMap::new);
        Map<Long, List<Long>> batchOf = new HashMap<>();
        if (all.isEmpty()) {
            batches(linesIds, Stream::of).forEach(batch -> batch.forEach(id -> batchOf.put(id, batch)));
        }
        return id -> {
            List<Long> batch = batchOf.get(id);
            if (batch != null && !inHand.containsKey(id)) {
                inHand.clear();
                inHand.putAll(byId(batch));
            }
            return inHand.getOrDefault(id, List.of());
        };
    }

    /** Gives up once it has read more than so many lines. */
    private Optional<Map<Long, List<Line>>> byId(Collection<Long> linesIds, long mostLines) {
        long count = 0;
        Map<Long, List<Line>> lines = new HashMap<>();
        long bytes = 0;
        for (List<Long> ids : storedUnder(linesIds)) {
            for (List<Long> left = ids; !left.isEmpty(); ) {
                List<Row> page = page(left);
                count += page.size();
                if (count > mostLines) {
                    return Optional.empty();
                }
                left = page.size() < PAGE
                        ? List.of()
                        : left.subList(left.indexOf(page.get(PAGE - 1).id()), left.size());
                for (Row row : page) {
                    // A full page may have cut its last split short, so the next one starts with that split again.
                    if (left.isEmpty() || row.id() != left.get(0)) {
                        lines.computeIfAbsent(Math.abs(row.id()), id -> new ArrayList<>())
                                .add(row.line());
                        bytes += bytes(row.line());
                    }
                }
                Reservation.stopIfClientLeft();
                // Twice, for the other side of a comparison or the answer that is made of them.
                Reservation.borrow(2 * bytes);
            }
        }
        return Optional.of(lines);
    }

    /** In sorted lists, the IDs and then those of their later lines, unless one look shows that there are none. */
    private List<List<Long>> storedUnder(Collection<Long> linesIds) {
        List<Long> sorted = List.copyOf(new TreeSet<>(linesIds));
        List<Long> later = sorted.stream().map(Line::laterId).sorted().toList();
        List<List<Long>> lists = new ArrayList<>(Sql.inLists(sorted));
        if (!later.isEmpty() && anyLineBetween(later.get(0), later.get(later.size() - 1))) {
            lists.addAll(Sql.inLists(later));
        }
        return lists;
    }

    private boolean anyLineBetween(long first, long last) {
        return jdbc.sql("SELECT 1 FROM line WHERE lines_id BETWEEN ? AND ? LIMIT 1")
                .params(first, last)
                .query(Integer.class)
                .optional()
                .isPresent();
    }

    private List<Row> page(List<Long> ids) {
        return statements.query(
                "SELECT l.lines_id, " + COLUMNS + " FROM line l WHERE " + anyOf(ids) + " ORDER BY lines_id, n LIMIT "
                        + PAGE,
                (row, n) -> new Row(row.getLong(1), read(row, 2)));
    }

    /** SQL for sorted IDs. They are written out, because binding so many takes as long as reading their lines. */
    private static String anyOf(List<Long> ids) {
        long first = ids.get(0);
        long last = ids.get(ids.size() - 1);
        return last - first == ids.size() - 1
                ? "lines_id BETWEEN " + first + " AND " + last
                : ids.stream().map(String::valueOf).collect(Collectors.joining(",", "lines_id IN (", ")"));
    }

    /** About what it takes of the heap. */
    public static long bytes(Line line) {
        return LINE_BYTES + textBytes(line.role()) + textBytes(line.holder()) + textBytes(line.holderName());
    }

    private static long textBytes(@Nullable String text) {
        return text == null ? 0 : 2L * text.length();
    }
}
