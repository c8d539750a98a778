package io.sharerate.sheet.read;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.CsvBook;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.value.ShareParser;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds rows that ended up inside a cell. A stray quotation mark opens a cell that the next one, lines later, closes.
 * That is valid CSV, and stays in the workbook if Excel opens it. It differs from a remark of several lines in that its
 * lines, taken without the quotation marks, are rows of the table.
 */
final class StrayQuotes {
    /** With fewer columns, a line of prose has as many parts too easily. */
    private static final int MIN_WIDTH = 4;

    private StrayQuotes() {}

    static boolean swallowedRow(RowCursor row, Header header) {
        return row.hasLineBreak()
                && CsvBook.SEPARATORS.stream().anyMatch(separator -> rowsIn(row, header, separator.toString()) > 1);
    }

    private static int rowsIn(RowCursor row, Header header, String separator) {
        List<String> cells = IntStream.range(0, row.width())
                .mapToObj(column -> row.cell(column).shown())
                .toList();
        if (cells.size() <= header.headings().size()
                && cells.stream().noneMatch(cell -> multiline(cell) && cell.contains(separator))) {
            return 0;
        }
        List<String> lines = cells.stream()
                .map(cell -> multiline(cell) ? cell : cell.replace(separator, " "))
                .collect(Collectors.joining(separator))
                .lines()
                .toList();
        int share = header.mapping().column(Field.SHARE);
        int rows = 0;
        for (int i = 0; i < lines.size(); i++) {
            List<String> parts = List.of(lines.get(i).split(Pattern.quote(separator), -1));
            boolean asWide = parts.size() == header.headings().size() || parts.size() == row.width();
            boolean prose = lines.get(i).contains(separator + " ");
            // A program may leave out the blank cells that end a row.
            if (ShareParser.readable(Header.cell(parts, share))
                    ? asWide || (i == 0 && !prose)
                    : asWide && !prose && parts.size() >= MIN_WIDTH) {
                rows++;
            }
        }
        return rows;
    }

    private static boolean multiline(String cell) {
        return cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0;
    }
}
