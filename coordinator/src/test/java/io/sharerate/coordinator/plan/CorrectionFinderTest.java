package io.sharerate.coordinator.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.model.JobKind;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Twelve months, each carried forward from the one before, after a first that was sent twice. */
class CorrectionFinderTest {
    private static final YearMonth FIRST = YearMonth.of(2026, 1);
    private static final int LATER = 12;
    private static final int SPLITS = 10_000;

    private final List<YearMonth> compared = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"3, 12", "100, 12", "5000, 12", "100, 1"})
    void countingAChainComparesEachMonthOnce(int corrected, int carriedBeforeTheCorrection) {
        CorrectionFinder finder = finder(corrected);
        List<Lineage> chain = chain(carriedBeforeTheCorrection);

        assertThat(chain.stream().map(finder::count)).hasSize(LATER).containsOnly((long) corrected);
        assertThat(chain).allMatch(finder::isOutdated);
        assertThat(compared).hasSize(LATER).doesNotHaveDuplicates();
    }

    @Test
    void aSearchThatStoppedEarlyTellsThatEachMonthIsOutdatedAndNotByHowMuch() {
        CorrectionFinder finder = finder(5_000);
        List<Lineage> chain = chain(LATER);

        assertThat(finder.splitsToCompare(chain.get(0))).isEqualTo(LATER * SPLITS);
        assertThat(chain).allMatch(finder::isOutdated).allMatch(month -> finder.splitsToCompare(month) == 0);
        assertThat(compared).hasSize(LATER).doesNotHaveDuplicates();
        assertThat(chain.stream().map(finder::count)).containsOnly(5_000L);
    }

    @Test
    void monthsThatWereCarriedAfterTheCorrectionAreNotCompared() {
        assertThat(chain(0)).noneMatch(finder(100)::isOutdated);
        assertThat(compared).isEmpty();
    }

    /** The second month lacks so many corrections, and each later one lacks those of its base. */
    private CorrectionFinder finder(int corrected) {
        List<Correction> corrections = IntStream.range(0, corrected)
                .mapToObj("T%05d"::formatted)
                .map(track ->
                        new Correction(track, RightType.MASTER, DesiredSplit.keeping(track, RightType.MASTER), null))
                .toList();
        InheritedSplits splits = new InheritedSplits(null, null, null, null, null) {
            @Override
            Cursor<Correction> corrections(Lineage lineage, Cursor<Correction> ofBase) {
                compared.add(lineage.month());
                return FIRST.equals(lineage.baseMonth()) ? Cursor.of(corrections) : ofBase;
            }
        };
        return new CorrectionFinder(splits, null);
    }

    private static List<Lineage> chain(int carriedBeforeTheCorrection) {
        NavigableMap<YearMonth, InMonth> months = new TreeMap<>();
        CatalogSource whole = new CatalogSource(Sent.ALL, null, false, null);
        months.put(
                FIRST,
                new InMonth(
                        2,
                        new CatalogHistory(
                                FIRST,
                                List.of(
                                        new CatalogHistory.Entry(1, JobKind.UPLOAD, 1, true, 0, 0, SPLITS, whole),
                                        new CatalogHistory.Entry(
                                                2, JobKind.UPLOAD, 2, true, 0, SPLITS, SPLITS, whole)))));
        for (int n = 1; n <= LATER; n++) {
            YearMonth month = FIRST.plusMonths(n);
            int earlierJobs = n <= carriedBeforeTheCorrection ? n : n + 1;
            CatalogSource base = new CatalogSource(Sent.NONE, month.minusMonths(1), false, earlierJobs);
            CatalogHistory.Entry carried =
                    new CatalogHistory.Entry(2 + n, JobKind.CARRY_FORWARD, 1, true, 0, 0, SPLITS, base);
            months.put(month, new InMonth(1, new CatalogHistory(month, List.of(carried))));
        }
        return Lineage.endsOfChainsFirst(Lineage.of(new CatalogKey("P", RightType.MASTER), months)
                .tailMap(FIRST, false)
                .values());
    }
}
