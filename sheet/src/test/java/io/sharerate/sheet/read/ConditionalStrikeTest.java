package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFFontFormatting;
import org.apache.poi.ss.usermodel.ConditionalFormattingRule;
import org.apache.poi.ss.usermodel.FontFormatting;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.SheetConditionalFormatting;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.xmlbeans.XmlException;
import org.apache.xmlbeans.XmlObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionalStrikeTest extends SheetReaderTestBase {
    private static final String[] P = {"partner=P", "right=MASTER", "column=D=ignore", "column=E=ignore"};

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A2:E9|$D2="X"|STRUCK A3
            A1:E1048576|$D1="x"|STRUCK A3
            C2:C9|$D2<>""|STRUCK C3, STRUCK C4
            A2:E2 A4:E9|$D2<>""|STRUCK A4
            A2:E9|$E2=1|STRUCK A4
            A2:E9|$E2=0|STRUCK A2, STRUCK A3
            A2:E9|$E2|STRUCK A4
            """)
    void theRowsThatASimpleRuleStrikesAreErrors(String cells, String formula, String problems) throws IOException {
        assertThat(String.join(
                        ", ", read(rates("xlsx", cells, formula, true), P).problems()))
                .isEqualTo(problems);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            xlsx|A2:E9|$D2="gone"|true
            xlsx|D2:E9|$D2="x"|true
            xlsx|A1:E1|LEN(A1)>1|true
            xlsx|A2:E9|$D2="x"|false
            xls|A2:E9|$D2="x"|false
            """)
    void aRuleThatStrikesNothingThatIsReadChangesNothing(String format, String cells, String formula, boolean strikes)
            throws IOException {
        Result result = read(rates(format, cells, formula, strikes), P);
        assertThat(result.questions()).isEmpty();
        assertThat(result.lines()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $C2=0
            $D2<>""
            $E2="해지"
            """)
    void norDoesOneThatOnlyShowsAShareAnEndOrAnAction(String formula) throws IOException {
        Workbook workbook = workbook("xlsx");
        sheet(
                workbook,
                "rates",
                row("track_id", "holder", "share", "end_date", "action"),
                row("T1", "A", 100, "2027-06-30"),
                row("T1", "B", 0),
                row("T2", "A", 100, null, "해지"));

        Result result = read(withRule(workbook, "A2:E9", formula, true), "partner=P", "right=MASTER");
        assertThat(result.problems()).isEmpty();
        assertThat(result.questions()).isEmpty();
        assertThat(result.intents()).containsExactly("T1 MASTER SET", "T2 MASTER REMOVE");
    }

    /** LibreOffice saves a rule's TRUE as 1, and its FALSE as 0. */
    @ParameterizedTest
    @CsvSource({"$D2=TRUE,A3", "$D2=1,A3", "$D2<>0,A3", "$D2=FALSE,A2", "$D2=0,A2"})
    void aTickBoxIsTrueOrOne(String formula, String struck) throws IOException {
        Workbook workbook = workbook("xlsx");
        Sheet sheet = sheet(
                workbook,
                "rates",
                row("track_id", "holder", "share", "done"),
                row("T1", "A", 100),
                row("T2", "A", 100));
        sheet.getRow(1).createCell(3).setCellValue(false);
        sheet.getRow(2).createCell(3).setCellValue(true);

        assertThat(read(withRule(workbook, "A2:D9", formula, true), "partner=P").problems())
                .containsExactly("STRUCK " + struck);
    }

    @Test
    void aFilterLeavesTheStruckRowsOut() throws IOException {
        Result result = read(rates("xlsx", "A2:E9", "$D2=\"x\"", true), "partner=P", "skip=D=x");
        assertThat(result.lines()).containsExactly("P|T1|ALL|A|100", "P|T3|ALL|A|100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            xlsx|LEN($D2)>0
            xlsx|$D$3="x"
            xlsx|$D3="x"
            xls|$D2="x"
            """)
    void anyOtherRuleIsConfirmedOnceHoweverTheSheetGrows(String format, String formula) throws IOException {
        Result first = read(rates(format, "A2:E9", formula, true), P);
        assertThat(first.questions()).containsExactly("CONDITIONAL_STRIKE");

        confirm(first, "P");
        assertThat(read(rates(format, "A2:E20", formula, true), P).questions()).isEmpty();
    }

    @Test
    void aRuleInExcelsExtensionCountsToo() throws IOException, XmlException {
        XSSFWorkbook workbook = new XSSFWorkbook();
        sheet(workbook, "rates", row("track_id", "holder", "share"), row("T1", "A", 100));
        workbook.getSheetAt(0).getCTWorksheet().addNewExtLst().addNewExt().set(XmlObject.Factory.parse("""
                <conditionalFormatting xmlns="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main">
                <cfRule type="expression"><f>COUNTIF(Ended!$A:$A,$A2)</f><dxf><font><strike/></font></dxf></cfRule>
                <sqref>A2:C9</sqref></conditionalFormatting>"""));

        assertThat(read(file(workbook), P).report().questions())
                .singleElement()
                .satisfies(
                        question -> assertThat(question.problem().arguments()).containsExactly("A2:C9"));
    }

    private SheetFile rates(String format, String cells, String formula, boolean strikes) throws IOException {
        Workbook workbook = workbook(format);
        sheet(
                workbook,
                "rates",
                row("track_id", "holder", "share", "mark", "done"),
                row("T1", "A", 100),
                row("T2", "A", 100, "x", 0),
                row("T3", "A", 100, "y", 1));
        return withRule(workbook, cells, formula, strikes);
    }

    private SheetFile withRule(Workbook workbook, String cells, String formula, boolean strikes) throws IOException {
        SheetConditionalFormatting formatting = workbook.getSheetAt(0).getSheetConditionalFormatting();
        ConditionalFormattingRule rule = formatting.createConditionalFormattingRule(formula);
        FontFormatting font = rule.createFontFormatting();
        font.setFontStyle(true, false);
        if (strikes && font instanceof HSSFFontFormatting old) {
            old.setStrikeout(true);
        } else if (strikes) {
            ((XSSFWorkbook) workbook).getStylesSource().getDxfAt(0).getFont().addNewStrike();
        }
        formatting.addConditionalFormatting(
                Stream.of(cells.split(" ", -1)).map(CellRangeAddress::valueOf).toArray(CellRangeAddress[]::new), rule);
        return file(workbook);
    }
}
