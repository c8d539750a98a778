package io.sharerate.coordinator.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.store.Pair;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;

class HolderTallyTest {
    private final HolderTally tally = new HolderTally(YearMonth.of(2026, 2), YearMonth.of(2026, 3));

    @Test
    void eachHolderIsCountedByWhatHappenedToTheirShare() {
        tally.add(new Pair<>(
                split(line("down", null, 30), line("gone", null, 20), line("same", null, 20), line("up", null, 30)),
                split(line("up", null, 60), line("same", null, 20), line("new", null, 10), line("down", null, 10))));
        tally.add(new Pair<>(null, split(line("up", null, 100))));

        assertThat(tally.changes())
                .containsExactly(
                        new HolderChange("P", "up", null, 1, 0, 1, 0, 0),
                        new HolderChange("P", "down", null, 0, 0, 0, 1, 0),
                        new HolderChange("P", "gone", null, 0, 1, 0, 0, 0),
                        new HolderChange("P", "new", null, 1, 0, 0, 0, 0));
    }

    @Test
    void aNewNameInALongerMonthIsNoRaise() {
        tally.add(new Pair<>(split(line("H", "Kim", 100)), split(line("H", "김", 100))));

        assertThat(tally.changes()).containsExactly(new HolderChange("P", "H", "김", 0, 0, 0, 0, 1));
    }

    @Test
    void aShareThatEndsWithinTheMonthIsLowered() {
        Line ending = new Line(null, "H", null, 100 * Line.ONE_PERCENT, null, LocalDate.of(2026, 3, 30));
        tally.add(new Pair<>(split(line("H", null, 100)), split(ending)));

        assertThat(tally.changes()).containsExactly(new HolderChange("P", "H", null, 0, 0, 0, 1, 0));
    }

    @Test
    void holdersWithoutAnIdAreToldApartByName() {
        tally.add(new Pair<>(split(line(null, "Kim", 100)), split(line(null, "Lee", 100))));

        assertThat(tally.changes())
                .containsExactly(
                        new HolderChange("P", null, "Kim", 0, 1, 0, 0, 0),
                        new HolderChange("P", null, "Lee", 1, 0, 0, 0, 0));
    }

    private static Split split(Line... lines) {
        return new Split("P", "T", RightType.ALL, null, List.of(lines));
    }

    private static Line line(String holder, String name, int percent) {
        return new Line(null, holder, name, percent * Line.ONE_PERCENT, null, null);
    }
}
