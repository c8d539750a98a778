package io.sharerate.sheet.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import de.siegmar.fastcsv.reader.CsvReader;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.read.RandomSplits;
import io.sharerate.sheet.read.SheetReaderTestBase;
import io.sharerate.sheet.read.TableReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritersTest extends SheetReaderTestBase {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx"})
    void anExportReadsBackAsTheSameSplits(String format) throws IOException {
        for (int seed = 0; seed < 30; seed++) {
            List<Split> splits = RandomSplits.of(new Random(seed), seed == 0 ? 3_000 : seed);
            export(format, splits);
            Result result = read(file(out.toByteArray()));
            assertThat(result.report().errors()).as("seed %d", seed).isZero();
            assertThat(result.report().leftOut()).isEmpty();
            assertThat(result.splits().stream().map(FileSplit::split).toList())
                    .as("seed %d", seed)
                    .isEqualTo(splits);
        }
    }

    @Test
    void noCellOfACsvExportStartsAFormula() throws IOException {
        export("csv", RandomSplits.of(new Random(1), 1_000));
        assertThat(CsvReader.builder().ofCsvRecord(out.toString(StandardCharsets.UTF_8)).stream()
                        .flatMap(record -> record.getFields().stream()))
                .anyMatch(field -> field.startsWith("'="))
                .noneMatch(field -> field.matches("(?s)[=+\\-@\\t\\r].*"));
    }

    @Test
    void poiSeesAWorkbookExportsTextAsText() throws IOException {
        List<Split> splits = RandomSplits.of(new Random(2), 300);
        export("xlsx", splits);
        try (Workbook workbook = written()) {
            int row = 1;
            for (Split split : splits) {
                Cell track = workbook.getSheetAt(0).getRow(row).getCell(1);
                assertThat(track.getCellType()).isEqualTo(CellType.STRING);
                assertThat(track.getStringCellValue()).isEqualTo(split.trackId());
                row += split.lines().size();
            }
        }
    }

    @Test
    void aTableGoesOnInFurtherSheets() throws IOException {
        try (TableWorkbook table = new TableWorkbook(out, "rates", List.of("track_id", "share", "start_date"), 1_500)) {
            for (int i = 0; i < 3_200; i++) {
                table.row("T" + i, 100, LocalDate.of(2026, 3, 1));
            }
        }
        Result result = read(file(out.toByteArray()), "partner=P");
        assertThat(result.report().sheets())
                .extracting(Report.ReadSheet::sheet)
                .containsExactly("rates", "rates 2", "rates 3");
        assertThat(result.lines()).hasSize(3_200).allMatch(line -> line.endsWith("|100|2026-03-01"));
    }

    @Test
    void theProblemWorkbookMarksEachBadCell() throws IOException {
        Report report =
                read(HEADER + "P,T1,,A,=1+1,,\nP,T2,,A,70,,\nP,T2,,B,60,,\n").report();
        ProblemWorkbook.write(report, Locale.KOREAN, problem -> problem.message(Locale.KOREAN), out);
        try (Workbook workbook = written()) {
            Sheet problems = workbook.getSheet("문제");
            List<String> marked = new ArrayList<>();
            for (Row row : problems) {
                for (Cell cell : row) {
                    if (row.getRowNum() > 0 && cell.getCellStyle().getFillForegroundColorColor() != null) {
                        String heading = problems.getRow(0)
                                .getCell(cell.getColumnIndex())
                                .getStringCellValue();
                        marked.add((int) row.getCell(3).getNumericCellValue() + " " + heading + " "
                                + cell.getStringCellValue());
                    }
                }
            }
            assertThat(marked).containsExactly("2 share =1+1", "3 share 70%", "4 share 60%");
            assertThat(workbook.getSheet("요약").getLastRowNum()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void aFilledTemplateIsReadWithoutSettings(String language) throws IOException {
        TemplateWorkbook.write(Locale.forLanguageTag(language), out);
        Workbook workbook = written();
        Row row = workbook.getSheetAt(0).createRow(1);
        for (String cell :
                List.of("P", "007", "Rain", "MASTER", "vocal", "A", "Kim", "0.5", "2026-03-01", "2026-03-31")) {
            row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell);
        }
        Result result = read(file(workbook));
        assertThat(result.lines()).containsExactly("P|007|MASTER|A|0.5|2026-03-01|2026-03-31");
        assertThat(result.report().sheets())
                .singleElement()
                .satisfies(sheet -> assertThat(sheet.fields()).hasSize(10));
    }

    @Test
    void theRowsOfAWrongSplitHaveTheirRightAndActionInKorean() throws IOException {
        Report report = read("파트너,곡코드,권리구분,권리자코드,지분율,처리구분\nP,1,인접권,MASTER,70,신규\nP,1,인접권,나,70,\n")
                .report();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ProblemWorkbook.write(report, Locale.KOREAN, problem -> "", out);

        List<List<String>> rows =
                TableReader.read(file(out.toByteArray()), "utf-8").get(0).rows();
        assertThat(rows.get(1)).endsWith("P", "1", "저작인접권", "MASTER", "70%", "등록");
        assertThat(rows.get(2)).endsWith("P", "1", "저작인접권", "나", "70%", "등록");
    }

    @Test
    void aSmallTableIsReadAsText() throws IOException {
        assertThat(TableReader.read(text("code;name\n\n007\n"), "utf-8").get(0).rows())
                .containsExactly(List.of("code", "name"), List.of("", ""), List.of("007", ""));
        SheetFile pdf = text("%PDF-1.7");
        assertThatExceptionOfType(FileRefusedException.class)
                .isThrownBy(() -> TableReader.read(pdf, "utf-8"))
                .satisfies(refusal -> assertThat(refusal.arguments()).containsExactly("PDF"));
    }

    private void export(String format, List<Split> splits) throws IOException {
        out.reset();
        try (RateWriter writer = format.equals("csv")
                ? RateWriter.csv(out, RateWriter.Names.STANDARD)
                : RateWriter.xlsx(out, RateWriter.Names.STANDARD)) {
            for (Split split : splits) {
                writer.write(split);
            }
        }
    }

    private Workbook written() throws IOException {
        return new XSSFWorkbook(new ByteArrayInputStream(out.toByteArray()));
    }
}
