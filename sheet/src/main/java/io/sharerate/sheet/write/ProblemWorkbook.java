package io.sharerate.sheet.write;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Messages;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Severity;
import io.sharerate.sheet.format.TextRow;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ss.util.CellReference;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** An upload's problems as a workbook for the partner: each bad row with its bad cell marked, and counts by cause. */
public final class ProblemWorkbook {
    // The reader knows a workbook that is sent back by these, so their words must stay as they are.
    private static final List<String> HEADINGS = List.of("severity", "file", "sheet", "row", "column", "message");
    private static final List<String> SUMMARY_HEADINGS = List.of("severity", "cause", "count", "listed");

    /** A partner may have deleted some columns, so this many headings are enough to recognise a sheet. */
    private static final int MIN_HEADINGS = 4;

    // A row that was rebuilt from its values has constants where the file had its own words.
    private static final Set<String> KEYWORD_FIELDS = Set.of(Field.RIGHT_TYPE.column(), Field.ACTION.column());
    private static final Set<String> KEYWORDS = Stream.of(RightType.values(), Intent.values())
            .flatMap(Stream::of)
            .map(Object::toString)
            .collect(Collectors.toSet());

    private static final int ROW = HEADINGS.indexOf("row");
    private static final int MESSAGE = HEADINGS.indexOf("message");

    private final Report report;
    private final Locale locale;
    private final Function<Problem, String> messages;
    private final Worksheet sheet;
    private List<String> sourceHeader;
    private int row;

    private ProblemWorkbook(Report report, Locale locale, Function<Problem, String> messages, Workbook workbook) {
        this.report = report;
        this.locale = locale;
        this.messages = messages;
        this.sourceHeader = report.problems().isEmpty()
                ? List.of()
                : header(report.problems().get(0));
        this.sheet = Workbooks.sheet(workbook, word("problems"), headings());
        sheet.width(MESSAGE, 90);
    }

    public static void write(Report report, Locale locale, Function<Problem, String> messages, OutputStream out)
            throws IOException {
        Workbook workbook = Workbooks.create(out);
        ProblemWorkbook problems = new ProblemWorkbook(report, locale, messages, workbook);
        report.problems().forEach(problems::add);
        problems.summarize(workbook);
        workbook.finish();
    }

    /** Whether these are the first rows of such a workbook's sheet. Headings outlast editing and saving in any format. */
    public static boolean recognises(List<TextRow> head) {
        return Messages.LANGUAGES.stream()
                .flatMap(locale -> Stream.of(words(locale, HEADINGS), words(locale, SUMMARY_HEADINGS)))
                .anyMatch(own -> head.stream()
                        .anyMatch(row ->
                                own.stream().filter(row.cells()::contains).count() >= MIN_HEADINGS));
    }

    private void add(Problem problem) {
        if (!header(problem).isEmpty() && !header(problem).equals(sourceHeader)) {
            sourceHeader = header(problem);
            Workbooks.headings(sheet, ++row, headings());
        }
        addRow(problem, problem.row(), problem.cells());
        Workbooks.text(sheet, row, 0, word(problem.severity().name()));
        Workbooks.text(sheet, row, MESSAGE, messages.apply(problem));
        for (TextRow other : problem.related()) {
            addRow(problem, other.number(), other.cells());
            Workbooks.text(sheet, row, MESSAGE, word("related"));
        }
    }

    private void addRow(Problem problem, @Nullable Integer number, List<String> cells) {
        row++;
        Workbooks.text(sheet, row, 1, problem.file());
        Workbooks.text(sheet, row, 2, Objects.toString(problem.sheet(), ""));
        sheet.value(row, ROW, number);
        Map<String, String> rebuilt = problem.cause().concernsSplit()
                ? source(problem).map(Report.ReadSheet::fields).orElse(Map.of())
                : Map.of();
        for (int column = 0; column < cells.size(); column++) {
            String field = rebuilt.getOrDefault(CellReference.convertNumToColString(column), "");
            String cell = cells.get(column);
            boolean constant = KEYWORD_FIELDS.contains(field) && KEYWORDS.contains(cell);
            Workbooks.text(sheet, row, HEADINGS.size() + column, constant ? word(cell) : cell);
        }
        if (problem.column() != null) {
            Workbooks.text(sheet, row, ROW + 1, problem.column());
            sheet.style(row, HEADINGS.size() + CellReference.convertColStringToIndex(problem.column()))
                    .fillColor(problem.severity() == Severity.ERROR ? "FFC7CE" : "FFEB9C")
                    .set();
        }
    }

    private void summarize(Workbook workbook) {
        Worksheet summary = Workbooks.sheet(workbook, word("summary"), words(locale, SUMMARY_HEADINGS));
        summary.width(1, 50);
        int line = 0;
        for (Map.Entry<Cause, Long> count : report.causes().entrySet()) {
            Cause cause = count.getKey();
            Workbooks.text(summary, ++line, 0, word(cause.severity().name()));
            Workbooks.text(summary, line, 1, cause.label(locale));
            summary.value(line, 2, count.getValue());
            summary.value(
                    line,
                    3,
                    report.problems().stream()
                            .filter(problem -> problem.cause() == cause)
                            .count());
        }
    }

    private List<String> header(Problem problem) {
        return source(problem).map(Report.ReadSheet::header).orElse(List.of());
    }

    private Optional<Report.ReadSheet> source(Problem problem) {
        return report.sheets().stream()
                .filter(read -> read.file().equals(problem.file()) && Objects.equals(read.sheet(), problem.sheet()))
                .findFirst();
    }

    private List<String> headings() {
        return Stream.concat(words(locale, HEADINGS).stream(), sourceHeader.stream())
                .toList();
    }

    private static List<String> words(Locale locale, List<String> keys) {
        return keys.stream()
                .map(key -> Messages.text(locale, "workbook." + key))
                .toList();
    }

    private String word(String key) {
        return Messages.text(locale, "workbook." + key);
    }
}
