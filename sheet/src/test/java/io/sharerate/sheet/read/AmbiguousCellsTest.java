package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.write.ProblemWorkbook;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.RichTextString;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AmbiguousCellsTest extends SheetReaderTestBase {
    private static final Object[] HEADINGS = row("Track ID", "Holder", "Share", "Start", "End", "Album");
    private static final int JANUARY_2 = 46024;

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void strikethroughOfACellARowOrPartOfATextIsAnError(String format) throws IOException {
        Workbook workbook = workbook(format);
        Sheet sheet = rates(
                workbook,
                row("T1", "A", 100),
                row("T2", "A", 100),
                row("T3", "A", 100),
                row("T4", "Old New", 100),
                row("T5", "A", 100, null, "2025-12-31"),
                row("T6", "A", 100));
        strike(sheet, 1, 0, 1, 2);
        strike(sheet, 2, 2);
        sheet.getRow(3).setRowStyle(struckStyle(workbook));
        sheet.getRow(4).getCell(1).setCellValue(runs(workbook, "Old New", 0, 3));
        strike(sheet, 5, 4);
        Result result = read(file(workbook), "partner=P", "skipInvalid=true");
        assertThat(result.problems()).containsExactly("STRUCK A2", "STRUCK C3", "STRUCK A4", "STRUCK B5", "STRUCK E6");
        assertThat(result.lines()).containsExactly("P|T6|ALL|A|100");
        assertThat(result.intents()).contains("T1 ALL KEEP", "T5 ALL KEEP");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void strikethroughThatChangesNothingIsNoError(String format) throws IOException {
        Workbook workbook = workbook(format);
        Sheet sheet = rates(
                workbook,
                row("T1", "A", 100, null, null, "Old album"),
                row("T1", "B", 100, null, "2025-12-31"),
                row("T2", "A B", 100));
        strike(sheet, 1, 3, 4, 5);
        strike(sheet, 2, 0, 1, 2, 3, 4);
        sheet.getRow(3).getCell(1).setCellValue(runs(workbook, "A B", 1, 2));
        Result result = read(file(workbook), "partner=P");
        assertThat(result.problems()).isEmpty();
        assertThat(result.lines()).containsExactly("P|T1|ALL|A|100", "P|T2|ALL|A B|100");
    }

    @Test
    void aCellThatIsStruckOrUncalculatedCannotLeaveItsRowOut() throws IOException {
        Workbook workbook = workbook("xlsx");
        Sheet sheet = rates(
                workbook,
                row("T1", "A", 100, null, null, "Old"),
                row("T2", "A", 100, null, null, "Old"),
                row("T3", "A", 100, null, null, null),
                row("T4", "A", 100, null, null, "New"));
        strike(sheet, 1, 0, 1, 2, 5);
        strike(sheet, 2, 5);
        sheet.getRow(3).getCell(5).setCellFormula("F5");
        assertThat(read(file(workbook), "partner=P", "only=Album=New").problems())
                .containsExactly("STRUCK F3", "NO_RESULT F4");
    }

    @Test
    void everyCellOfAnArrayFormulaThatWasNeverCalculatedIsAnError() throws IOException {
        Workbook workbook = workbook("xlsx");
        Sheet sheet = rates(workbook, row("T1", "A", 0), row("T2", "A", 0));
        sheet.setArrayFormula("G2:G3*100", CellRangeAddress.valueOf("C2:C3"));
        workbook.setForceFormulaRecalculation(true);
        assertThat(read(file(workbook), "partner=P").problems()).containsExactly("NO_RESULT C2", "NO_RESULT C3");
    }

    @Test
    void aStruckMergedCellIsStruckInEachOfItsRows() throws IOException {
        Workbook workbook = workbook("xlsx");
        Sheet sheet = rates(workbook, row("T1", "A", 100), row("T2", null, 100));
        sheet.addMergedRegion(CellRangeAddress.valueOf("B2:B3"));
        strike(sheet, 1, 1);
        assertThat(read(file(workbook), "partner=P").problems()).containsExactly("STRUCK B2", "STRUCK B3");
    }

    @Test
    void skippingATrackThatIsPartlyStruckRemovesNothingOfItsPartner() throws IOException {
        Workbook workbook = workbook("xlsx");
        Sheet sheet = rates(workbook, row("T1", "A", 100), row("T23", "A", 100));
        sheet.getRow(2).getCell(0).setCellValue(runs(workbook, "T23", 1, 2));
        assertThat(read(file(workbook), "partner=P", "skipInvalid=true").partial())
                .containsExactly("P");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void aStoredZeroIsAResultOnlyIfTheWorkbookWasCalculated(String format) throws IOException {
        for (boolean calculated : new boolean[] {true, false}) {
            Workbook workbook = workbook(format);
            Sheet sheet = rates(workbook, row("T1", "A", null), row("T1", "B", null));
            sheet.getRow(1).getCell(2).setCellFormula("4*25");
            sheet.getRow(2).getCell(2).setCellFormula("100-C2");
            sheet.getRow(1).getCell(2).setCellValue(calculated ? 100 : 0);
            sheet.getRow(2).getCell(2).setCellValue(0);
            workbook.setForceFormulaRecalculation(!calculated);
            Result result = read(file(workbook), "partner=P");
            if (calculated) {
                assertThat(result.lines()).containsExactly("P|T1|ALL|A|100", "P|T1|ALL|B|0");
            } else {
                assertThat(result.problems()).containsExactly("NO_RESULT C2", "NO_RESULT C3");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-02-28T15:00:00.000Z",
                "2026-03-01T04:59:59Z",
                "2026-02-28 15:00:00+00",
                "2026-02-28 15:00:00 +0000 UTC",
                "28 Feb 2026 3:00 PM GMT",
                "2026-02-28T10:00:00-05:00"
            })
    void aTimeThatMayBeAnotherDayForItsSenderIsAnError(String time) throws IOException {
        assertThat(read(HEADER + "P,T1,,A,100,," + time + "\n").problems()).containsExactly("ZONED_TIME G2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-13T00:00:00Z",
                "2026-03-13T23:59:59.999Z",
                "2026-03-13T09:30:00Z",
                "2026-03-13 12:00 AM UTC",
                "2026-03-13T18:30:00+09:00",
                "2026-03-13 02:00 KST",
                "2026-03-13T23:59:59-08:00",
                "2026-03-13T10:00:00+01:00",
                "2026-03-13 15:00:00"
            })
    void aTimeThatLeavesNoDoubtOfItsDayIsDropped(String time) throws IOException {
        assertThat(read(HEADER + "P,T1,,A,100," + time + ",9999-12-31T14:59:59Z\n")
                        .lines())
                .containsExactly("P|T1|ALL|A|100|2026-03-13");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1970-01-01",
                "1970-01-01 09:00:00",
                "12/31/1969",
                "19700101",
                "1900-01-00",
                "1/0/1900",
                "1900-01-01",
                "1899-12-30",
                "1904-01-01",
                "1753-01-01",
                "0001-01-01T00:00:00",
                "0000-00-00",
                "0"
            })
    void anEndThatStandsForNoDateIsAnError(String end) throws IOException {
        assertThat(read(HEADER + "P,T1,,A,100,,\nP,T2,,A,100,," + end + "\n").problems())
                .containsExactly("PLACEHOLDER_DATE G3");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 25569, 25569.375})
    void soIsADateCellThatHoldsOne(double serial) throws IOException {
        Workbook workbook = workbook("xls");
        rates(workbook, row("T1", "A", 100), row("T2", "A", 100, null, new Styled(serial, "yyyy-mm-dd")));
        assertThat(read(file(workbook), "partner=P").problems()).containsExactly("PLACEHOLDER_DATE E3");
    }

    @Test
    void anEarlyStartAndARealEndLongAgoAreDates() throws IOException {
        Result result = read(HEADER + "P,T1,,A,100,1970-01-01,\nP,T1,,B,100,1900-01-01,1968-06-30\n");
        assertThat(result.problems()).isEmpty();
        assertThat(result.lines()).containsExactly("P|T1|ALL|A|100|1970-01-01");
    }

    @ParameterizedTest
    @CsvSource({
        "m/d/yy,25/01/2026,skipInvalid=true",
        "m/d/yy,01/25/2026,dateOrder=mdy",
        "mm/dd/yyyy,25.01.2026,dateOrder=dmy",
        "yyyy-mm-dd,31/01/26,dateOrder=dmy"
    })
    void dateCellsAmongTextDatesOfAnotherOrderRejectTheFile(String format, String text, String setting)
            throws IOException {
        Workbook workbook = workbook("xlsx");
        rates(workbook, row("T1", "A", 100, new Styled(JANUARY_2, format)), row("T2", "A", 100, text));
        Result result = read(file(workbook), "partner=P", setting);
        assertThat(result.rejected()).isTrue();
        assertThat(result.problems()).containsExactly("SWAPPED_DATES D1");
        assertThat(result.message()).contains("2026-01-02", text);
    }

    @ParameterizedTest
    @CsvSource({"dd/mm/yyyy,25/01/2026,0", "m/d/yy,2026-01-25,0", "m/d/yy,25 Jan 2026,0", "m/d/yy,25/01/2026,20"})
    void dateCellsThatNoSwapCanHaveMadeMayStandAmongTexts(String format, String text, int later) throws IOException {
        Workbook workbook = workbook("xlsx");
        rates(
                workbook,
                row("T1", "A", 100, new Styled(JANUARY_2, format)),
                row("T2", "A", 100, text),
                row("T3", "A", 100, new Styled(JANUARY_2 + later, format)));
        Result result = read(file(workbook), "partner=P");
        assertThat(result.problems()).isEmpty();
        assertThat(result.lines()).startsWith("P|T1|ALL|A|100|2026-01-02", "P|T2|ALL|A|100|2026-01-25");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "T1,\"One,A,100,,\nT2,Two 12\",B,100,,\n",
                "T1,One,A,100,,\"Early\r\nT2,Two,B,100,,\r\nT3,Three,C,100,,12\"\r\n",
                "T1,One,A,100,,\"Early\nT2,Two 12\",B,100,,\n",
                "T1,\"One,A,100\nT2,Two,B,100,,12\"\n",
                "T1,\"One,A,,remove,\nT2,Two 12\",B,100,,\n"
            })
    void quotesThatSwallowARowRejectTheFile(String rows) throws IOException {
        for (String separator : new String[] {",", ";", "\t"}) {
            String csv = "track_id,title,holder,share,action,album\n" + rows + "T9,Nine,A,100,,\n";
            Result result = read(csv.replace(",", separator), "partner=P", "skipInvalid=true");
            assertThat(result.rejected()).isTrue();
            assertThat(result.problems()).contains("STRAY_QUOTES 2");
        }
    }

    @Test
    void anExportReadsBackWhateverItsTitlesHold() throws IOException {
        String csv = "track_id,title,share," + ExportFormat.CSV_MARK + "\nT1,\"One,100,\nT2,Two\",100,\n";
        Result result = read(csv, "partner=P");
        assertThat(result.problems()).containsExactly("ODD_IN_EXPORT 2");
        assertThat(result.lines()).containsExactly("P|T1|ALL||100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void aSwallowedRowIsStillFoundOnceExcelHasSavedIt(String format) throws IOException {
        Workbook workbook = workbook(format);
        sheet(
                workbook,
                "rates",
                row("track_id", "title", "holder", "share"),
                row("T1", "One,A,100\nT2,Two 12", "B", 100));
        assertThat(read(file(workbook), "partner=P").problems()).contains("STRAY_QUOTES 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "One\nTwo",
                "Lune, 50\nFinch, 50",
                "Rain, wind, snow, hail\nsun, moon, stars, sea, sky",
                "1,000 Days\n2,000 Nights"
            })
    void aTextOfSeveralLinesIsNoSwallowedRow(String text) throws IOException {
        String quoted = "\"" + text + "\"";
        Result result = read(
                "track_id,title,\"share\n(%)\",holder,album\nT1," + quoted + ",100,A,\nT2,,100,A," + quoted + "\n",
                "partner=P");
        assertThat(result.problems()).isEmpty();
        assertThat(result.lines()).containsExactly("P|T1|ALL|A|100", "P|T2|ALL|A|100");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "T-1, T-2",
                "T-1;T-2",
                "T-1\nT-2",
                "T-1/T-2",
                "T-9 T-10",
                "7001 / 7002",
                "7001,7002",
                "12,345",
                "3100451/3100452",
                "A1 & B2",
                "T1~T3",
                "T1 (T2)",
                "곡1，곡2",
                "곡1ㆍ곡2",
                "KR-A01-26-00001/USABC2600002"
            })
    void twoIdsInACellAreAnError(String ids) throws IOException {
        assertThat(read(HEADER + "P,\"" + ids + "\",,A,100,,\nP,T,,\"" + ids + "\",100,,\n")
                        .problems())
                .containsExactly("SEVERAL_IDS B2", "SEVERAL_IDS D3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AB/123/45",
                "P16/1&2",
                "2026/0001",
                "T-123.456.789-0",
                "00123 456 789",
                "Lune, Ara",
                "10,000 Lanterns",
                "T1 (2)",
                "CD1/TR02",
                "Unit 4 + 2",
                "R&B-2026-01"
            })
    void oneIdWithPunctuationStaysAsTyped(String id) throws IOException {
        assertThat(read(HEADER + "P,\"" + id + "\",,\"" + id + "\",100,,\n").lines())
                .containsExactly("P|" + id + "|ALL|" + id + "|100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void theWorkbookOfProblemsIsNotTakenForRates(String language) throws IOException {
        Report report =
                read(HEADER + "P,T1,,A,100,,\nP,T2,,A,90,,\nP,T3,,A,x,,\n").report();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Locale locale = Locale.forLanguageTag(language);
        ProblemWorkbook.write(report, locale, problem -> problem.message(locale), out);
        Result result = read(file(out.toByteArray()), "skipInvalid=true");
        assertThat(result.rejected()).isTrue();
        assertThat(result.problems()).containsExactly("PROBLEM_WORKBOOK");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Severity,File,Sheet,Row,Column,Message", "구분,파일,시트,행,열,내용", "Done,Note,File,Sheet,Row,Column"})
    void norIsOneThatWasEditedAndSavedAsText(String headings) throws IOException {
        assertThat(read(headings + "," + HEADER + ",,,,,,P,T1,,A,100,,\n").problems())
                .containsExactly("PROBLEM_WORKBOOK");
    }

    @Test
    void itsSummaryGivesItAwayOnceItsOwnColumnsAreDeleted() throws IOException {
        Workbook workbook = workbook("xls");
        rates(workbook, row("T1", "A", 100));
        sheet(workbook, "요약", row("구분", "원인", "발견 건수", "표시 건수"));
        assertThat(read(file(workbook), "partner=P").problems()).containsExactly("PROBLEM_WORKBOOK");
    }

    private static Sheet rates(Workbook workbook, Object[]... rows) {
        Object[][] all = new Object[rows.length + 1][];
        all[0] = HEADINGS;
        System.arraycopy(rows, 0, all, 1, rows.length);
        return sheet(workbook, "rates", all);
    }

    private static void strike(Sheet sheet, int row, int... columns) {
        for (int column : columns) {
            sheet.getRow(row).getCell(column).setCellStyle(struckStyle(sheet.getWorkbook()));
        }
    }

    private static CellStyle struckStyle(Workbook workbook) {
        CellStyle style = workbook.createCellStyle();
        style.setFont(font(workbook, true));
        return style;
    }

    private static RichTextString runs(Workbook workbook, String text, int struckFrom, int struckTo) {
        RichTextString runs = workbook.getCreationHelper().createRichTextString(text);
        runs.applyFont(font(workbook, false));
        runs.applyFont(struckFrom, struckTo, font(workbook, true));
        return runs;
    }

    private static Font font(Workbook workbook, boolean struck) {
        Font font = workbook.createFont();
        font.setStrikeout(struck);
        return font;
    }
}
