package io.sharerate.coordinator.store;

import io.sharerate.coordinator.request.Reservation;
import io.sharerate.model.Line;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads rows of the table {@code line}, and gives out the IDs for new ones. */
@Component
public class LineRepository {
    private static final String COLUMNS = "l.role, l.holder, l.holder_name, l.share, l.start_date, l.end_date";

    /** More than {@code n} can number, so that a page always holds a whole split. */
    private static final int PAGE = 40_000;

    /** Batches are sized by the lines that splits have beyond this number, so counting them reads few rows. */
    private static final int FEW_LINES = 16;

    public static final int BATCH_LINES = 20_000;
    private static final int LINE_BYTES = 200;
    private static final long LINES_ID_RANGE = 1_000_000;

    private record Row(long id, Line line) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;

    LineRepository(JdbcClient jdbc, TransactionTemplate transaction) {
        this.jdbc = jdbc;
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
                row.getObject(first + 4, LocalDate.class),
                row.getObject(first + 5, LocalDate.class));
    }

    /** Cuts the items, in order, into batches whose lines can be held at once. */
    public <T> List<List<T>> batches(List<T> items, Function<T, Stream<Long>> linesIds) {
        Map<Long, Integer> longSplits = new HashMap<>();
        List<Long> wanted = items.stream()
                .flatMap(linesIds)
                .flatMap(id -> Stream.of(id, Line.laterId(id)))
                .distinct()
                .toList();
        for (List<Long> ids : Sql.inLists(wanted)) {
            jdbc.sql("SELECT lines_id, COUNT(*) FROM line WHERE lines_id IN (:ids) AND n > :few GROUP BY lines_id")
                    .params(Map.of("ids", ids, "few", FEW_LINES))
                    .query(row -> {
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
        List<Long> sorted = List.copyOf(new TreeSet<>(linesIds));
        long bytes = 0;
        for (List<Long> part :
                List.of(sorted, sorted.stream().map(Line::laterId).sorted().toList())) {
            for (List<Long> ids : Sql.inLists(part)) {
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
        }
        return Optional.of(lines);
    }

    private List<Row> page(List<Long> ids) {
        return jdbc.sql("SELECT l.lines_id, " + COLUMNS
                        + " FROM line l WHERE lines_id IN (:ids) ORDER BY lines_id, n LIMIT " + PAGE)
                .param("ids", ids)
                .query((row, n) -> new Row(row.getLong(1), read(row, 2)))
                .list();
    }

    /** About what it takes of the heap. */
    public static long bytes(Line line) {
        return LINE_BYTES + textBytes(line.role()) + textBytes(line.holder()) + textBytes(line.holderName());
    }

    private static long textBytes(@Nullable String text) {
        return text == null ? 0 : 2L * text.length();
    }
}
