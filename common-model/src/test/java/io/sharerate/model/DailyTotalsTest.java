package io.sharerate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DailyTotalsTest {
    @Test
    void eachDayTotalsTheLinesThatApplyOnIt() {
        Random random = new Random(15);
        for (int round = 0; round < 500; round++) {
            YearMonth month = YearMonth.of(2028, 1 + random.nextInt(12));
            List<Line> lines = Stream.generate(() -> line(random, month))
                    .limit(random.nextInt(6))
                    .toList();

            long[] dayByDay = month.atDay(1)
                    .datesUntil(month.plusMonths(1).atDay(1))
                    .mapToLong(day -> lines.stream()
                            .filter(line -> line.overlaps(day, day))
                            .mapToLong(Line::share)
                            .sum())
                    .toArray();

            assertThat(DailyTotals.of(lines, month))
                    .as("%s in %s", lines, month)
                    .isEqualTo(dayByDay);
        }
    }

    @Test
    void aTotalIsWholeWithinSixHundredthsOf100() {
        assertThat(Stream.of(99_939_999L, 99_940_000L, 100_060_000L, 100_060_001L)
                        .map(DailyTotals::isWhole))
                .containsExactly(false, true, true, false);
    }

    private static Line line(Random random, YearMonth month) {
        LocalDate start = month.atDay(1).plusDays(random.nextInt(70) - 30L);
        LocalDate end = start.plusDays(random.nextInt(40));
        return new Line(
                null,
                "W",
                null,
                random.nextInt(100 * Line.ONE_PERCENT),
                random.nextBoolean() ? start : null,
                random.nextBoolean() ? end : null);
    }
}
