package io.sharerate.coordinator.diff;

import static io.sharerate.coordinator.diff.Splits.line;
import static io.sharerate.coordinator.diff.Splits.wanted;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Intent;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The guard's rules on who is paid, for a job in March. */
class PayeeCheckTest {
    private static final YearMonth MARCH = YearMonth.of(2026, 3);
    private static final List<Line> ALONE = List.of(line("A", 100));
    private static final List<Line> SHARED = List.of(line("A", 60), line("B", 40));

    private final List<StoredSplit> present = new ArrayList<>();
    private final List<DesiredSplit> file = new ArrayList<>();
    private final Map<Long, List<Line>> storedLines = new HashMap<>();
    private final List<Integer> reads = new ArrayList<>();
    private boolean againstFebruary;
    private boolean untilHeld;

    @ParameterizedTest
    @CsvSource({"10,0,20,false", "11,0,55,false", "11,0,54,true", "6,5,54,true", "5,5,20,false"})
    void moreThanTenAndAFifthMayNotChangeHandsOrGo(int moved, int gone, int total, boolean held) {
        splits(moved, ALONE, List.of(line("B", 100)));
        splits(gone, ALONE, List.of());
        splits(total - moved - gone, ALONE, ALONE);

        assertThat(causes()).isEqualTo(held ? List.of(Hold.Cause.CHANGES_HANDS) : List.of());
    }

    @Test
    void sharesThatMoveBetweenTheSameHoldersChangeHands() {
        splits(20, SHARED, List.of(line("A", 40), line("B", 60)));

        assertThat(holds().get(0).examples())
                .extracting(example -> Wording.API.say(example))
                .hasSize(3)
                .startsWith("T000000: A 60%, B 40% → B 60%, A 40%");
    }

    @Test
    void aFewOfTheSplitsThatGoAreExamples() {
        splits(2_000, SHARED, List.of());

        assertThat(holds().get(0).examples())
                .extracting(example -> Wording.API.say(example))
                .hasSize(3)
                .startsWith("T000000: A 60%, B 40% → nobody");
        assertThat(reads).containsExactly(3);
    }

    @Test
    void whatPaysTheSamePeopleIsNotHeld() {
        Line byName = new Line(null, null, "Ann", 100 * Line.ONE_PERCENT, null, null);
        splits(20, ALONE, List.of(new Line("writer", "A", "Anne", 100 * Line.ONE_PERCENT, null, null)));
        splits(20, List.of(byName), List.of(new Line(null, "A", "Ann", 100 * Line.ONE_PERCENT, null, null)));
        splits(20, ALONE, List.of(line("A", 70), line("A", 30), line("B", 0)));
        splits(20, ALONE, List.of(dated("A", "2020-01-01", "2026-03-14"), dated("A", "2026-03-15", "9999-12-31")));

        assertThat(holds()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1,0,true", "1,1,false", "2,1,true"})
    void mostChangedSplitsMayNotFallFrom100(int fallen, int whole, boolean held) {
        splits(fallen, SHARED, List.of(line("A", 60)));
        splits(whole, SHARED, ALONE);
        splits(100, ALONE, ALONE);

        assertThat(causes()).isEqualTo(held ? List.of(Hold.Cause.INCOMPLETE_SPLITS) : List.of());
    }

    @Test
    void aSplitThatNeverTotalled100OrIsOnlyRoundedMayChange() {
        splits(1, List.of(line("A", 60)), List.of(line("A", 50)));
        assertThat(holds()).isEmpty();

        Line third = new Line(null, "A", null, 33_330_000, null, null);
        splits(2, SHARED, List.of(third, third, third));
        assertThat(holds()).isEmpty();
    }

    @Test
    void daysThatLoseTheirHoldersAreHeldWhateverTheTotalWas() {
        splits(1, List.of(line("A", 60)), List.of(dated("A", "2026-01-01", "2026-03-20")));

        assertThat(holds()).singleElement().satisfies(hold -> {
            assertThat(hold.cause()).isEqualTo(Hold.Cause.INCOMPLETE_SPLITS);
            assertThat(Wording.API.say(hold.examples().get(0))).isEqualTo("T000000 on 2026-03-21: A 60% → nobody");
        });
    }

    @Test
    void linesDatedAnewEachMonthAreNoChangeAndHideNone() {
        againstFebruary = true;
        List<Line> february = List.of(dated("A", "2026-02-01", "2026-02-28"));
        splits(50, february, List.of(dated("A", "2026-03-01", "2026-03-31")));
        assertThat(holds()).isEmpty();

        splits(1, february, List.of(dated("A", "2026-03-15", "2026-03-31")));
        assertThat(causes()).containsExactly(Hold.Cause.INCOMPLETE_SPLITS);
    }

    @Test
    void aOneRowFixIsHeldThoughItStartsNextMonth() {
        splits(1, ALONE, List.of(dated("A", null, "2026-03-31"), from("B", 40, "2026-04-01")));

        assertThat(holds()).singleElement().satisfies(hold -> {
            assertThat(hold.cause()).isEqualTo(Hold.Cause.INCOMPLETE_SPLITS);
            assertThat(Wording.API.say(hold.examples().get(0))).isEqualTo("T000000 on 2026-04-01: A 100% → B 40%");
        });
    }

    @Test
    void holdersThatChangeNextMonthAreHeldWhenTheyAreSent() {
        splits(20, ALONE, List.of(dated("A", null, "2026-04-14"), from("B", 100, "2026-04-15")));

        assertThat(causes()).containsExactly(Hold.Cause.CHANGES_HANDS);
    }

    @Test
    void aRenewalForNextMonthIsNoChange() {
        Line march = dated("A", "2026-03-01", "2026-03-31");
        splits(20, List.of(march), List.of(march, dated("A", "2026-04-01", "2026-04-30")));

        assertThat(holds()).isEmpty();
    }

    @Test
    void handoversThatTheBaseAnnouncedAreNotHeldAgainAndHideNoMistake() {
        againstFebruary = true;
        Line successor = dated("B", "2026-03-01", "2026-12-31");
        splits(20, List.of(dated("A", null, "2026-02-28"), successor), List.of(successor));
        assertThat(holds()).isEmpty();

        splits(1, SHARED, List.of(line("A", 60)));
        assertThat(causes()).containsExactly(Hold.Cause.INCOMPLETE_SPLITS);
    }

    @ParameterizedTest
    @CsvSource({
        "1,2026-02-15,false",
        "1,2026-03-01,false",
        "1,2026-03-15,true",
        "1,2026-04-01,true",
        "11,2026-02-15,true"
    })
    void startDatesMayGoIfFewSplitsHadOneAndAllHavePassed(int count, String start, boolean held) {
        splits(count, List.of(from("A", 100, start)), ALONE);
        splits(20 - count, ALONE, ALONE);

        assertThat(causes()).isEqualTo(held ? List.of(Hold.Cause.COLUMN_EMPTIED) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"2026-03-14,false", "2026-03-10,true"})
    void endDatesMayGoIfFewSplitsHadOneAndEachOnlyMadeWayForASuccessor(String end, boolean held) {
        splits(1, List.of(dated("A", null, end), from("B", 100, "2026-03-15")), List.of(from("B", 100, "2026-03-01")));
        splits(19, ALONE, ALONE);

        assertThat(causes()).isEqualTo(held ? List.of(Hold.Cause.COLUMN_EMPTIED) : List.of());
    }

    @Test
    void onlyTheLinesOfChangedSplitsAreReadAndFewAtATime() {
        splits(2_000, ALONE, List.of(line("B", 100)));
        splits(3_000, ALONE, ALONE);

        assertThat(Wording.API.say(holds().get(0))).contains("2,000 of 5,000 tracks differ");
        assertThat(reads).containsExactly(900, 900, 200);
    }

    @Test
    void readingStopsOnceTheJobIsSureToBeHeld() {
        untilHeld = true;
        splits(10_000, ALONE, List.of(line("B", 100)));

        assertThat(causes()).containsExactly(Hold.Cause.CHANGES_HANDS);
        assertThat(reads.stream().mapToInt(Integer::intValue).sum()).isLessThan(5_000);
    }

    private static Line dated(String holder, String start, String end) {
        LocalDate first = start == null ? null : LocalDate.parse(start);
        return new Line(null, holder, null, 100 * Line.ONE_PERCENT, first, LocalDate.parse(end));
    }

    private static Line from(String holder, int percent, String start) {
        return new Line(null, holder, null, percent * Line.ONE_PERCENT, LocalDate.parse(start), null);
    }

    /** With no lines afterwards, the file lacks them. */
    private void splits(int count, List<Line> before, List<Line> after) {
        for (int i = 0; i < count; i++) {
            long id = present.size();
            String track = "T%06d".formatted(id);
            DesiredSplit was = wanted(track, Intent.SET, before.toArray(Line[]::new));
            present.add(new StoredSplit(
                    "P", track, was.right(), 1, Integer.MAX_VALUE, id, was.filled(), was.digest(), null, null));
            storedLines.put(id, before);
            if (!after.isEmpty()) {
                file.add(wanted(track, Intent.SET, after.toArray(Line[]::new)));
            }
        }
    }

    private List<Hold.Cause> causes() {
        return holds().stream().map(Hold::cause).toList();
    }

    private List<Hold> holds() {
        CatalogTarget.Base base =
                againstFebruary ? new CatalogTarget.Base(MARCH.minusMonths(1), 1, present.size()) : null;
        List<CatalogTarget> targets =
                List.of(new CatalogTarget("P", RightType.COPYRIGHT, true, base == null ? present.size() : 0, base));
        PayeeCheck payees = new PayeeCheck(
                MARCH,
                targets,
                ids -> {
                    reads.add(ids.size());
                    return CompletableFuture.completedFuture(
                            ids.stream().collect(Collectors.toMap(id -> id, storedLines::get))::get);
                },
                untilHeld);
        List<CatalogTally> tallies = MergeDiff.run(targets, Splits.cursor(file), Splits.cursor(present), payees);
        payees.finish();
        return new Guard(true, new KnownPartners(List.of()), Map.of(), Map.of(), target -> true).holds(tallies, payees);
    }
}
