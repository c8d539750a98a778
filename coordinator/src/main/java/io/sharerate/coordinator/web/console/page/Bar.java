package io.sharerate.coordinator.web.console.page;

import io.sharerate.coordinator.report.Share;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A split drawn for the days on which the same lines apply.
 *
 * @param total of those lines, in percent
 */
public record Bar(LocalDate from, LocalDate to, BigDecimal total, List<Piece> pieces) {
    private static final int COLOURS = 8;

    /** The colour of the shares that are too small to see, which a bar gathers into its last piece. */
    private static final int SMALL = COLOURS;

    /** A part of the bar, in percent of its width. */
    public record Piece(int colour, double x, double width) {}

    /** One bar, or several if shares change hands within the month. */
    public static List<Bar> of(List<Share> lines, YearMonth month) {
        NavigableSet<LocalDate> changes = new TreeSet<>(Set.of(month.atDay(1)));
        for (Share line : lines) {
            Stream.concat(
                            Stream.ofNullable(line.startDate()),
                            Stream.ofNullable(line.endDate()).map(end -> end.plusDays(1)))
                    .filter(day -> YearMonth.from(day).equals(month))
                    .forEach(changes::add);
        }
        List<Bar> bars = new ArrayList<>();
        for (LocalDate from : changes) {
            LocalDate next = changes.higher(from);
            bars.add(of(lines, from, next == null ? month.atEndOfMonth() : next.minusDays(1)));
        }
        bars.removeIf(bar -> bar.pieces.isEmpty());
        return bars;
    }

    /** The colour of a split's line, by its place among them. */
    public static int colour(List<Share> lines, int index) {
        return lines.get(index).share().compareTo(BigDecimal.ONE) < 0 ? SMALL : index % COLOURS;
    }

    public boolean isWholeMonth() {
        return from.getDayOfMonth() == 1 && to.getDayOfMonth() == to.lengthOfMonth();
    }

    /** The bar of days on which no line starts or ends. */
    public static Bar of(List<Share> lines, LocalDate from, LocalDate to) {
        List<Integer> inForce = IntStream.range(0, lines.size())
                .filter(i -> applies(lines.get(i), from))
                .boxed()
                .toList();
        BigDecimal total = inForce.stream().map(i -> lines.get(i).share()).reduce(BigDecimal.ZERO, BigDecimal::add);
        double scale = 100 / Math.max(100, total.doubleValue());
        List<Piece> pieces = new ArrayList<>();
        double x = 0;
        BigDecimal small = BigDecimal.ZERO;
        for (int i : inForce) {
            BigDecimal share = lines.get(i).share();
            int colour = colour(lines, i);
            if (colour == SMALL) {
                small = small.add(share);
            } else {
                double width = share.doubleValue() * scale;
                pieces.add(new Piece(colour, x, width));
                x += width;
            }
        }
        if (pieces.size() < inForce.size()) {
            pieces.add(new Piece(SMALL, x, small.doubleValue() * scale));
        }
        return new Bar(from, to, total, pieces);
    }

    private static boolean applies(Share line, LocalDate day) {
        LocalDate start = line.startDate();
        LocalDate end = line.endDate();
        return (start == null || !start.isAfter(day)) && (end == null || !end.isBefore(day));
    }
}
