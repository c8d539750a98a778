package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.format.SheetFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest extends SheetReaderTestBase {
    private static final Object[] HEADINGS = row("Track ID", "Payee", "Share", "Start", "End");

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void numbersMeanWhatTheirFormatsSayButKeepTheirDigits(String format) throws IOException {
        Workbook workbook = workbook(format);
        sheet(
                workbook,
                "rates",
                HEADINGS,
                row(
                        880123456789L,
                        new Styled(1234, "00000000"),
                        new Styled(0.33333, "0%"),
                        new Styled(46082.75, "m/d/yy h:mm")),
                row(
                        "T2",
                        new Styled(1234, "\"W\"000\\-000"),
                        new Styled(Math.nextDown(4.6), "0"),
                        20260301,
                        new Styled(46082, "yyyy-mm")),
                row(
                        "T3",
                        new Styled(7, "#,##0_ "),
                        new Styled(0.5, "0.0\"%\""),
                        46082,
                        new Styled(2958465, "yyyy\"년\" m\"월\" d\"일\"")),
                row("T4", "A", new Styled(5.0 / 12, "# ??/??")));
        assertThat(read(file(workbook), "partner=P").lines())
                .containsExactly(
                        "P|880123456789|ALL|00001234|33.333|2026-03-01",
                        "P|T2|ALL|W001-234|4.6|2026-03-01|2026-03-31",
                        "P|T3|ALL|7|0.5|2026-03-01",
                        "P|T4|ALL|A|41.666667");
    }

    @Test
    void anExportKeepsItsTextWhenItIsSavedInTheOtherFormat() throws IOException {
        Workbook workbook = workbook("xlsx");
        sheet(workbook, "rates", row("partner", "track_id", "share", ExportFormat.CSV_MARK), row("P", "'-5", 100));
        assertThat(read(file(workbook)).lines()).containsExactly("P|-5|ALL||100");
        assertThat(read("partner,track_id,share," + ExportFormat.MARK + "\nP,'-5,100,\n")
                        .lines())
                .containsExactly("P|'-5|ALL||100");
    }

    @Test
    void datesCountFrom1904WhereTheWorkbookSaysSo() throws IOException {
        XSSFWorkbook workbook = new XSSFWorkbook();
        workbook.getCTWorkbook().getWorkbookPr().setDate1904(true);
        sheet(workbook, "rates", HEADINGS, row("T1", "A", 100, new Styled(46082 - 1462, "yyyy-mm-dd")));
        assertThat(read(file(workbook), "partner=P").lines()).containsExactly("P|T1|ALL|A|100|2026-03-01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void mergedCellsFillTheRowsThatTheyCover(String format) throws IOException {
        Workbook workbook = workbook(format);
        Sheet sheet = sheet(
                workbook,
                "rates",
                row("March"),
                HEADINGS,
                row("T1", "A", 60, "2026-01-01"),
                row(null, "B", 40),
                row("T2", "A", 100),
                row(null, null, 100));
        for (String range : List.of("A1:E1", "A3:A4", "D3:D4")) {
            sheet.addMergedRegion(CellRangeAddress.valueOf(range));
        }
        sheet.getRow(3).setZeroHeight(true);
        Result result = read(file(workbook), "partner=P");
        assertThat(result.lines())
                .containsExactly("P|T1|ALL|A|60|2026-01-01", "P|T1|ALL|B|40|2026-01-01", "P|T2|ALL|A|100");
        assertThat(result.problems()).containsExactly("BLANK A6");
        assertThat(result.report().rows()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void formulasAreReadByTheirStoredResults(String format) throws IOException {
        Workbook workbook = workbook(format);
        Sheet sheet = sheet(workbook, "rates", HEADINGS, row(null, "A", null), row("T2", "A", null));
        sheet.getRow(1).getCell(0).setCellFormula("\"T\"&1");
        sheet.getRow(1).getCell(2).setCellFormula("4*25");
        sheet.getRow(2).getCell(2).setCellFormula("1/0");
        workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
        Result result = read(file(workbook), "partner=P");
        assertThat(result.lines()).containsExactly("P|T1|ALL|A|100");
        assertThat(result.problems()).containsExactly("ERROR_CELL C3");
    }

    @Test
    void whatExcelHasSpoiledIsAnError() throws IOException {
        Workbook workbook = workbook("xlsx");
        Styled date = new Styled(46154, "d-mmm");
        sheet(
                        workbook,
                        "rates",
                        HEADINGS,
                        row(1234567890123456789L, "A", 100),
                        row(date, "A", date),
                        row("T3", null, 100))
                .getRow(3)
                .getCell(1)
                .setCellFormula("A1");
        assertThat(read(file(workbook), "partner=P").problems())
                .containsExactly("LOST_DIGITS A2", "BECAME_DATE A3", "BECAME_DATE C3", "NO_RESULT B4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void everyVisibleSheetWithAHeaderIsReadAndTheRestReported(String format) throws IOException {
        Workbook workbook = workbook(format);
        sheet(workbook, "cover", row("March rates"));
        sheet(workbook, "old", HEADINGS, row("T0", "A", 100));
        sheet(workbook, "one", HEADINGS, row("T1", "A", 60));
        sheet(workbook, "two", row("지분율", "비고", "곡코드", "권리자코드"), row(40, "x", "T1", "B"));
        workbook.setSheetHidden(1, true);
        SheetFile file = file(workbook);
        Result all = read(file, "partner=P");
        assertThat(all.lines()).containsExactly("P|T1|ALL|A|60", "P|T1|ALL|B|40");
        assertThat(all.report().leftOut())
                .extracting(part -> part.message(Locale.ENGLISH))
                .containsExactly(
                        "\"cover\" has no header with a track and a share.",
                        "Sheet \"old\" is hidden.",
                        "Column B (\"비고\") is not a known field.");
        assertThat(read(file, "partner=P", "sheet=old").lines()).containsExactly("P|T0|ALL|A|100");
        assertThat(read(file, "partner=P", "sheet=none").message()).contains("cover, old, one, two");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void aWorkbookCutAnywhereIsNamedAsTruncated(String format) throws IOException {
        Workbook workbook = workbook(format);
        sheet(
                workbook,
                "rates",
                IntStream.range(0, 300)
                        .mapToObj(i -> i == 0 ? HEADINGS : row("T" + i, "A", 100))
                        .toArray(Object[][]::new));
        byte[] whole = Files.readAllBytes(file(workbook).path());
        for (int length = 100; length < whole.length - 512; length += whole.length / 20) {
            assertThat(read(file(Arrays.copyOf(whole, length)), "partner=P").problems())
                    .containsExactly("DAMAGED");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void noChangedByteMakesTheReaderThrow(String format) throws IOException {
        Workbook workbook = workbook(format);
        sheet(workbook, "rates", HEADINGS, row("T1", "A", 100));
        byte[] whole = Files.readAllBytes(file(workbook).path());
        Random random = new Random(5);
        for (int i = 0; i < 300; i++) {
            byte[] changed = whole.clone();
            changed[random.nextInt(whole.length)] ^= (byte) (1 + random.nextInt(255));
            Result result = read(file(changed), "partner=P");
            if (!result.rejected() && format.equals("xlsx")) {
                assertThat(result.lines()).as("an .xlsx has checksums").containsExactly("P|T1|ALL|A|100");
            }
        }
    }

    @Test
    void aWorkbookWithAPasswordIsNamedAsEncrypted() throws IOException {
        Workbook old = workbook("xls");
        sheet(old, "rates", HEADINGS);
        SheetFile file;
        Biff8EncryptionKey.setCurrentUserPassword("secret");
        try {
            file = file(old);
        } finally {
            Biff8EncryptionKey.setCurrentUserPassword(null);
        }
        assertThat(read(file).problems()).containsExactly("ENCRYPTED");

        try (POIFSFileSystem container = new POIFSFileSystem()) {
            container.createDocument(new ByteArrayInputStream(new byte[64]), "EncryptionInfo");
            container.createDocument(new ByteArrayInputStream(new byte[64]), "EncryptedPackage");
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            container.writeFilesystem(out);
            assertThat(read(file(out.toByteArray())).problems()).containsExactly("ENCRYPTED");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "SCDSA004,DRM",
        "<DOCUMENT SAFER V2010,DRM",
        "%PDF-1.7,OTHER_FORMAT",
        "<html><table>,OTHER_FORMAT",
        "MZ,NOT_A_SPREADSHEET"
    })
    void otherFilesAreNamedForWhatTheyAre(String start, String cause) throws IOException {
        assertThat(read(start + "\0".repeat(100)).problems()).containsExactly(cause);
    }
}
