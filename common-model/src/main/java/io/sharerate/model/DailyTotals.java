package io.sharerate.model;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;

/** What shares add up to on each day, in millionths of a percent, and which totals count as 100%. */
public final class DailyTotals {
    public static final long WHOLE = 100L * Line.ONE_PERCENT;
    /** Rounding each of many shares to two places, such as six of 16.67, leaves a total this far from 100. */
    private static final long TOLERANCE = Line.ONE_PERCENT * 6L / 100;

    public static final long MIN_WHOLE = WHOLE - TOLERANCE;
    public static final long MAX_WHOLE = WHOLE + TOLERANCE;

    private DailyTotals() {}

    /** One total for each day of the month. The first day has the index 0. */
    public static long[] of(List<Line> lines, YearMonth month) {
        LocalDate first = month.atDay(1);
        LocalDate last = month.atEndOfMonth();
        long[] totals = new long[month.lengthOfMonth()];
        for (Line line : lines) {
            if (line.overlaps(first, last)) {
                totals[startIndex(line, first)] += line.share();
                int after = endIndex(line, last) + 1;
                if (after < totals.length) {
                    totals[after] -= line.share();
                }
            }
        }
        for (int day = 1; day < totals.length; day++) {
            totals[day] += totals[day - 1];
        }
        return totals;
    }

    /** The index of a line's first day in the month that starts on {@code first}, which the line must touch. */
    public static int startIndex(Line line, LocalDate first) {
        return line.start() == null || line.start().isBefore(first)
                ? 0
                : line.start().getDayOfMonth() - 1;
    }

    /** The index of its last day in the month that ends on {@code last}. */
    public static int endIndex(Line line, LocalDate last) {
        return (line.end() == null || line.end().isAfter(last) ? last : line.end()).getDayOfMonth() - 1;
    }

    public static boolean isWhole(long total) {
        return total >= MIN_WHOLE && total <= MAX_WHOLE;
    }

    public static BigDecimal percent(long total) {
        return BigDecimal.valueOf(total, Line.SHARE_SCALE);
    }

    /** A share or a total for a message, such as {@code 37.5%}. */
    public static String format(long total) {
        return percent(total).stripTrailingZeros().toPlainString() + "%";
    }
}
