package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that could be read without an error, but not as their sender meant them. */
class ClerksSlipsTest extends SheetReaderTestBase {
    private static final String[] P = {"partner=P", "right=MASTER"};
    private static final String SHORT = "track_id,holder,share\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            track_id,holder,Share (old)|C
            track_id,holder,지분율(변경 전)|C
            track_id,holder,지분율(증감)|C
            track_id,holder,지분(원)|C
            track_id,holder,Split [fee]|C
            track_id,권리자코드(기존),share|B
            곡코드(구),holder,share|A
            """)
    void aHeadingThatSaysItsColumnIsSomethingElseIsConfirmedOnce(String header, String column) throws IOException {
        String file = header + "\nT1,A,100\n";
        Result first = read(file, P);
        assertThat(first.questions()).containsExactly("DOUBTFUL_HEADING " + column);

        confirm(first, "P");
        assertThat(read(file, P).questions()).isEmpty();
    }

    @Test
    void soIsAnUpperTierThatSaysSoButNotAColumnThatAPersonChose() throws IOException {
        assertThat(read("track_id,holder,변경전\n,,지분율\nT1,A,100\n", P).questions())
                .containsExactly("DOUBTFUL_HEADING C");
        assertThat(read("track_id,holder,Share (old)\nT1,A,100\n", "partner=P", "right=MASTER", "column=C=share")
                        .questions())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"지분율(%)", "지분율(변경후)", "Share (new)", "Share (total 100)", "지분율(필수)", "Share (per holder)"})
    void otherRemarksAskNothing(String heading) throws IOException {
        Result result = read("track_id,holder," + heading + "\nT1,A,100\n", P);
        assertThat(result.questions()).isEmpty();
        assertThat(result.lines()).containsExactly("P|T1|MASTER|A|100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"기존 지분", "변경전 지분율,변경후 지분율", "Share (old),Share (new)"})
    void anOldShareIsNeverProposed(String headings) throws IOException {
        Result result = read("track_id,holder," + headings + "\nT1,A,100\nT2,A,100\n", P);
        assertThat(result.rejected()).isTrue();
        assertThat(result.proposal()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"변경전,1", "rates_old,1", "작성예시,1", "샘플,1", "Sample,1", "Gold,0", "변경 전체,0"})
    void aSheetOfEarlierRatesOrOfExamplesIsConfirmed(String name, int questions) throws IOException {
        Workbook workbook = workbook("xlsx");
        sheet(workbook, name, row("track_id", "holder", "share"), row("T1", "A", 100));

        assertThat(read(file(workbook), P).questions()).hasSize(questions).allMatch("SHEET_NAME"::equals);
    }

    @ParameterizedTest
    @CsvSource({
        "Old catalogue Feb 2026,Old catalogue Mar 2026,true",
        "terminated_february,terminated_march,true",
        "Summary_Feb26,Summary_Mar26,false"
    })
    void aSheetThatIsNamedForEachMonthIsConfirmedOnce(String before, String after, boolean ofRates) throws IOException {
        Result first = read(withSecondSheet(before, ofRates), P);
        assertThat(first.questions()).containsExactly(ofRates ? "SHEET_NAME" : "UNREAD_SHEET");

        confirm(first, "P");
        assertThat(read(withSecondSheet(after, ofRates), P).questions()).isEmpty();
    }

    private SheetFile withSecondSheet(String name, boolean ofRates) throws IOException {
        Workbook workbook = workbook("xlsx");
        Object[] header = row("track_id", "holder", "share");
        sheet(workbook, "rates", header, row("T1", "A", 100));
        sheet(workbook, name, ofRates ? header : row("Tracks", "Holders", "Lines"), row("T2", "A", 100));
        return file(workbook);
    }

    @ParameterizedTest
    @ValueSource(strings = {"T2,A,0.6\nT2,B,0.4", "T2,A,0.6%\nT2,B,0.4%", "T2,A,1", "T2,A,0.33\nT2,B,0.33\nT2,C,0.34"})
    void aSplitOfFractionsAmongPercentagesIsConfirmedOnce(String rows) throws IOException {
        Result first = read(SHORT + "T1,A,100\n" + rows, P);
        assertThat(first.questions()).containsExactly("TOTALS_1");
        assertThat(first.report().questions().get(0).problem().arguments()).containsExactly("P", "T2", "1");

        confirm(first, "P");
        assertThat(read(SHORT + "T1,A,100\n" + rows, P).questions()).isEmpty();
    }

    @Test
    void oneTrackThatReallyTotalsOneDoesNotExcuseAnother() throws IOException {
        confirm(read(SHORT + "T1,A,100\nT2,A,1\n", P), "P");

        Result next = read(SHORT + "T1,A,100\nT2,A,1\nT3,A,0.6\nT3,B,0.4\n", P);
        assertThat(next.report().questions())
                .map(question -> question.problem().arguments().get(1))
                .containsExactly("T3");
    }

    @Test
    void aPartnerWithManySuchTracksIsAskedOnceForAll() throws IOException {
        String many = IntStream.range(0, 11)
                .mapToObj(n -> "T" + n + ",A,1\n")
                .collect(Collectors.joining("", SHORT + "W,A,100\n", ""));
        Result first = read(many, P);
        assertThat(first.questions()).containsExactly("TOTALS_1");

        confirm(first, "P");
        assertThat(read(many + "S,A,1\n", P).questions()).isEmpty();
    }

    @Test
    void fractionsThatAllGotAPercentSignAreConfirmed() throws IOException {
        assertThat(read(SHORT + "T1,A,0.625%\nT1,B,0.375%\nT2,A,1%\n", P).questions())
                .containsExactly("TOTALS_1", "TOTALS_1");
    }

    @Test
    void onePercentIsOrdinaryWhereMostSplitsArePartsOrTheUnitIsStated() throws IOException {
        assertThat(read(SHORT + "T1,A,25\nT2,A,12.5\nT3,A,1\n", P).questions()).isEmpty();
        assertThat(read(SHORT + "T1,A,0.6\nT1,B,0.4\n", "partner=P", "right=MASTER", "shareUnit=percent")
                        .questions())
                .isEmpty();
    }

    @Test
    void aRatioOfTwoSharesIsNoFraction() throws IOException {
        assertThat(read(SHORT + "T1,A,50/50\nT2,A,30 / 70\n", P).problems())
                .containsExactly("BAD_SHARE C2", "BAD_SHARE C3");
        assertThat(read(SHORT + "T1,A,30/100\nT1,B,7/10\nT2,A,100/100\n", P).lines())
                .containsExactly("P|T1|MASTER|A|30", "P|T1|MASTER|B|70", "P|T2|MASTER|A|100");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"-", "N/A", "nan", "NULL", "########", "???", "미정", "TBD", "T2(삭제)", "(예) T2", "T2 [deleted]"})
    void aPlaceholderOrARemarkIsNoTrack(String track) throws IOException {
        assertThat(read(SHORT + "T1,A,100\n" + track + ",A,100\n", P).problems())
                .containsExactly("NOT_A_CODE A3");
    }

    @Test
    void aRemarkOnAHolderIsAnErrorButACompanysFormIsNot() throws IOException {
        String header = "track_id,holder,holder_name,share\n";
        assertThat(read(header + "T1,H1(해지),,100\nT2,,가람 (삭제 요청),100\nT3,,가람(계약해지),100\n", P)
                        .problems())
                .containsExactly("NOT_A_CODE B2", "NOT_A_CODE C3", "NOT_A_CODE C4");
        assertThat(read(header + "T1,(주)가람,가람(주),50\nT1,Nan,,50\n", P).lines())
                .containsExactly("P|T1|MASTER|(주)가람|50", "P|T1|MASTER|Nan|50");
    }

    @Test
    void aCompanyMayBeCalledNew() throws IOException {
        String header = "track_id,holder_name,share\n";
        assertThat(read(header + "T1,넥스트엔터테인먼트월드(NEW),100\n", P).problems()).isEmpty();
        assertThat(read(header + "T1,Ara (new),100\nT2 (NEW),Ara,100\n", P).problems())
                .containsExactly("NOT_A_CODE B2", "NOT_A_CODE A3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"미등록", "미정", "비회원", "TBD", "None", "Unknown"})
    void holdersWhoHaveNoCodeYetGoByTheirNames(String code) throws IOException {
        String rows = "T1,%1$s,Ara,60\nT1,%1$s,Bom,40\n".formatted(code);
        assertThat(read("track_id,holder,holder_name,share\n" + rows, P).lines())
                .containsExactlyInAnyOrder("P|T1|MASTER||60", "P|T1|MASTER||40");
    }

    @Test
    void butSuchAWordStaysWhereItIsAllThatNamesTheHolderAndInAnExport() throws IOException {
        assertThat(read(SHORT + "T1,미정,100\n", P).lines()).containsExactly("P|T1|MASTER|미정|100");
        assertThat(read("track_id,holder,holder_name,share,sharerate_export\nT1,미정,Ara,100,\n", P)
                        .lines())
                .containsExactly("P|T1|MASTER|미정|100");
    }

    @Test
    void holdersWhoseCodeIsADashGoByTheirNamesAndAreNotOnePayee() throws IOException {
        String header = "track_id,holder,holder_name,share\n";
        assertThat(read(header + "T1,-,Ara,60\nT1,NULL,Bom,40\n", P)
                        .splits()
                        .get(0)
                        .split()
                        .lines())
                .map(line -> (line.holder() == null) + " " + line.holderName())
                .containsExactlyInAnyOrder("true Ara", "true Bom");
        assertThat(read(header + "T1,A,,60\nT1,-,,40\n", P).problems()).containsExactly("NO_HOLDER B3");
        // A Korean name that was saved in a Western encoding.
        assertThat(read(header + "T1,,Ara,60\nT1,,???,40\n", P).problems()).containsExactly("NO_HOLDER B3");
    }

    @Test
    void aCodeThatExcelSavedAsADayIsAnError() throws IOException {
        assertThat(read(SHORT + "01월 02일,A,100\nT1,2-Jan,100\n", P).problems())
                .containsExactly("BECAME_DATE A2", "BECAME_DATE B3");
    }

    @Test
    void invisibleMarksThatWerePastedWithACodeAreNoPartOfIt() throws IOException {
        assertThat(read(SHORT + "\u202AT1\u202C,\u200EA,60\nT\u200B1,B,40\n", P).lines())
                .containsExactly("P|T1|MASTER|A|60", "P|T1|MASTER|B|40");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,3100451,,100", "P,합계,-,100", "합계,-,-,100"})
    void aTotalMaySumTheCodesOfTracksOrHaveDashes(String total) throws IOException {
        Result result = read("partner,track_id,holder,share\nP,3100451,A,100\n" + total, "right=MASTER");
        assertThat(result.problems()).isEmpty();
        assertThat(result.lines()).containsExactly("P|3100451|MASTER|A|100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"T1 Total", "T1 요약", "T1 소계", "합계"})
    void aTracksSubtotalMaySumTheCodesOfItsHolders(String label) throws IOException {
        Result result = read(SHORT + "T1,1001,60\nT1,1002,40\n" + label + ",2003,100\nEclipse Total,7,100\n", P);
        assertThat(result.lines())
                .containsExactlyInAnyOrder(
                        "P|T1|MASTER|1001|60", "P|T1|MASTER|1002|40", "P|Eclipse Total|MASTER|7|100");
    }
}
