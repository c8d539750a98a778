package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.write.TemplateWorkbook;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shapes that a table takes, and what is asked about each. */
class LayoutsTest extends SheetReaderTestBase {
    private static final String HEAD = "track_id,title,right_type,holder,share";
    private static final Object[] HEADINGS = HEAD.split(",", -1);
    private static final String TWO_HOLDERS = HEAD + "\nT1,Dawn,master,A,60\nT1,Dawn,master,B,40\n";

    private Result ofP(String csv, String... settings) throws IOException {
        return read(
                csv, Stream.concat(Stream.of("partner=P"), Stream.of(settings)).toArray(String[]::new));
    }

    @Test
    void emptyAndHarmlessColumnsTitlesAndTotalsAskNothing() throws IOException {
        Result result = ofP("""
                March rates,,
                순번,track_id,ISRC,right_type,holder,share,앨범명,Main Artist,Remarks,UPC,
                1,T1,KRA012600001,master,A,60,First,Band,,0012,
                2,T1,KRA012600001,master,B,40,First,Band,,0012,
                3,,,,,,,,,,
                ,Total,,,,100,,,,,
                """);
        assertThat(result.lines()).containsExactly("P|T1|MASTER|A|60", "P|T1|MASTER|B|40");
        assertThat(result.questions()).isEmpty();
        assertThat(result.report().leftOut()).hasSize(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void theTemplatesOwnGuideAsksNothing(String language) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TemplateWorkbook.write(Locale.forLanguageTag(language), out);
        Workbook workbook = new XSSFWorkbook(new ByteArrayInputStream(out.toByteArray()));
        var row = workbook.getSheetAt(0).createRow(1);
        String[] cells = {"P", "T1", "Dawn", "MASTER", "", "A", "", "100"};
        for (int i = 0; i < cells.length; i++) {
            row.createCell(i).setCellValue(cells[i]);
        }
        Result result = read(file(workbook));
        assertThat(result.lines()).containsExactly("P|T1|MASTER|A|100");
        assertThat(result.questions()).isEmpty();
    }

    @Test
    void aColumnIsAskedAboutOnceItIsFilledHoweverFarDown() throws IOException {
        StringBuilder csv = new StringBuilder(HEAD + ",비고,메모\n");
        for (int n = 0; n < 500; n++) {
            csv.append("T").append(n).append(",,master,A,100,checked,\n");
        }
        Result first = ofP(csv.toString());
        assertThat(first.questions()).containsExactly("UNREAD_COLUMN F column=비고=ignore");

        confirm(first, "P");
        assertThat(ofP(csv.toString()).questions()).isEmpty();
        assertThat(read(csv.toString(), "partner=Q").questions()).hasSize(1);
        assertThat(ofP(csv + "T999,,master,A,100,,do not pay\n").questions())
                .containsExactly("UNREAD_COLUMN G column=메모=ignore");
    }

    @Test
    void aLayoutOfReleaseOneCoversItsHeaderAndNothingBesideIt() throws IOException {
        String csv = "track_id,share,memo,\nT1,100,x,\n";
        confirmed.put(List.of(ofP(csv).report().layouts().get(0), "P"), Set.of(Question.WHOLE_HEADER));
        assertThat(ofP(csv).questions()).isEmpty();
        assertThat(ofP(csv + "T2,100,x,60\n").questions()).containsExactly("UNHEADED_COLUMN D");
    }

    @Test
    void tablesAboveAndBesideTheOneThatIsReadAreAskedAbout() throws IOException {
        assertThat(ofP("T0,Old,master,Z,100\n" + TWO_HOLDERS).questions()).containsExactly("UNREAD_ROWS");
        Workbook workbook = workbook("xlsx");
        sheet(
                workbook,
                "one",
                HEADINGS,
                row("T1", "Dawn", "master", "A", 100),
                row(null, null, null, null, null, "T2", 100));
        assertThat(read(file(workbook), "partner=P").questions()).containsExactly("UNREAD_ROWS");
    }

    @Test
    void aNoteIsAskedAboutIfItMaySpeakOfTheRowsBelowIt() throws IOException {
        String noted = TWO_HOLDERS + "Terminated contracts are listed below\n";
        assertThat(ofP(noted).questions()).isEmpty();
        assertThat(ofP(noted + "T2,Dusk,master,A,100\n").questions()).containsExactly("NOTE_AMONG_ROWS");
    }

    @Test
    void aConfirmedSheetMayChangeItsMonthButNotBecomeATable() throws IOException {
        Result first = read(withSecondSheet("3월 안내", row("Thank you")), "partner=P");
        assertThat(first.questions()).containsExactly("UNREAD_SHEET");
        assertThat(first.report().questions().get(0).problem().message(Locale.ENGLISH))
                .contains("3월 안내");

        confirm(first, "P");
        assertThat(read(withSecondSheet("4월 안내", row("Regards")), "partner=P").questions())
                .isEmpty();
        SheetFile table = withSecondSheet("4월 안내", row("T2", "Dusk", "master", "A", 100));
        assertThat(read(table, "partner=P").questions()).containsExactly("UNREAD_SHEET");
        assertThat(read(table, "partner=P", "sheet=rates").questions()).isEmpty();
        assertThat(read(withSecondSheet("empty", row()), "partner=P").questions())
                .isEmpty();
    }

    private SheetFile withSecondSheet(String name, Object[] cells) throws IOException {
        Workbook workbook = workbook("xlsx");
        sheet(workbook, "rates", HEADINGS, row("T1", "Dawn", "master", "A", 100));
        sheet(workbook, name, cells);
        return file(workbook);
    }

    @Test
    void aMissingRightIsAskedAboutUnlessTheUploadOrThePartnerGivesOne() throws IOException {
        String csv = "track_id,holder,share\nT1,A,100\n";
        assertThat(ofP(csv).questions()).containsExactly("NO_RIGHT");
        assertThat(ofP(csv, "right=all").questions()).isEmpty();

        known.put("P", new KnownPartner("P", false, RightType.PERFORMER));
        assertThat(ofP(csv).questions()).isEmpty();
        assertThat(ofP(csv).lines()).containsExactly("P|T1|PERFORMER|A|100");
        assertThat(ofP(csv, "right=COPYRIGHT").lines()).containsExactly("P|T1|COPYRIGHT|A|100");
        assertThat(ofP(TWO_HOLDERS).lines()).allMatch(line -> line.contains("MASTER"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "〃", "상동", "\"\"\"\"", "Ditto", "same as above"})
    void aTracksDetailsAreFilledDown(String mark) throws IOException {
        Result result = ofP(HEAD
                + "\nT1,Dawn,master,A,50\n%1$s,%1$s,%1$s,B,30\n%1$s,,,C,20\nT2,Dusk,master,A,100\n".formatted(mark));
        assertThat(result.lines())
                .containsExactly("P|T1|MASTER|A|50", "P|T1|MASTER|B|30", "P|T1|MASTER|C|20", "P|T2|MASTER|A|100");
        assertThat(result.questions()).containsExactly("FILLED_DOWN A", "FILLED_DOWN B", "FILLED_DOWN C");
    }

    @Test
    void aRepeatedIdKeepsTheRightOfItsFirstRow() throws IOException {
        assertThat(ofP(HEAD + "\nT1,Dawn,master,A,60\nT1,,,B,40\n").lines())
                .containsExactly("P|T1|MASTER|A|60", "P|T1|MASTER|B|40");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ",Dusk,master,B,40|BLANK A3",
                "〃,Dusk,master,B,40|STRAY_DITTO 3",
                ",,,,40|BLANK A3",
                "\\n,,master,B,40|BLANK A4"
            })
    void aRowThatMayBeAnotherTracksIsNoContinuation(String row, String problem) throws IOException {
        Result result = ofP(HEAD + "\nT1,Dawn,master,A,60\n" + row.replace("\\n", "\n") + "\n");
        assertThat(result.rejected()).isTrue();
        assertThat(result.problems()).contains(problem);
    }

    @Test
    void aSongCalledDittoKeepsItsTitle() throws IOException {
        Result result = ofP(HEAD + "\nT1,Dawn,master,A,100\nT2,Ditto,master,A,100\n");
        assertThat(result.splits().get(1).split().title()).isEqualTo("Ditto");
        assertThat(result.questions()).isEmpty();
    }

    @Test
    void aPeriodIsFilledDownUnlessLinesHaveTheirOwn() throws IOException {
        String csv = HEAD + ",start_date,end_date\nT1,Dawn,master,A,60,,2026-06-30\n,,,B,40,,\n";
        assertThat(ofP(csv).lines()).contains("P|T1|MASTER|B|40||2026-06-30");

        Result own = ofP(csv + "T2,Dusk,master,A,100,,2026-03-15\n,,,B,100,2026-03-16,\n");
        assertThat(own.lines()).contains("P|T1|MASTER|B|40", "P|T2|MASTER|B|100|2026-03-16");
        assertThat(own.questions()).contains("NOT_FILLED_DOWN G");
    }

    @Test
    void aFilterOnATracksFirstRowTakesItsOtherRowsToo() throws IOException {
        String csv = HEAD + ",status\nT1,Dawn,master,A,60,ended\n,,,B,40,\nT2,Dusk,master,A,100,live\n";
        assertThat(ofP(csv, "skip=status=ended").lines()).containsExactly("P|T2|MASTER|A|100");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Holder 1,Share 1,Holder 2,Share 2",
                "권리자코드1,지분율1,권리자코드2,지분율2",
                "Writer #1 ID,Writer #1 %,Writer #2 ID,Writer #2 %",
                "Holder,Share,Holder 2,Share 2",
                "Holder,Share,Holder,Share",
                "Writer 1 IPI,Share 1,Publisher 1 IPI,Share 1",
                "Composer Code,Composer Share,Publisher Code,Publisher Share"
            })
    void numberedGroupsAreUnfolded(String headings) throws IOException {
        Result result = ofP("track_id," + headings + "\nT1,A,60,B,40\nT2,C,100,,0\nT3,-,-,D,100\n", "right=COPYRIGHT");
        assertThat(result.lines())
                .containsExactly(
                        "P|T1|COPYRIGHT|A|60", "P|T1|COPYRIGHT|B|40", "P|T2|COPYRIGHT|C|100", "P|T3|COPYRIGHT|D|100");
        assertThat(result.questions()).containsExactly("UNFOLDED");
    }

    @Test
    void aFaultInAGroupIsMarkedInItsOwnCellAndASharedOneOnce() throws IOException {
        String head = "track_id,Holder 1,Holder 2,Share 1,Share 2,start_date\n";
        assertThat(ofP(head + "T1,A,B,60,,\nT2,A,B,60,40,soon\nT3,A,,60,40,\n").problems())
                .containsExactly("BLANK E2", "BAD_DATE F3", "NO_HOLDER B4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"저작권 지분율,실연권 지분율", "지분율(저작권),지분율(실연권)", "Copyright %,Performer %", "저작권,실연권"})
    void eachRightMayHaveItsOwnColumnOfShares(String headings) throws IOException {
        Result result = ofP("곡코드,권리자코드," + headings + "\nT1,A,100,30\nT1,B,,70\n");
        assertThat(result.lines())
                .containsExactly("P|T1|COPYRIGHT|A|100", "P|T1|PERFORMER|A|30", "P|T1|PERFORMER|B|70");
        assertThat(result.questions()).containsExactly("UNFOLDED");
    }

    @Test
    void theUpperTierOfAHeaderMayNameTheGroups() throws IOException {
        assertThat(ofP("곡코드,권리자코드,실연권,,저작인접권,\n,,역할,지분율,역할,지분율\nT1,A,가창,100,,\nT1,B,,,제작,100\n")
                        .lines())
                .containsExactly("P|T1|MASTER|B|100", "P|T1|PERFORMER|A|100");
        assertThat(ofP("Track ID,Writer 1,,Writer 2,\n,ID,Share,ID,Share\nT1,A,60,B,40\n")
                        .lines())
                .containsExactly("P|T1|ALL|A|60", "P|T1|ALL|B|40");
    }

    @Test
    void filtersCombineAndAreCounted() throws IOException {
        Result result = ofP(HEAD + """
                        ,Territory,Income
                        T1,,master,A,60,KR,Stream
                        T1,,master,B,40,kr,Stream
                        T1,,master,A,100,JP,Stream
                        T1,,master,A,100,KR,Sync
                        T1,,master,C,,KR,Stream
                        T2,,master,A,100,World,Stream
                        """, "only=Territory=KR", "only=Territory=World", "skip=G=Sync", "skip=share=");
        assertThat(result.lines()).containsExactly("P|T1|MASTER|A|60", "P|T1|MASTER|B|40", "P|T2|MASTER|A|100");
        assertThat(result.questions()).isEmpty();
        assertThat(result.report().filtered()).isEqualTo(3);
        assertThat(result.report().leftOut())
                .extracting(part -> part.header() + " " + part.rows())
                .containsExactly("only=Territory=KR, World 1", "skip=G=Sync 1", "skip=share= 1");
    }

    @Test
    void aFilterThatCannotApplyRejectsTheFile() throws IOException {
        assertThat(ofP(TWO_HOLDERS, "only=Territory=KR").problems()).containsExactly("NO_SUCH_COLUMN 1");
        assertThat(ofP(TWO_HOLDERS, "only=title=Dusk").problems()).containsExactly("ALL_LEFT_OUT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"변경 지분율", "New Share", "Revised %", "Collect%", "수정 비율"})
    void aSecondColumnThatCouldBeTheShareIsAnError(String heading) throws IOException {
        String csv = HEAD + "," + heading + "\nT1,,master,A,50,\nT1,,master,B,50,\nT2,,master,A,90,100\n";
        Result result = ofP(csv, "skipInvalid=true");
        assertThat(result.rejected()).isTrue();
        assertThat(result.message()).contains(heading);
        assertThat(ofP(csv, "column=" + heading + "=ignore").rejected()).isFalse();
    }

    @Test
    void aRoyaltyRateBesideTheShareOnlyAsks() throws IOException {
        Result result = ofP(HEAD + ",요율(%)\nT1,,master,A,100,70\n");
        assertThat(result.rejected()).isFalse();
        assertThat(result.questions()).containsExactly("UNREAD_COLUMN F column=요율(%)=ignore");
    }

    @Test
    void aLineWithoutAHolderAmongOthersIsAnError() throws IOException {
        assertThat(ofP(HEAD + "\nT1,,master,A,100\nT2,,master,,100\n").problems())
                .containsExactly("NO_HOLDER D3");
        assertThat(ofP(HEAD + "\nT1,,master,,100\n").questions()).containsExactly("NO_HOLDER_COLUMN");
        assertThat(read(HEADER + "P,T1,master,A,100,,\nQ,T1,master,,100,,\n").rejected())
                .isFalse();
    }

    @Test
    void aHoldersLineOnASecondSheetIsAnErrorUnlessItsRoleOrPeriodDiffers() throws IOException {
        SheetFile first = text("track_id,holder,role,share,start_date\nT1,A,작곡,50,2026-03-11\n");
        String head = "track_id,holder,role,share,end_date\n";
        assertThat(read(reader(), List.of(first, text(head + "T1,A,,50,\n")), "partner=P")
                        .problems())
                .containsExactly("REPEATED_ON_SHEET D2");
        for (String row : List.of("T1,A,작사,50,\n", "T1,B,작곡,50,\n", "T1,A,작곡,50,2026-03-10\n")) {
            assertThat(read(reader(), List.of(first, text(head + row)), "partner=P")
                            .rejected())
                    .isFalse();
        }
    }

    @Test
    void fractionsAreAskedAboutUnderAPercentHeadingAndForOnePartner() throws IOException {
        assertThat(ofP("곡코드,권리자코드,지분율(%)\nT1,A,0.6\nT1,B,0.4\n").problems()).contains("AMBIGUOUS_SHARES C1");
        Result mixed = read(HEADER + "P,T1,,A,100,,\nQ,T1,,A,0.6,,\nQ,T1,,B,0.4,,\n");
        assertThat(mixed.rejected()).isTrue();
        assertThat(mixed.message()).contains("(Q)", "shareUnit");
    }

    @Test
    void sharesOf200AreHalvedOnlyOnRequest() throws IOException {
        String csv = HEAD + "\nT1,,copyright,A,100\nT1,,copyright,B,100%\nT2,,copyright,A,200\n";
        assertThat(ofP(csv, "shareUnit=of200").lines())
                .containsExactly("P|T1|COPYRIGHT|A|50", "P|T1|COPYRIGHT|B|50", "P|T2|COPYRIGHT|A|100");
        Result unasked = ofP(csv, "skipInvalid=true");
        assertThat(unasked.rejected()).isTrue();
        assertThat(unasked.message()).contains("of200");
    }

    @Test
    void anUploadForOnePartnerChangesNoOther() throws IOException {
        known.put("가람", new KnownPartner("P", false, null));
        String csv = HEADER + "가람,T1,master,A,100,,\nQ,T2,master,A,100,,\nQ,T3,master,A,100,,2025-01-31\n";
        assertThat(ofP(csv).problems()).containsExactly("OTHER_PARTNER A3");
        assertThat(ofP(csv, "skipInvalid=true").named()).containsOnlyKeys("P");
        assertThat(ofP(csv, "only=partner=가람").lines()).containsExactly("P|T1|MASTER|A|100");
    }

    @Test
    void aColumnOfSocietiesIsThePartnersOnlyIfItHoldsAKnownOne() throws IOException {
        String csv = "Society,track_id,right_type,holder,share\nX,T1,master,A,100\n";
        assertThat(ofP(csv).lines()).containsExactly("P|T1|MASTER|A|100");
        assertThat(read(csv).questions()).containsExactly("NO_PARTNER column=Society=partner");
        known.put("X", new KnownPartner("X", false, null));
        assertThat(read(csv).lines()).containsExactly("X|T1|MASTER|A|100");
    }

    @Test
    void laterSettingsAddToEarlierOnesAndWinWhereTheyMeet() {
        ReadSettings earlier =
                settings("column=Code=track_id", "column=Own=share", "column=Memo=ignore", "skip=S=a", "only=T=KR");
        assertThat(settings("column=Collect=share", "column=D=role", "skip=S=b", "only=T=JP")
                        .over(earlier, List.of("Code", "Own", "Collect", "Memo")))
                .isEqualTo(settings(
                        "column=Code=track_id",
                        "column=Collect=share",
                        "column=D=role",
                        "skip=S=a",
                        "skip=S=b",
                        "only=T=JP"));
    }
}
