package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.ExportFormat;
import java.io.IOException;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The export's heading stays on a file that somebody has edited, so it must not let a slip through unasked. */
class EditedExportTest extends SheetReaderTestBase {
    private static final String COLUMNS = "partner,track_id,title,right_type,holder,share," + ExportFormat.CSV_MARK;
    private static final String EXPORT = COLUMNS + "\nP,T1,Rain,MASTER,A,60,\nP,T1,Rain,MASTER,B,40,\n";
    private static final Object[] HEADINGS =
            row("partner", "track_id", "right_type", "holder", "share", "end_date", ExportFormat.MARK);

    @Test
    void anExportAsksNothingAndNorDoesAnOrdinaryEdit() throws IOException {
        for (String csv : new String[] {EXPORT, EXPORT + "P,KRA012600001,Ditto,ALL,AB/123/45,100,\n"}) {
            Result result = read(csv);

            assertThat(result.questions()).isEmpty();
            assertThat(result.problems()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P,T2,Snow,MASTER,,100,",
                "P,T2,Snow,MASTER,H1/H2,100,",
                "P,\"T-2, T-3\",Snow,MASTER,A,100,",
                "P,kra012600001,Snow,MASTER,A,100,",
                "P,T2,Snow,MASTER,〃,100,",
                "Q,합계,,MASTER,,100,",
                "Q,T2,Snow,MASTER,A,0.6,\nQ,T2,Snow,MASTER,B,0.4,",
                "P,T2,\"Snow,MASTER,A,100,\nP,T3,Hail\",MASTER,B,100,"
            })
    void whatAnotherFileCouldNotSayIsReadAsItStandsAndAskedAboutEachTime(String typed) throws IOException {
        Result result = read(EXPORT + typed + "\n");

        assertAsks(result);
        confirm(result, "P");
        confirm(result, "Q");
        assertAsks(read(EXPORT + typed + "\n"));
    }

    @Test
    void soIsWhatExcelMakesOfTypingAndCopying() throws IOException {
        Object[] stored = row("P", "T1", "MASTER", "A", 50);
        for (Object[] typed : new Object[][] {
            row("P", "1.23457E+11", "MASTER", "A", 100),
            row("P", "T2", "MASTER", "A", 100, new Styled(2027, "yyyy-mm-dd"))
        }) {
            Workbook workbook = workbook("xlsx");
            sheet(workbook, "rates", HEADINGS, stored, typed);
            assertAsks(read(file(workbook)));
        }
        Workbook copied = workbook("xlsx");
        sheet(copied, "rates", HEADINGS, stored);
        sheet(copied, "rates (2)", HEADINGS, stored);
        assertAsks(read(file(copied)));
    }

    @Test
    void aBlankRightAMissingHolderAndASheetsNameAreAsInAnyFile() throws IOException {
        String noRight = EXPORT + "P,T2,Snow,,A,100,\n";
        assertThat(read(noRight).questions()).singleElement().asString().startsWith("NO_RIGHT");
        assertThat(read(noRight, "right=MASTER").lines()).contains("P|T2|MASTER|A|100");
        assertThat(read(COLUMNS + "\nP,T1,Rain,MASTER,,100,\n").questions()).containsExactly("NO_HOLDER_COLUMN");

        Workbook workbook = workbook("xlsx");
        sheet(
                workbook,
                "Terminated",
                row("partner", "track_id", "right_type", "holder", "share", ExportFormat.MARK),
                row("P", "T1", "MASTER", "A", 100));
        assertThat(read(file(workbook)).questions()).containsExactly("SHEET_NAME");
    }

    private static void assertAsks(Result result) {
        assertThat(result.rejected()).isFalse();
        assertThat(result.questions()).anyMatch(question -> question.startsWith("ODD_IN_EXPORT"));
        assertThat(result.problems()).anyMatch(problem -> problem.startsWith("ODD_IN_EXPORT"));
    }
}
