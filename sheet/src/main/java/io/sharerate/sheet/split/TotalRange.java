package io.sharerate.sheet.split;

import io.sharerate.model.DailyTotals;
import io.sharerate.model.Line;
import java.time.LocalDate;
import java.time.YearMonth;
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

    static TotalRange of(List<Line> lines, LocalDate first, LocalDate last) {
        long sum = 0;
        for (Line line : lines) {
            if (DailyTotals.startIndex(line, first) > 0
                    || (line.end() != null && line.end().isBefore(last))) {
                return of(DailyTotals.of(lines, YearMonth.from(first)), lines, first, last);
            }
            sum += line.share();
        }
        return new TotalRange(sum, 0, sum, 0);
    }

    /** Whether the total is 100 on each day of the line. */
    static boolean whole(long[] daily, Line line, LocalDate first, LocalDate last) {
        return Arrays.stream(daily, DailyTotals.startIndex(line, first), DailyTotals.endIndex(line, last) + 1)
                .allMatch(DailyTotals::isWhole);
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
                if (total > DailyTotals.MAX_WHOLE) {
                    return step.getKey();
                }
                low = low == null && total < DailyTotals.MIN_WHOLE ? step.getKey() : low;
            }
        }
        return low;
    }

    boolean over() {
        return most > DailyTotals.MAX_WHOLE;
    }

    boolean doubled() {
        return least >= 2 * DailyTotals.MIN_WHOLE && most <= 2 * DailyTotals.MAX_WHOLE;
    }

    boolean half() {
        return 2 * least >= DailyTotals.MIN_WHOLE && 2 * most <= DailyTotals.MAX_WHOLE;
    }

    /** Whether it would be whole if its shares were fractions. */
    boolean one() {
        return 100 * least >= DailyTotals.MIN_WHOLE && 100 * most <= DailyTotals.MAX_WHOLE;
    }

    boolean under() {
        return least < DailyTotals.MIN_WHOLE;
    }

    private static TotalRange of(long[] daily, List<Line> lines, LocalDate first, LocalDate last) {
        int from = daily.length;
        int to = 0;
        for (Line line : lines) {
            from = Math.min(from, DailyTotals.startIndex(line, first));
            to = Math.max(to, DailyTotals.endIndex(line, last));
        }
        int leastOn = from;
        int mostOn = from;
        for (int day = from; day <= to; day++) {
            leastOn = daily[day] < daily[leastOn] ? day : leastOn;
            mostOn = daily[day] > daily[mostOn] ? day : mostOn;
        }
        return new TotalRange(daily[leastOn], leastOn, daily[mostOn], mostOn);
    }
}
