package io.sharerate.coordinator.diff;

import static io.sharerate.coordinator.diff.Splits.FEBRUARY;
import static io.sharerate.coordinator.diff.Splits.compare;
import static io.sharerate.coordinator.diff.Splits.line;
import static io.sharerate.coordinator.diff.Splits.stored;
import static io.sharerate.coordinator.diff.Splits.wanted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.sheet.Intent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MergeDiffTest {
    private static final List<StoredSplit> PRESENT = List.of(stored("A", 10), stored("B", 20), stored("C", 30));
    private static final List<DesiredSplit> FILE = List.of(wanted("A", 10), wanted("B", 25), wanted("D", 40));

    private final List<SplitChange> changes = new ArrayList<>();

    private List<String> changes() {
        return changes.stream()
                .map(change -> change.kind() + " " + change.key().trackId()
                        + (change.after() == null || change.after().linesId() == null
                                ? ""
                                : " sharing " + change.after().linesId()))
                .toList();
    }

    @Test
    void aWholeTargetLosesWhatIsNotNamed() {
        List<CatalogTally> tallies = compare(true, null, FILE, PRESENT, changes::add);
        assertThat(changes()).containsExactly("CHANGED B", "REMOVED C", "ADDED D");
        assertThat(tallies.get(0).summary().splits()).isEqualTo(new SplitCounts(1, 1, 1, 1));
    }

    @Test
    void anyOtherKeepsIt() {
        compare(false, null, FILE, PRESENT, changes::add);
        assertThat(changes()).containsExactly("CHANGED B", "ADDED D");
    }

    @Test
    void aSkippedSplitStaysAndAMarkedOneGoes() {
        compare(
                true,
                null,
                List.of(
                        wanted("A", Intent.KEEP),
                        wanted("B", Intent.REMOVE),
                        wanted("C", 30),
                        wanted("D", Intent.KEEP)),
                PRESENT,
                changes::add);
        assertThat(changes()).containsExactly("REMOVED B");
    }

    @Test
    void aNewMonthSharesTheLinesOfItsBase() {
        compare(true, FEBRUARY, FILE, PRESENT, changes::add);
        assertThat(changes()).containsExactly("ADDED A sharing 10", "ADDED B", "MISSING C", "ADDED D");
    }

    @Test
    void whatIsCarriedFromABaseLosesItsEndedLines() {
        List<StoredSplit> base = List.of(
                stored("A", 10),
                stored("B", 20).leaving(List.of(line("V", 5))),
                stored("C", 30).leaving(List.of()));
        compare(false, FEBRUARY, List.of(), base, changes::add);
        assertThat(changes()).containsExactly("ADDED A sharing 10", "ADDED B", "MISSING C");
        assertThat(changes.get(1).after().lines()).containsExactly(line("V", 5));
    }

    @Test
    void inputOutOfOrderIsRefusedRatherThanMisread() {
        assertThatThrownBy(() -> compare(true, null, List.of(wanted("B", 20), wanted("A", 10)), PRESENT, changes::add))
                .hasMessageContaining("out of order");
    }
}
