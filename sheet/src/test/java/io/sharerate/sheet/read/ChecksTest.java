package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.FormatLimits;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class ChecksTest extends SheetReaderTestBase {
    @Test
    void allProblemsComeAtOnceInFileOrder() throws IOException {
        Result result = read(HEADER + """
                P,Z,,A,70,,
                P,Z,,B,70,,
                ,,,,,2026-03-01,
                P,1.23457E+11,radio,#N/A,much,2026-02-30,
                P,T2,,A,100.5,2026-03-10,2026-03-09
                P,%s,,A,-1,,
                """.formatted("x".repeat(65)));
        assertThat(result.rejected()).isTrue();
        assertThat(result.problems())
                .containsExactly(
                        "OVER_100 E2",
                        "BLANK A4",
                        "BLANK B4",
                        "BLANK E4",
                        "LOST_DIGITS B5",
                        "BAD_RIGHT C5",
                        "ERROR_CELL D5",
                        "BAD_SHARE E5",
                        "BAD_DATE F5",
                        "SHARE_RANGE E6",
                        "END_BEFORE_START G6",
                        "TOO_LONG B7",
                        "SHARE_RANGE E7");
        assertThat(result.report().problems().get(0).message(Locale.KOREAN)).contains("곡 Z", "140%", "2, 3");
        JsonMapper json = new JsonMapper();
        assertThat(json.readValue(json.writeValueAsString(result.report()), Report.class))
                .isEqualTo(result.report());
    }

    @Test
    void everyCauseHasALabelInBothLanguages() {
        assertThat(Cause.values()).allSatisfy(cause -> {
            assertThat(cause.label(Locale.KOREAN)).containsPattern("[가-힣]");
            assertThat(cause.label(Locale.FRENCH)).matches("[ -~]+");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "50.06,false,",
        "50.061,false,OVER_100 E2",
        "49.94,true,",
        "49.939,false,UNDER_100 E2",
        "49.939,true,MUST_TOTAL_100 E2"
    })
    void totalsMayBeSixHundredthsFrom100(String share, boolean strict, String problem) throws IOException {
        known.put("P", new KnownPartner("P", strict, null));
        assertThat(read(HEADER + "P,T,,A,50,,\nP,T,,B," + share + ",,\n").problems())
                .isEqualTo(Stream.ofNullable(problem).toList());
    }

    @Test
    void totalsHoldOnEveryDayOfTheMonth() throws IOException {
        String until15th = HEADER + "P,T,,A,100,2026-03-05,2026-03-15\nP,T,,B,100,";
        assertThat(read(until15th + "2026-03-16,\n").problems()).isEmpty();
        assertThat(read(until15th + "2026-03-15,\n").message()).contains("200% on 2026-03-15");
        assertThat(read(until15th + "2026-03-17,\n").message()).contains("only 0% on 2026-03-16");
    }

    @Test
    void aRepeatedRowIsAnErrorUnlessItIsZeroOrMakesUpTheWhole() throws IOException {
        assertThat(read(HEADER + "P,T,,A,50,,\nP,T,,A,50,,\n").problems()).isEmpty();
        assertThat(read(HEADER + "P,T,,A,0,,\nP,T,,A,0,,\nP,T,,B,9,,\n").problems())
                .containsExactly("UNDER_100 E2");
        assertThat(read(HEADER + "P,T,,A,30,,\nP,U,,A,100,,\nP,T,,A,30,,\n").problems())
                .containsExactly("REPEATED_ROW E4");
    }

    @Test
    void rowsOfOtherMonthsAreFilteredAndAFileOfOnlyThoseIsRejected() throws IOException {
        String others = "partner,track_id,share,end_date,정산월\nP,T,100,2026-02-28,\nQ,T,100,,2026-04\n";
        Result mixed = read(others + "R,T,100,,202603\n");
        assertThat(mixed.lines()).containsExactly("R|T|ALL||100");
        assertThat(mixed.report().filtered()).isEqualTo(2);
        assertThat(mixed.named()).containsOnlyKeys("P", "R");
        assertThat(read(reader(), List.of(text(others), text(HEADER + "P,T,,A,100,,\n")))
                        .problems())
                .containsExactly("OTHER_MONTH");
    }

    @Test
    void aFileWithNoDataRowsIsRejected() throws IOException {
        assertThat(read(HEADER).problems()).containsExactly("NO_ROWS");
        assertThat(read("").problems()).containsExactly("NO_ROWS");
    }

    @Test
    void skipInvalidKeepsEachSplitThatABadRowMayBelongTo() throws IOException {
        Result result = read(HEADER + """
                P,T1,,A,60,,
                P,T1,,B,x,,
                P,T2,,A,100,,
                P,T3,,A,99,,
                P,T3,,B,99,,
                Q,,,A,100,,
                R,T4,master,A,60,,
                R,T4,mastr,B,40,,
                """, "skipInvalid=true");
        assertThat(result.rejected()).isFalse();
        assertThat(result.intents()).containsExactly("T1 ALL KEEP", "T2 ALL SET", "T3 ALL KEEP", "T4 MASTER KEEP");
        assertThat(result.partial()).containsExactlyInAnyOrder("Q", "R");
        assertThat(result.report().skipped()).isEqualTo(7);
    }

    @Test
    void aBadRowOfNoPartnerProtectsEveryPartner() throws IOException {
        assertThat(read(HEADER + "P,T,,A,100,,\nQ,T,,A,100,,\n,T,,A,100,,\n", "skipInvalid=true")
                        .partial())
                .containsExactlyInAnyOrder("P", "Q");
    }

    @Test
    void skipInvalidRejectsAFileWithNothingValid() throws IOException {
        assertThat(read(HEADER + "P,T,,A,x,,\n", "skipInvalid=true").rejected()).isTrue();
    }

    @Test
    void aRemovalThatCouldMeanToKeepDaysOfTheMonthIsAnError() throws IOException {
        var result = read("""
                track_id,share,start_date,end_date,action
                T1,,2026-03-15,,remove
                T2,,2026-04-01,,remove
                T3,,,2026-03-14,remove
                T4,,,2026-03-31,remove
                T5,,2020-01-01,2030-12-31,remove
                T6,,2026-03-01,2026-03-31,remove
                T7,,,2026-02-28,remove
                """, "partner=P");

        assertThat(result.problems())
                .containsExactly("DATED_REMOVAL C2", "DATED_REMOVAL C3", "DATED_REMOVAL D4", "DATED_REMOVAL D5");
        assertThat(result.intents())
                .containsExactly(
                        "T1 ALL KEEP",
                        "T2 ALL KEEP",
                        "T3 ALL KEEP",
                        "T4 ALL KEEP",
                        "T5 ALL REMOVE",
                        "T6 ALL REMOVE",
                        "T7 ALL REMOVE");
    }

    @Test
    void anActionColumnRemovesWholeSplits() throws IOException {
        Result result =
                read("track_id,share,action\nT1,,삭제\nT2,100,\nT3,100,add\nT3,,remove\nT4,100,maybe\n", "partner=P");
        assertThat(result.intents()).containsExactly("T1 ALL REMOVE", "T2 ALL SET", "T3 ALL KEEP", "T4 ALL KEEP");
        assertThat(result.problems()).containsExactly("SET_AND_REMOVED C5", "BAD_ACTION C6");
    }

    @Test
    void spellingsOfOnePartnerAreOnePartner() throws IOException {
        known.put("가람", new KnownPartner("GARAM", false, null));
        assertThat(read(HEADER + "New,T,,A,50,,\nNEW,T,,B,50,,\n가람,T,,A,100,,\n")
                        .lines())
                .containsExactly("GARAM|T|ALL|A|100", "New|T|ALL|A|50", "New|T|ALL|B|50");
    }

    @Test
    void theOrderOfRowsChangesNeitherTitleNorDigest() throws IOException {
        String header = "track_id,title,holder,share\n";
        Result forward = read(header + "T,Rain,A,50\nT,Dawn,B,50\n", "partner=P");
        FileSplit backward = read(header + "T,Dawn,B,50\nT,Rain,A,50\n", "partner=P")
                .splits()
                .get(0);
        assertThat(forward.problems()).containsExactly("TITLES_DIFFER B2");
        assertThat(forward.splits().get(0).split().title()).isEqualTo("Dawn");
        assertThat(forward.splits().get(0).digest()).isEqualTo(backward.digest());
    }

    @Test
    void pastTheLimitProblemsAreCountedAndErrorsKeptBeforeWarnings() throws IOException {
        String low = IntStream.range(0, Limits.PROBLEMS + 50)
                .mapToObj(i -> "P,T" + i + ",,A,50,,\n")
                .collect(Collectors.joining());
        Result result = read(HEADER + low + "P,X,,A,,,\n");
        assertThat(result.problems())
                .hasSize(Limits.PROBLEMS)
                .startsWith("UNDER_100 E2")
                .endsWith("UNDER_100 E10000", "BLANK E10052");
        assertThat(result.report().causes()).isEqualTo(Map.of(Cause.UNDER_100, Limits.PROBLEMS + 50L, Cause.BLANK, 1L));
    }

    @Test
    void aSplitWithTooManyLinesIsRefusedWhetherOrNotTheyAreAdjacent() throws IOException {
        String line = "P,T,,A,0,,\n";
        assertThat(read(HEADER + line.repeat(Limits.SPLIT_LINES)).rejected()).isFalse();
        assertThat(read(HEADER + line.repeat(Limits.SPLIT_LINES + 1)).problems())
                .containsExactly("TOO_MANY_LINES");
        assertThat(read(HEADER + (line + "P,U,,A,0,,\n").repeat(Limits.SPLIT_LINES + 1))
                        .problems())
                .containsExactly("TOO_MANY_LINES");
    }

    @Test
    void aCellPastExcelsLengthIsRefused() throws IOException {
        assertThat(read(HEADER + "P,T,," + "x".repeat(FormatLimits.CELL_CHARS + 1) + ",100,,\n")
                        .problems())
                .containsExactly("ROW_TOO_LARGE");
    }
}
