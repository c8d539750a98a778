package io.sharerate.sheet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** The ranges of a sheet that are merged over several rows. Only a range's first column counts. */
public final class MergedRanges {
    private static final int ROW_BITS = 24;
    private static final int ROW_MASK = (1 << ROW_BITS) - 1;

    // Column, first row and last row, packed so that they sort in that order.
    private long[] ranges = {};
    private int count;

    void add(int column, int firstRow, int lastRow) {
        if (column >= 0
                && column < FormatLimits.COLUMNS
                && firstRow >= 0
                && firstRow < lastRow
                && lastRow <= ROW_MASK) {
            add(pack(column, firstRow) | lastRow);
        }
    }

    void addAll(MergedRanges other) {
        for (int i = 0; i < other.count; i++) {
            add(other.ranges[i]);
        }
    }

    private void add(long range) {
        if (count == FormatLimits.MERGED_RANGES) {
            throw new FileRefusedException(FormatError.TOO_MANY_MERGES, FormatLimits.MERGED_RANGES);
        }
        if (count == ranges.length) {
            ranges = Arrays.copyOf(ranges, 2 * count + 16);
        }
        ranges[count++] = range;
    }

    public int size() {
        return count;
    }

    /** The ranges that start below {@code row} in one of the columns. */
    public MergedRanges within(Collection<Integer> columns, int row) {
        MergedRanges kept = new MergedRanges();
        kept.ranges = Arrays.stream(ranges, 0, count)
                .filter(range -> firstRow(range) > row && columns.contains(column(range)))
                .sorted()
                .toArray();
        kept.count = kept.ranges.length;
        return kept;
    }

    /** Copies each range's top cell into the rows that it covers. The ranges must be sorted, as {@link #within} leaves them. */
    public Consumer<RowCursor> filler() {
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (i == 0 || column(ranges[i]) != column(ranges[i - 1])) {
                columns.add(new Column(i));
            }
        }
        return row -> {
            for (Column column : columns) {
                column.fill(row);
            }
        };
    }

    private static long pack(int column, int firstRow) {
        return ((long) column << ROW_BITS | firstRow) << ROW_BITS;
    }

    private static int column(long range) {
        return (int) (range >>> (2 * ROW_BITS));
    }

    private static int firstRow(long range) {
        return (int) (range >>> ROW_BITS) & ROW_MASK;
    }

    private final class Column {
        private final int column;
        private final Cell top = new Cell(Styles.none());
        private int at;
        private int topRow;

        Column(int first) {
            column = column(ranges[first]);
            at = first;
        }

        void fill(RowCursor row) {
            while (here() && (ranges[at] & ROW_MASK) < row.number()) {
                at++;
            }
            if (here() && firstRow(ranges[at]) == row.number()) {
                top.copy(row.cell(column));
                topRow = row.number();
            } else if (here() && firstRow(ranges[at]) == topRow) {
                row.writable(column).copy(top);
            }
        }

        private boolean here() {
            return at < count && column(ranges[at]) == column;
        }
    }
}
