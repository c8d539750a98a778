package io.sharerate.sheet.read;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.value.ShareParser;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Accounts for every filled cell of a sheet that is not read: by its row if that is passed over, or else by its column. */
final class UnreadCells {
    private static final int MAX_VALUES = 12;
    private static final int LONGEST_VALUE = 60;
    /** Making text of a number is slow, and a rare value that matters, such as a status, is text. */
    private static final int SAMPLED_NUMBERS = 200;

    /** Why some rows were passed over, and the filter that did it. */
    record SkipReason(Report.Reason reason, @Nullable String filter) {}

    /** Some rows, or a column's filled cells with their first different values. */
    static final class CellCount {
        long rows;
        int firstRow;
        final Set<String> values = new LinkedHashSet<>();

        private void count(RowCursor row) {
            firstRow = rows++ == 0 ? row.number() : firstRow;
        }

        private void count(RowCursor row, Cell cell) {
            count(row);
            if (values.size() < MAX_VALUES
                    && !cell.blank()
                    && (rows < SAMPLED_NUMBERS || cell.kind() == Cell.Kind.TEXT)) {
                values.add(Text.cut(cell.shown(), LONGEST_VALUE));
            }
        }
    }

    private final Header header;
    private final boolean[] read = new boolean[RowCursor.SHOWN_COLUMNS];
    private final boolean[] harmless = new boolean[RowCursor.SHOWN_COLUMNS];
    private final int firstUnread;
    /** The columns that only a filter reads, with the values that it let through. */
    final SortedMap<Integer, CellCount> filters = new TreeMap<>();
    // The last one stands for all columns from there on.
    private final @Nullable CellCount[] columns = new CellCount[RowCursor.SHOWN_COLUMNS + 1];
    final Map<SkipReason, CellCount> rows = new LinkedHashMap<>();
    private int firstDataAbove;
    private int lastData;

    UnreadCells(Header header, Collection<Integer> filtered) {
        this.header = header;
        header.mapping().fields().keySet().forEach(column -> read[column] = true);
        filtered.stream().filter(column -> !read[column]).forEach(column -> filters.put(column, new CellCount()));
        filtered.forEach(column -> read[column] = true);
        for (int column = 0; column < header.headings().size(); column++) {
            harmless[column] = Headings.harmless(header.headings().get(column));
        }
        firstUnread = IntStream.range(0, read.length)
                .filter(column -> !read[column])
                .findFirst()
                .orElse(read.length);
    }

    /** Counts the cells that a row of data has beside the columns that are read. */
    void beside(RowCursor row) {
        lastData = row.number();
        countColumns(row);
    }

    private void countColumns(RowCursor row) {
        if (!filters.isEmpty()) {
            filters.forEach((column, count) -> count.count(row, row.cell(column)));
        }
        for (int column = firstUnread; column < row.width(); column++) {
            Cell cell = row.cell(column);
            if (!cell.blank() && (column >= read.length || !read[column])) {
                count(row, Math.min(column, read.length), cell);
            }
        }
    }

    /** Counts a row that fills no column that is read. One cell is a stray value, but several are another table. */
    void withoutData(RowCursor row) {
        if (filled(row)
                        .filter(column -> column >= harmless.length || !harmless[column])
                        .count()
                > 1) {
            passOver(row, Report.Reason.OUTSIDE_TABLE, null);
        } else {
            countColumns(row);
        }
    }

    /** Counts a row above the header, and notes whether it looks like data rather than like a title. */
    void aboveHeader(RowCursor row) {
        long cells = filled(row).count();
        if (cells > 0) {
            passOver(row, Report.Reason.ABOVE_HEADER, null);
        }
        boolean likeData = cells > 2
                ? filled(row).anyMatch(column -> couldBeShare(row.cell(column)))
                : cells == 2
                        && !row.cell(header.mapping().column(Field.TRACK_ID)).blank()
                        && couldBeShare(row.cell(header.mapping().column(Field.SHARE)));
        if (likeData && firstDataAbove == 0) {
            firstDataAbove = row.number();
        }
    }

    void passOver(RowCursor row, Report.Reason reason, @Nullable String filter) {
        rows.computeIfAbsent(new SkipReason(reason, filter), unused -> new CellCount())
                .count(row);
    }

    /** The first row above the header that looks like data, or 0. */
    int firstDataAbove() {
        return firstDataAbove;
    }

    /** The first note that has data below it, and so may say what that data is; or 0. */
    int firstNoteAmongData() {
        CellCount notes = rows.get(new SkipReason(Report.Reason.NOTES, null));
        return notes != null && notes.firstRow < lastData ? notes.firstRow : 0;
    }

    SortedMap<Integer, CellCount> columns() {
        SortedMap<Integer, CellCount> filled = new TreeMap<>();
        for (int column = 0; column < columns.length; column++) {
            CellCount count = columns[column];
            if (count != null) {
                filled.put(column, count);
            }
        }
        return filled;
    }

    List<String> values(int column) {
        CellCount count = column >= 0 && column < columns.length ? columns[column] : null;
        return count == null ? List.of() : List.copyOf(count.values);
    }

    private void count(RowCursor row, int column, Cell cell) {
        CellCount count = columns[column];
        if (count == null) {
            count = new CellCount();
            columns[column] = count;
        }
        count.count(row, cell);
    }

    private static IntStream filled(RowCursor row) {
        return IntStream.range(0, row.width())
                .filter(column -> !row.cell(column).blank());
    }

    private static boolean couldBeShare(Cell cell) {
        ShareParser.Share share = ShareParser.parse(cell.shown());
        return share != null && share.value() <= 100;
    }
}
