package io.sharerate.coordinator.web.console.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.sharerate.coordinator.report.Share;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class BarTest {
    private static final YearMonth MARCH = YearMonth.of(2026, 3);

    @Test
    void sharesThatChangeHandsWithinTheMonthGetABarForEachPeriod() {
        List<Bar> bars = Bar.of(
                List.of(
                        line(40, null, null),
                        line(60, LocalDate.of(2020, 1, 1), MARCH.atDay(14)),
                        line(60, MARCH.atDay(15), null)),
                MARCH);

        assertThat(bars)
                .extracting(Bar::from, Bar::to, bar -> bar.total().intValue())
                .containsExactly(
                        tuple(MARCH.atDay(1), MARCH.atDay(14), 100), tuple(MARCH.atDay(15), MARCH.atDay(31), 100));
        assertThat(bars.get(1).pieces())
                .extracting(Bar.Piece::colour, Bar.Piece::x, Bar.Piece::width)
                .containsExactly(tuple(0, 0.0, 40.0), tuple(2, 40.0, 60.0));
    }

    @Test
    void aShortfallLeavesAGapAndAnExcessStillFits() {
        assertThat(Bar.of(List.of(line(30, null, MARCH.atEndOfMonth())), MARCH))
                .singleElement()
                .matches(bar -> bar.isWholeMonth() && bar.pieces().get(0).width() == 30);
        assertThat(Bar.of(List.of(line(100, null, null), line(100, null, null)), MARCH)
                        .get(0)
                        .pieces())
                .extracting(Bar.Piece::width)
                .containsExactly(50.0, 50.0);
    }

    @Test
    void sharesBelowOnePercentAreGatheredIntoTheLastPiece() {
        List<Share> lines = new ArrayList<>(
                Collections.nCopies(2_000, new Share(null, "H", null, new BigDecimal("0.02"), null, null)));
        lines.add(3, line(60, null, null));

        assertThat(Bar.of(lines, MARCH).get(0).pieces())
                .containsExactly(new Bar.Piece(3, 0, 60), new Bar.Piece(Bar.colour(lines, 0), 60, 40));
    }

    private static Share line(int percent, LocalDate start, LocalDate end) {
        return new Share(null, "H", null, BigDecimal.valueOf(percent), start, end);
    }
}
