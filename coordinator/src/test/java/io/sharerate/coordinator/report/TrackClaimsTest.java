package io.sharerate.coordinator.report;

import static io.sharerate.model.RightType.ALL;
import static io.sharerate.model.RightType.COPYRIGHT;
import static io.sharerate.model.RightType.MASTER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrackClaimsTest {
    private static final YearMonth MONTH = YearMonth.of(2026, 3);

    @Test
    void aShareThatChangesHandsWithinTheMonthIsNoExcess() {
        assertThat(excesses(claim("A", MASTER, 100, 1, 15), claim("B", MASTER, 100, 16, 31)))
                .isEmpty();
    }

    @Test
    void anExcessNamesItsDaysItsPeakAndOnlyThePartnersInIt() {
        assertThat(excesses(
                        claim("A", MASTER, 100, 5, 16),
                        claim("B", MASTER, 30, 15, 31),
                        claim("C", MASTER, 20, 16, 16),
                        claim("D", MASTER, 100, 1, 4)))
                .containsExactly(new OverClaim(
                        "T",
                        null,
                        MASTER,
                        new BigDecimal("150.000000"),
                        MONTH.atDay(15),
                        MONTH.atDay(16),
                        List.of(days(15, 16)),
                        List.of("A", "B", "C")));
    }

    @Test
    void daysThatAreApartAreSeparatePeriods() {
        assertThat(excesses(
                        claim("A", MASTER, 100, 1, 31),
                        claim("B", MASTER, 10, 1, 3),
                        claim("C", MASTER, 10, 10, 10),
                        claim("D", MASTER, 10, 29, 31)))
                .flatExtracting(OverClaim::periods)
                .containsExactly(days(1, 3), days(10, 10), days(29, 31));
    }

    @Test
    void rightsAreCountedApartButAllCountsTowardsEach() {
        assertThat(excesses(
                        claim("A", MASTER, 100, 1, 31), claim("B", COPYRIGHT, 50, 1, 31), claim("C", ALL, 10, 1, 31)))
                .extracting(OverClaim::rightType, OverClaim::partners)
                .containsExactly(tuple(MASTER, List.of("A", "C")));
    }

    @Test
    void roundingIsForgivenUpToSixHundredths() {
        assertThat(excesses(claim("A", ALL, 50, 1, 31), claim("B", ALL, 50.06, 1, 31)))
                .isEmpty();
        assertThat(excesses(claim("A", ALL, 50, 1, 31), claim("B", ALL, 50.060001, 1, 31)))
                .hasSize(1);
    }

    private static DayPeriod days(int first, int last) {
        return new DayPeriod(MONTH.atDay(first), MONTH.atDay(last));
    }

    private static List<OverClaim> excesses(Split... splits) {
        return new TrackClaims(List.of(splits), MONTH).excesses();
    }

    private static Split claim(String partner, RightType right, double percent, int firstDay, int lastDay) {
        int share = Math.toIntExact(Math.round(percent * Line.ONE_PERCENT));
        Line line = new Line(null, "H", null, share, MONTH.atDay(firstDay), MONTH.atDay(lastDay));
        return new Split(partner, "T", right, null, List.of(line));
    }
}
