package io.sharerate.sheet.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.read.RandomSplits;
import io.sharerate.sheet.read.SheetReaderTestBase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.util.DefaultTempFileCreationStrategy;
import org.apache.poi.util.TempFile;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest extends SheetReaderTestBase {
    private static final String STRICT = "http://purl.oclc.org/ooxml/";

    /** POI's usual folder is one for the whole machine, and only the first user to make it can write there. */
    @BeforeAll
    static void keepPoiInTheBuildFolder() {
        TempFile.setTempFileCreationStrategy(
                new DefaultTempFileCreationStrategy(Path.of("target").toFile()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls", "inline"})
    void cellsAreWhatPoiReadsFromTheSameWorkbook(String format) throws IOException {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            Workbook workbook = format.equals("inline") ? new SXSSFWorkbook() : workbook(format);
            sheet(
                    workbook,
                    "random",
                    Stream.generate(() -> Stream.generate(() -> value(random))
                                    .limit(random.nextInt(30))
                                    .toArray())
                            .limit(60)
                            .toArray(Object[][]::new));
            Path path = file(workbook).path();
            int pieceBytes = 1_000 + random.nextInt(8_000);
            try (Book book = format.equals("xls") ? XlsBook.open(path) : XlsxBook.open(path, pieceBytes)) {
                assertThat(cells(book, true)).as("seed %d", seed).isNotEmpty().isEqualTo(cellsByPoi(path));
            }
        }
    }

    @Test
    void cuttingASheetAnywhereChangesNothing() throws IOException {
        List<String> shapes = List.of(
                "<x:row><x:c><x:v>%d</x:v></x:c><x:c/><x:c t='b'><x:v>1</x:v></x:c></x:row>",
                "\n  <x:row>\n<x:c t='str'><x:f>A1</x:f><x:v>a&amp;%d</x:v></x:c></x:row >",
                "<x:row/><x:row><x:c t='inlineStr'><x:is><x:t>똠%d</x:t></x:is></x:c></x:row>",
                "<x:row><x:c t='inlineStr'><x:is><x:t><![CDATA[</x:row>%d]]></x:t></x:is></x:c></x:row>",
                "<!-- <x:row><x:c><x:v>%d</x:v></x:c></x:row> -->");
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            String rows = random.ints(300, 0, round % 2 == 0 ? 3 : shapes.size())
                    .mapToObj(shape -> shapes.get(shape).replace("%d", Integer.toString(random.nextInt(1000))))
                    .collect(Collectors.joining());
            Path path = strictWorkbook(rows, round == 1 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
            try (Book book = XlsxBook.open(path, 150 + random.nextInt(2_000))) {
                assertThat(cells(book, true))
                        .as("round %d", round)
                        .hasSizeGreaterThan(150)
                        .isEqualTo(cells(book, false));
            }
        }
    }

    @Test
    void runsAreJoinedAndPhoneticRunsLeftOut() throws IOException {
        String row = "<x:row r='3'><x:c r='AB3' t='inlineStr'><x:is><x:r><x:rPr><x:b/></x:rPr><x:t>東</x:t></x:r>"
                + "<x:r><x:t>京_x000A_!</x:t></x:r><x:rPh><x:t>とう</x:t></x:rPh></x:is></x:c>"
                + "<x:c t='d'><x:v>2026-03-01T00:00:00</x:v></x:c></x:row>";
        try (Book book = XlsxBook.open(strictWorkbook(row, StandardCharsets.UTF_8))) {
            assertThat(cells(book, true)).containsExactly("3:27=東京\n!", "3:28=2026-03-01");
        }
    }

    @Test
    void brokenXmlInAnyPieceIsDamage() throws IOException {
        String good = "<x:row><x:c><x:v>1</x:v></x:c></x:row>".repeat(100);
        assertRefused(good + "<x:row><x:c></x:row>" + good, Cause.DAMAGED);
        assertRefused(good + "<x:row><x:c t='s'><x:v>9</x:v></x:c></x:row>" + good, Cause.DAMAGED);
    }

    @Test
    void anEndlessCellOrRowIsRefusedBeforeItIsHeld() throws IOException {
        assertRefused(
                "<x:row><x:c t='str'><x:v>" + "x".repeat(20_000_000) + "</x:v></x:c></x:row>", Cause.ROW_TOO_LARGE);
        assertRefused("<x:row>" + "<x:c r='A1'><x:v>1</x:v></x:c>".repeat(100_000) + "</x:row>", Cause.ROW_TOO_LARGE);
    }

    private void assertRefused(String rows, Cause cause) throws IOException {
        try (Book book = XlsxBook.open(strictWorkbook(rows, StandardCharsets.UTF_8), 500)) {
            assertThatExceptionOfType(FileRefusedException.class)
                    .isThrownBy(() -> cells(book, true))
                    .extracting(FileRefusedException::code)
                    .isEqualTo(cause.name());
        }
    }

    private static Object value(Random random) {
        return switch (random.nextInt(7)) {
            case 0 -> null;
            case 1 -> random.nextInt(1_000_000) / 1000.0;
            case 2 -> random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20);
            case 3 ->
                new Styled(
                        61 + random.nextInt(80_000),
                        List.of("yyyy-mm-dd", "m/d/yy", "0.00", "0%").get(random.nextInt(4)));
            // POI itself writes a question mark for these.
            default -> RandomSplits.text(random).replaceAll("[\u0001\uFFFF]|_x000D_", "?");
        };
    }

    private static List<String> cells(Book book, boolean ahead) throws IOException {
        List<String> cells = new ArrayList<>();
        try (RowCursor rows = book.sheets().get(0).rows(ahead)) {
            while (rows.next()) {
                for (int column = 0; column < rows.width(); column++) {
                    Cell cell = rows.cell(column);
                    if (!cell.blank()) {
                        boolean number = cell.kind() == Cell.Kind.NUMBER
                                && !cell.format().date();
                        cells.add(rows.number() + ":" + column + "=" + (number ? cell.number() : cell.shown()));
                    }
                }
            }
        }
        return cells;
    }

    private static List<String> cellsByPoi(Path path) throws IOException {
        List<String> cells = new ArrayList<>();
        try (Workbook workbook = WorkbookFactory.create(path.toFile(), null, true)) {
            workbook.getSheetAt(0)
                    .forEach(row -> row.forEach(cell -> {
                        String place = (row.getRowNum() + 1) + ":" + cell.getColumnIndex() + "=";
                        if (cell.getCellType() == CellType.STRING) {
                            cells.add(place + cell.getStringCellValue());
                        } else if (cell.getCellType() == CellType.NUMERIC) {
                            boolean date = DateUtil.isCellDateFormatted(cell);
                            cells.add(place
                                    + (date
                                            ? cell.getLocalDateTimeCellValue().toLocalDate()
                                            : cell.getNumericCellValue()));
                        }
                    }));
        }
        return cells;
    }

    /** A workbook in Strict OOXML's namespaces, with prefixed elements and unusual part names. */
    private Path strictWorkbook(String rows, Charset charset) throws IOException {
        String spaces =
                " xmlns:x='" + STRICT + "spreadsheetml/main' xmlns:r='" + STRICT + "officeDocument/relationships'>";
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            Map<String, String> parts = Map.of(
                    "_rels/.rels",
                    link("officeDocument", "/b/book.xml"),
                    "b/_rels/book.xml.rels",
                    link("worksheet", "../S.xml"),
                    "b/book.xml",
                    "<x:workbook" + spaces + "<x:sheets><x:sheet name='a' r:id='i'/></x:sheets></x:workbook>",
                    "s.xml",
                    "<x:worksheet" + spaces + "<x:sheetData>" + rows + "</x:sheetData></x:worksheet>");
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(charset));
            }
        }
        return file(out.toByteArray()).path();
    }

    private static String link(String type, String target) {
        return "<Relationships><Relationship Id='i' Type='" + STRICT + "officeDocument/relationships/" + type
                + "' Target='" + target + "'/></Relationships>";
    }
}
