package io.sharerate.sheet;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.io.TempDir;

/** Makes files and reads them for March 2026, in an installation that a test can fill. */
public abstract class Uploads implements Installation {
    protected static final YearMonth MARCH = YearMonth.of(2026, 3);
    protected static final String HEADER = "partner,track_id,right_type,holder,share,start_date,end_date\n";

    @TempDir
    protected Path directory;

    protected final Map<String, KnownPartner> known = new HashMap<>();
    protected final Map<String, List<ReadSettings>> saved = new HashMap<>();
    private int files;

    /** A number in a number format. */
    public record Styled(double number, String format) {}

    public record Result(
            boolean rejected,
            Report report,
            List<FileSplit> splits,
            Map<String, Set<RightType>> named,
            Set<String> partial) {

        /** Each line as its partner, track, right, holder, share, start and end, without the blanks at its end. */
        public List<String> lines() {
            List<String> lines = new ArrayList<>();
            for (FileSplit each : splits) {
                Split split = each.split();
                for (Line line : split.lines()) {
                    String share = line.percent().stripTrailingZeros().toPlainString();
                    lines.add(Stream.of(
                                    split.partner(),
                                    split.trackId(),
                                    split.right(),
                                    line.holder(),
                                    share,
                                    line.start(),
                                    line.end())
                            .map(value -> Objects.toString(value, ""))
                            .collect(Collectors.joining("|"))
                            .replaceAll("\\|+$", ""));
                }
            }
            return lines;
        }

        /** Each problem as its cause and cell, such as {@code BLANK E3}. */
        public List<String> problems() {
            return report.problems().stream()
                    .map(p -> (p.cause() + " " + Objects.toString(p.column(), "") + Objects.toString(p.row(), ""))
                            .strip())
                    .toList();
        }

        public List<String> intents() {
            return splits.stream()
                    .map(s -> s.split().trackId() + " " + s.split().right() + " " + s.intent())
                    .toList();
        }

        public String message() {
            return report.problems().get(0).message(Locale.ENGLISH);
        }
    }

    @Override
    public KnownPartner partner(String spelling) {
        return known.get(spelling);
    }

    @Override
    public ReadSettings savedSettings(String layout, String partner) {
        List<ReadSettings> found = saved.getOrDefault(layout, List.of()).stream()
                .filter(settings -> partner == null || partner.equals(settings.partner()))
                .toList();
        return found.size() == 1 ? found.get(0) : null;
    }

    @Override
    public String defaultEncoding() {
        return "utf-8";
    }

    /** Settings from {@code name=value} pairs; a mapping's are {@code columns.KEY=value} and {@code rights.KEY=value}. */
    protected static ReadSettings settings(String... pairs) {
        Map<String, String> given = new HashMap<>();
        Map<String, Map<String, String>> mappings = Map.of("columns", new HashMap<>(), "rights", new HashMap<>());
        for (String pair : pairs) {
            String[] parts = pair.split("[.=]", -1);
            (parts.length == 3 ? mappings.get(parts[0]) : given).put(parts[parts.length - 2], parts[parts.length - 1]);
        }
        return new ReadSettings(
                        given.get("partner"),
                        given.containsKey("skipInvalid"),
                        given.get("shareUnit"),
                        given.get("dateOrder"),
                        given.get("encoding"),
                        given.get("sheet"),
                        mappings.get("columns"),
                        mappings.get("rights"))
                .checked();
    }

    protected SheetReader reader() {
        return new SheetReader(directory.resolve("scratch"));
    }

    protected Result read(String csv, String... settings) throws IOException {
        return read(text(csv), settings);
    }

    protected Result read(SheetFile file, String... settings) throws IOException {
        return read(reader(), List.of(file), settings);
    }

    protected Result read(SheetReader reader, List<SheetFile> upload, String... settings) throws IOException {
        try (Reading reading = reader.read(upload, MARCH, settings(settings), this)) {
            for (Problem problem : reading.report().problems()) {
                // Fails if a message wants an argument that its problem lacks.
                problem.message(Locale.ENGLISH);
                problem.message(Locale.KOREAN);
            }
            List<FileSplit> splits = new ArrayList<>();
            reading.splits().forEachRemaining(splits::add);
            return new Result(reading.rejected(), reading.report(), splits, reading.named(), reading.partialPartners());
        }
    }

    protected SheetFile text(String content) throws IOException {
        return text(content, StandardCharsets.UTF_8);
    }

    protected SheetFile text(String content, Charset charset) throws IOException {
        return file(content.getBytes(charset));
    }

    /** The name says nothing of the format, which the content must decide. */
    protected SheetFile file(byte[] content) throws IOException {
        String name = "upload" + ++files;
        return new SheetFile(name, Files.write(directory.resolve(name), content));
    }

    protected SheetFile file(Workbook workbook) throws IOException {
        try (workbook) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            workbook.write(out);
            return file(out.toByteArray());
        }
    }

    protected static Workbook workbook(String format) {
        return format.equals("xls") ? new HSSFWorkbook() : new XSSFWorkbook();
    }

    protected static Object[] row(Object... cells) {
        return cells;
    }

    /** Adds a sheet whose cells are null, text, numbers or {@link Styled}. */
    protected static Sheet sheet(Workbook workbook, String name, Object[]... rows) {
        Sheet sheet = workbook.createSheet(name);
        for (int number = 0; number < rows.length; number++) {
            Row row = sheet.createRow(number);
            for (int column = 0; column < rows[number].length; column++) {
                fill(row.createCell(column), rows[number][column]);
            }
        }
        return sheet;
    }

    private static void fill(Cell cell, Object value) {
        if (value instanceof Styled styled) {
            Workbook workbook = cell.getSheet().getWorkbook();
            CellStyle style = workbook.createCellStyle();
            style.setDataFormat(workbook.createDataFormat().getFormat(styled.format()));
            cell.setCellStyle(style);
            cell.setCellValue(styled.number());
        } else if (value instanceof Number number) {
            cell.setCellValue(number.doubleValue());
        } else if (value != null) {
            cell.setCellValue(value.toString());
        }
    }
}
