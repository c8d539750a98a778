package io.sharerate.sheet.problem;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Severity;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Counts every problem, and keeps the first ones in file order, whatever the order they are found in. Thread-safe. */
@SuppressWarnings("EnumOrdinal")
public final class ProblemCollector {
    private record Placed(long place, Problem problem) {}

    private static final Comparator<Placed> FILE_ORDER = Comparator.comparingLong(Placed::place)
            .thenComparing(
                    placed -> Objects.toString(placed.problem().column(), "").length())
            .thenComparing(placed -> Objects.toString(placed.problem().column(), ""))
            .thenComparing(placed -> placed.problem().cause());
    /** Ambiguous dates come by the thousand, and one parameter settles them all. */
    private static final int AMBIGUOUS_DATES = 20;
    // A report is stored as one value, so very wide rows leave room for fewer problems.
    private static final int CHARS = 2_500_000;
    private static final int RELATED_CHARS = 800_000;

    private final AtomicLongArray counts = new AtomicLongArray(Cause.values().length);
    private final Earliest fatal = new Earliest(Limits.PROBLEMS);
    private final Earliest dates = new Earliest(AMBIGUOUS_DATES);
    private final Earliest errors = new Earliest(Limits.PROBLEMS);
    private final Earliest warnings = new Earliest(Limits.PROBLEMS);

    /** Counts a problem, and returns whether it is worth building and passing to {@link #keep}. */
    public boolean count(Cause cause, SourceSheet source, int row) {
        counts.incrementAndGet(cause.ordinal());
        return place(source.index(), row) <= group(cause).last;
    }

    public void keep(SourceSheet source, Problem problem) {
        keep(source.index(), problem);
    }

    /** Counts and keeps a problem. {@code sheet} is the index of its sheet, or of the next one for a problem of a whole file. */
    public void add(int sheet, Problem problem) {
        counts.incrementAndGet(problem.cause().ordinal());
        keep(sheet, problem);
    }

    /** Adds a problem of a whole sheet. */
    public void add(SourceSheet source, Cause cause, String argument) {
        add(source.index(), source.inHeader(cause, -1, argument));
    }

    /** Adds a problem of a whole row. */
    public void add(SourceSheet source, Cause cause, RowCursor row) {
        if (count(cause, source, row.number())) {
            keep(source, source.problem(cause, row.number(), -1, List.of(), row.shown(), List.of()));
        }
    }

    /** Adds a problem of a cell in a column that fills no field. */
    public void add(SourceSheet source, Cause cause, RowCursor row, int column) {
        if (count(cause, source, row.number())) {
            List<String> arguments = List.of(
                    Header.cell(source.header().headings(), column),
                    Text.cut(row.cell(column).shown(), 80));
            keep(source, source.problem(cause, row.number(), column, arguments, row.shown(), List.of()));
        }
    }

    public boolean fatal() {
        return total(Cause::fatal) > 0;
    }

    public long errors() {
        return total(cause -> cause.severity() == Severity.ERROR);
    }

    public long warnings() {
        return total(cause -> cause.severity() == Severity.WARNING);
    }

    public Map<Cause, Long> causes() {
        Map<Cause, Long> causes = new EnumMap<>(Cause.class);
        for (Cause cause : Cause.values()) {
            if (counts.get(cause.ordinal()) > 0) {
                causes.put(cause, counts.get(cause.ordinal()));
            }
        }
        return causes;
    }

    public List<Problem> kept() {
        List<Placed> kept = new ArrayList<>();
        long chars = 0;
        long relatedChars = 0;
        for (Placed each : Stream.of(fatal, dates, errors, warnings)
                .flatMap(Earliest::sorted)
                .limit(Limits.PROBLEMS)
                .toList()) {
            Problem problem = each.problem();
            chars += length(problem.cells()) + length(problem.arguments());
            relatedChars += problem.related().stream()
                    .mapToLong(row -> length(row.cells()))
                    .sum();
            if (chars > CHARS) {
                break;
            }
            kept.add(relatedChars <= RELATED_CHARS ? each : new Placed(each.place(), problem.alone()));
        }
        return kept.stream().sorted(FILE_ORDER).map(Placed::problem).toList();
    }

    private static long length(List<String> texts) {
        return texts.stream().mapToLong(text -> text.length() + 1).sum();
    }

    private void keep(int sheet, Problem problem) {
        group(problem.cause()).add(new Placed(place(sheet, Objects.requireNonNullElse(problem.row(), 0)), problem));
    }

    private long total(Predicate<Cause> which) {
        return Arrays.stream(Cause.values())
                .filter(which)
                .mapToLong(cause -> counts.get(cause.ordinal()))
                .sum();
    }

    private Earliest group(Cause cause) {
        if (cause == Cause.AMBIGUOUS_DATE) {
            return dates;
        }
        return cause.fatal() ? fatal : cause.severity() == Severity.ERROR ? errors : warnings;
    }

    private static long place(int sheet, int row) {
        return (long) sheet << 32 | row;
    }

    private static final class Earliest {
        private final PriorityQueue<Placed> latestFirst = new PriorityQueue<>(FILE_ORDER.reversed());
        private final int size;
        private volatile long last = Long.MAX_VALUE;

        Earliest(int size) {
            this.size = size;
        }

        synchronized void add(Placed problem) {
            latestFirst.add(problem);
            if (latestFirst.size() > size) {
                latestFirst.remove();
                last = latestFirst.element().place();
            }
        }

        synchronized Stream<Placed> sorted() {
            return List.copyOf(latestFirst).stream().sorted(FILE_ORDER);
        }
    }
}
