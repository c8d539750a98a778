package io.sharerate.coordinator.report;

import static io.sharerate.model.RightType.ALL;
import static io.sharerate.model.RightType.COPYRIGHT;
import static io.sharerate.model.RightType.MASTER;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShortfallTest {
    private static final YearMonth MARCH = YearMonth.of(2026, 3);

    @Test
    void aTrackThatMovesToOtherPartnersOrGetsARightLacksNothing() {
        assertThat(shortfalls(split("P", ALL, 100, null), split("P", MASTER, 60, null), split("Q", MASTER, 40, null)))
                .isEmpty();
        assertThat(shortfalls(split("P", MASTER, 100, null), split("P", ALL, 100, null)))
                .isEmpty();
    }

    @Test
    void anotherRightDoesNotMakeUpForTheOneThatWent() {
        assertThat(shortfalls(split("P", MASTER, 100, null), split("P", COPYRIGHT, 100, null)))
                .containsExactly("MASTER NO_HOLDER 1-31");
    }

    @Test
    void aSplitThatWasNeverWholeFallsShortOnlyOnDaysWithNobody() {
        assertThat(shortfalls(split("P", ALL, 50, null), split("P", ALL, 30, null)))
                .isEmpty();
        assertThat(shortfalls(split("P", ALL, 50, null), split("P", ALL, 30, MARCH.atDay(15))))
                .containsExactly("ALL DAYS_WITHOUT_HOLDER 1-14");
    }

    @Test
    void aHolderThatStartsNextMonthIsNoHolderYet() {
        assertThat(shortfalls(split("P", ALL, 100, null), split("P", ALL, 100, LocalDate.of(2026, 4, 1))))
                .containsExactly("ALL NO_HOLDER 1-31");
        assertThat(shortfalls(split("P", ALL, 100, MARCH.atDay(15)), split("P", ALL, 100, MARCH.atDay(15))))
                .isEmpty();
    }

    @Test
    void daysBeforeAndAfterAHolderAreSeparatePeriods() {
        Line midMonth = new Line(null, "H", null, 100 * Line.ONE_PERCENT, MARCH.atDay(4), MARCH.atDay(28));
        assertThat(shortfalls(split("P", ALL, 100, null), new Split("P", "T", ALL, null, List.of(midMonth))))
                .containsExactly("ALL DAYS_WITHOUT_HOLDER 1-3", "ALL DAYS_WITHOUT_HOLDER 29-31");
    }

    private static List<String> shortfalls(Split inFebruary, Split... inMarch) {
        return new TrackClaims(List.of(inMarch), MARCH)
                .shortfalls(new TrackClaims(List.of(inFebruary), MARCH.minusMonths(1))).stream()
                        .flatMap(found -> found.periods().stream()
                                .map(days -> "%s %s %d-%d"
                                        .formatted(
                                                found.rightType(),
                                                found.cause(),
                                                days.firstDay().getDayOfMonth(),
                                                days.lastDay().getDayOfMonth())))
                        .toList();
    }

    private static Split split(String partner, RightType right, int percent, LocalDate start) {
        return new Split(
                partner, "T", right, null, List.of(new Line(null, "H", null, percent * Line.ONE_PERCENT, start, null)));
    }
}
