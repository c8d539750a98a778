package io.sharerate.system.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The generator is what the other tests and the benchmark trust, so its promises are checked. */
class RatesTest {
    private static final YearMonth MARCH = YearMonth.of(2026, 3);

    @Test
    void anyNumberOfRowsIsMetExactlyBySplitsThatTotal100() {
        for (int rows = 2; rows < 200; rows++) {
            Rates rates = Rates.of(MARCH, rows).seed(rows).changed(0.5, 99);
            assertThat(rates.digest().rows()).isEqualTo(rows);
            assertThat(splits(rates).values()).allSatisfy(lines -> {
                assertThat(lines)
                        .hasSizeBetween(2, 5)
                        .allMatch(line -> line.share().signum() > 0);
                assertThat(lines.stream().map(Rates.Row::holder)).doesNotHaveDuplicates();
                assertThat(lines.stream().map(Rates.Row::share).reduce(BigDecimal.ZERO, BigDecimal::add))
                        .isEqualByComparingTo("100");
            });
        }
    }

    @Test
    void anEditionChangesAboutItsFractionOfTheSplits() {
        Rates rates = Rates.of(MARCH, 20_000);
        Map<String, List<Rates.Row>> before = splits(rates);
        Map<String, List<Rates.Row>> after = splits(rates.changed(0.1, 1));

        assertThat(after.keySet()).isEqualTo(before.keySet());
        long changed = before.keySet().stream()
                .filter(track -> !before.get(track).equals(after.get(track)))
                .count();
        assertThat((double) changed / before.size()).isCloseTo(0.1, within(0.02));
    }

    private static Map<String, List<Rates.Row>> splits(Rates rates) {
        return rates.rows().collect(Collectors.groupingBy(Rates.Row::trackId));
    }

    @Test
    void anAlbumsTracksHaveTheSameLines() {
        Rates albums = Rates.of(YearMonth.of(2026, 3), 20_000).repeat(4).changed(1, 7);

        Collection<List<String>> tracks = albums.rows()
                .collect(Collectors.groupingBy(
                        Rates.Row::trackId,
                        Collectors.mapping(row -> row.holder() + " " + row.share(), Collectors.toList())))
                .values();

        assertThat(albums.rows()).hasSize(20_000);
        assertThat(tracks).hasSize((int) albums.splits());
        assertThat(tracks.size() / (double) Set.copyOf(tracks).size()).isBetween(3.7, 4.3);
    }
}
