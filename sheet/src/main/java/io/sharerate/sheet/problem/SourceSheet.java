package io.sharerate.sheet.problem;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.NamedMonth;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.ColumnMapping.ColumnGroup;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A sheet that is being read: its place among the upload's sheets, its names and its header. */
public record SourceSheet(int index, String file, @Nullable String sheet, Header header) {
    /** Of one row's text, a problem keeps about this much. */
    private static final int ROW_CHARS = 1_000;

    private static final int CELL_CHARS = 120;
    private static final int SHORT_CELL_CHARS = 20;
    private static final int COLUMNS = 64;

    /** A problem of one row; {@code column} is -1 if it is not in one cell. */
    public Problem problem(
            Cause cause, int row, int column, List<String> arguments, List<String> cells, List<TextRow> related) {
        return new Problem(
                cause.severity(),
                file,
                sheet,
                row,
                column < 0 ? null : ColumnMapping.letter(column),
                cause,
                arguments,
                shortened(cells),
                cause.parameter(),
                related.stream()
                        .map(other -> new TextRow(other.number(), shortened(other.cells())))
                        .toList());
    }

    /** The problems of a header that has the required columns. */
    public List<Problem> headerProblems() {
        List<Problem> problems = new ArrayList<>();
        ColumnMapping mapping = header.mapping();
        mapping.ties().forEach((field, columns) -> problems.add(rivals(field, columns)));
        if (!mapping.has(Field.PARTNER) && header.settings().partner() == null) {
            problems.add(inHeader(Cause.NO_PARTNER, -1));
        }
        mapping.unused().forEach(key -> problems.add(inHeader(Cause.UNUSED_MAPPING, -1, key)));
        return problems;
    }

    /** The problem that several columns could fill the field. */
    public Problem rivals(Field field, List<Integer> columns) {
        String names = columns.stream()
                .limit(COLUMNS)
                .map(column -> ColumnMapping.letter(column) + " (" + Header.cell(header.headings(), column) + ")")
                .collect(Collectors.joining(", "));
        return inHeader(
                Cause.AMBIGUOUS_COLUMN, columns.get(1), field.column(), names, ColumnMapping.letter(columns.get(0)));
    }

    /** A problem of the whole sheet or, unless {@code column} is -1, a whole column. */
    public Problem about(Cause cause, int column, String... arguments) {
        return Problem.about(cause, file, sheet, column < 0 ? null : ColumnMapping.letter(column), List.of(arguments));
    }

    /** This sheet as one group of columns sees it. */
    public SourceSheet of(ColumnGroup group) {
        return new SourceSheet(index, file, sheet, header.of(group));
    }

    /** The problem of a header that lacks a required column. */
    public Problem incompleteHeader() {
        ColumnMapping mapping = header.mapping();
        String found = Text.cut(String.join(", ", header.headings()), 300);
        if (mapping.has(Field.TRACK_ID) == mapping.has(Field.SHARE)) {
            return inHeader(Cause.NO_HEADER, -1, found);
        }
        return inHeader(
                Cause.MISSING_COLUMN, -1, (mapping.has(Field.SHARE) ? Field.TRACK_ID : Field.SHARE).column(), found);
    }

    public Report.ReadSheet describe(
            Map<String, List<String>> values,
            List<String> partners,
            List<String> settled,
            List<NamedMonth> namedMonths) {
        return new Report.ReadSheet(
                file,
                sheet,
                header.lastRow(),
                header.headings(),
                header.mapping().fieldsByLetter(),
                values,
                header.layout(),
                partners,
                settled,
                namedMonths);
    }

    public Problem inHeader(Cause cause, int column, String... arguments) {
        return problem(cause, header.row(), column, List.of(arguments), header.headings(), List.of());
    }

    private static List<String> shortened(List<String> cells) {
        List<String> kept = new ArrayList<>();
        int left = ROW_CHARS;
        for (String cell : cells.subList(0, Math.min(cells.size(), COLUMNS))) {
            String cut = Text.cut(cell, left > 0 ? CELL_CHARS : SHORT_CELL_CHARS);
            kept.add(cut);
            left -= cut.length();
        }
        return kept;
    }
}
