package io.sharerate.sheet.read;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.SheetFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
public abstract class SheetReaderTestBase implements PartnerDirectory {
    protected static final YearMonth MARCH = YearMonth.of(2026, 3);
    protected static final String HEADER = "partner,track_id,right_type,holder,share,start_date,end_date\n";

    @TempDir
    protected Path directory;

    protected final Map<String, KnownPartner> known = new HashMap<>();
    protected final Map<String, List<ReadSettings>> saved = new HashMap<>();
    /** By layout and partner. */
    protected final Map<List<String>, Set<String>> confirmed = new HashMap<>();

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

        /** Each question as its cause, its column and what it proposes. */
        public List<String> questions() {
            return report.questions().stream()
                    .map(q -> Stream.concat(
                                    Stream.of(
                                            q.problem().cause().name(),
                                            q.problem().column()),
                                    q.proposal().stream().map(given -> given.name() + "=" + given.value()))
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining(" ")))
                    .toList();
        }

        /** The proposal, in the form that {@code settings} takes. */
        public String[] proposal() {
            return report.proposal().stream()
                    .map(given -> given.name() + "=" + given.value())
                    .toArray(String[]::new);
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
    public Set<String> confirmed(String layout, String partner) {
        return confirmed.getOrDefault(List.of(layout, partner), Set.of());
    }

    /** As an approval does. */
    protected void confirm(Result result, String partner) {
        result.report()
                .questions()
                .forEach(question -> confirmed
                        .computeIfAbsent(List.of(question.layout(), partner), unused -> new HashSet<>())
                        .add(question.key()));
        result.report()
                .sheets()
                .forEach(sheet -> confirmed
                        .computeIfAbsent(List.of(sheet.layout(), partner), unused -> new HashSet<>())
                        .addAll(sheet.settled()));
    }

    @Override
    public String defaultEncoding() {
        return "utf-8";
    }

    /** Settings from parameters written as {@code name=value}; {@code columns.KEY=value} is {@code column=KEY=value}. */
    protected static ReadSettings settings(String... pairs) {
        return ReadSettings.of(Stream.of(pairs)
                .map(pair -> pair.replaceFirst("^(column|right)s\\.", "$1=").split("=", 2))
                .map(parts -> new ReadParameter(parts[0], parts[1]))
                .toList());
    }

    protected SheetReader reader() {
        return new SheetReader(directory.resolve("scratch"), bytes -> {});
    }

    protected Result read(String csv, String... settings) throws IOException {
        return read(text(csv), settings);
    }

    protected Result read(SheetFile file, String... settings) throws IOException {
        return read(reader(), List.of(file), settings);
    }

    protected Result read(SheetReader reader, List<SheetFile> upload, String... settings) throws IOException {
        try (Reading reading = reader.read(upload, MARCH, settings(settings), this, partner -> false)) {
            for (Report.LeftOut part : reading.report().leftOut()) {
                part.message(Locale.ENGLISH);
                part.message(Locale.KOREAN);
            }
            for (Problem problem : Stream.concat(
                            reading.report().problems().stream(),
                            reading.report().questions().stream().map(Question::problem))
                    .toList()) {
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
