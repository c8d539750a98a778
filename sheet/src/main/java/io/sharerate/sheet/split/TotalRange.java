package io.sharerate.sheet.split;

import io.sharerate.model.Line;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The least and the greatest daily total of a split's shares in a month. Days before its first line starts and after
 * its last one ends do not count, since a track may be released or withdrawn within a month.
 *
 * @param leastOn days count from the first of the month, which is 0
 */
record TotalRange(long least, int leastOn, long most, int mostOn) {
    private static final long ALL = 100L * Line.ONE_PERCENT;
    /** Rounding each of many shares to two places leaves a total this far from 100. */
    private static final long TOLERANCE = Line.ONE_PERCENT * 6L / 100;

    static TotalRange of(List<Line> lines, LocalDate first, LocalDate last) {
        long sum = 0;
        for (Line line : lines) {
            if (startDay(line, first) > 0 || (line.end() != null && line.end().isBefore(last))) {
                return of(daily(lines, first, last), lines, first, last);
            }
            sum += line.share();
        }
        return new TotalRange(sum, 0, sum, 0);
    }

    static long[] daily(List<Line> lines, LocalDate first, LocalDate last) {
        long[] totals = new long[last.getDayOfMonth() + 1];
        for (Line line : lines) {
            totals[startDay(line, first)] += line.share();
            totals[endDay(line, last) + 1] -= line.share();
        }
        for (int day = 1; day < totals.length; day++) {
            totals[day] += totals[day - 1];
        }
        return totals;
    }

    /** Whether the total is 100 on each day of the line. */
    static boolean whole(long[] daily, Line line, LocalDate first, LocalDate last) {
        return Arrays.stream(daily, startDay(line, first), endDay(line, last) + 1)
                .allMatch(total -> Math.abs(total - ALL) <= TOLERANCE);
    }

    /** Of the days after {@code last} on which a line starts, the first with too high a total, or else too low. */
    static @Nullable LocalDate firstOffAfter(List<Line> lines, LocalDate last) {
        Map<LocalDate, Long> steps = new TreeMap<>();
        Set<LocalDate> starts = new HashSet<>();
        for (Line line : lines) {
            steps.merge(line.start() == null ? LocalDate.MIN : line.start(), (long) line.share(), Long::sum);
            if (line.end() != null) {
                steps.merge(line.end().plusDays(1), (long) -line.share(), Long::sum);
            }
            if (line.startsAfter(last)) {
                starts.add(line.start());
            }
        }
        long total = 0;
        LocalDate low = null;
        for (var step : steps.entrySet()) {
            total += step.getValue();
            if (starts.contains(step.getKey())) {
                if (total > ALL + TOLERANCE) {
                    return step.getKey();
                }
                low = low == null && total < ALL - TOLERANCE ? step.getKey() : low;
            }
        }
        return low;
    }

    boolean over() {
        return most > ALL + TOLERANCE;
    }

    boolean doubled() {
        return least >= 2 * (ALL - TOLERANCE) && most <= 2 * (ALL + TOLERANCE);
    }

    boolean half() {
        return 2 * least >= ALL - TOLERANCE && 2 * most <= ALL + TOLERANCE;
    }

    boolean under() {
        return least < ALL - TOLERANCE;
    }

    private static TotalRange of(long[] daily, List<Line> lines, LocalDate first, LocalDate last) {
        int from = daily.length;
        int to = 0;
        for (Line line : lines) {
            from = Math.min(from, startDay(line, first));
            to = Math.max(to, endDay(line, last));
        }
        int leastOn = from;
        int mostOn = from;
        for (int day = from; day <= to; day++) {
            leastOn = daily[day] < daily[leastOn] ? day : leastOn;
            mostOn = daily[day] > daily[mostOn] ? day : mostOn;
        }
        return new TotalRange(daily[leastOn], leastOn, daily[mostOn], mostOn);
    }

    private static int startDay(Line line, LocalDate first) {
        return line.start() == null || line.start().isBefore(first)
                ? 0
                : line.start().getDayOfMonth() - 1;
    }

    private static int endDay(Line line, LocalDate last) {
        return (line.end() == null || line.end().isAfter(last) ? last : line.end()).getDayOfMonth() - 1;
    }
}
