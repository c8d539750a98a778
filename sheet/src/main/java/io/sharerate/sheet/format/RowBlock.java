package io.sharerate.sheet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Consecutive rows of a sheet, packed into arrays. One thread fills it and another reads it. */
final class RowBlock {
    static final int TEXT = 0;
    static final int SHARED = 1;
    static final int NUMBER = 2;
    static final int ERROR = 3;
    static final int NO_RESULT = 4;
    private static final int DATE = 5;

    // Flags, which a cell of any kind can have.
    static final int STRUCK_TEXT = 1;
    static final int LINE_BREAK = 2;
    static final int ZERO_RESULT = 4;
    static final int ARRAY_FORMULA = 8;

    /** The number of a row that does not give its own, and so follows the one before. */
    static final int NEXT_ROW = 0;

    private static final int USUAL_CELLS = 8_192;
    private static final int USUAL_CHARS = 100_000;

    private int[] rowNumbers = new int[1024];
    private int[] rowEnds = new int[1024];
    private int[] rowStyles = new int[1024];
    private int rows;
    // Two to a cell: style, marks, kind and column; then the value.
    private long[] cells = new long[2 * (USUAL_CELLS + 256)];
    private int cellCount;
    private char[] chars = new char[256];
    private int charCount;
    private int rowStart;
    private long sharedNeeded;
    private boolean located;
    private final MergedRanges merges = new MergedRanges();
    private final List<ConditionalFormat> conditionalFormats = new ArrayList<>();

    boolean full() {
        return cellCount >= USUAL_CELLS || charCount >= USUAL_CHARS || rows + conditionalFormats.size() >= USUAL_CELLS;
    }

    void number(int column, double value, int style) {
        add(column, NUMBER, style, Double.doubleToRawLongBits(value));
    }

    void date(int column, long epochDay, int style) {
        add(column, DATE, style, epochDay);
    }

    void shared(int column, int index, int style) {
        add(column, SHARED, style, index);
        // As unsigned, a negative index is past any table's end.
        sharedNeeded = Math.max(sharedNeeded, Integer.toUnsignedLong(index) + 1);
    }

    void text(int column, int kind, String text, int style) {
        text(column, kind, text.toCharArray(), 0, text.length(), style);
    }

    void text(int column, int kind, char[] text, int from, int length, int style) {
        if (length > FormatLimits.CELL_CHARS || charCount - rowStart + length > FormatLimits.ROW_CHARS) {
            throw FileRefusedException.rowTooLarge();
        }
        if (charCount + length > chars.length) {
            chars = Arrays.copyOf(chars, Math.max(charCount + length, Math.max(2 * chars.length, USUAL_CHARS + 4096)));
        }
        System.arraycopy(text, from, chars, charCount, length);
        add(column, kind, style, (long) charCount << 32 | length);
        charCount += length;
    }

    /** Marks the cell that was added last. */
    void mark(int marks) {
        cells[2 * cellCount - 2] |= (long) marks << 24;
    }

    void endRow(int number, int style) {
        if (rows == rowEnds.length) {
            rowNumbers = Arrays.copyOf(rowNumbers, 2 * rows);
            rowEnds = Arrays.copyOf(rowEnds, 2 * rows);
            rowStyles = Arrays.copyOf(rowStyles, 2 * rows);
        }
        rowNumbers[rows] = number;
        rowStyles[rows] = style;
        rowEnds[rows++] = cellCount;
        rowStart = charCount;
    }

    private void add(int column, int kind, int style, long value) {
        if (column >= FormatLimits.COLUMNS) {
            throw FileRefusedException.rowTooLarge();
        }
        if (2 * cellCount == cells.length) {
            if (cellCount - firstCell(rows) > FormatLimits.COLUMNS) {
                throw FileRefusedException.rowTooLarge();
            }
            cells = Arrays.copyOf(cells, 2 * cells.length);
        }
        cells[2 * cellCount] = (long) style << 32 | (long) kind << 16 | column;
        cells[2 * cellCount++ + 1] = value;
    }

    int rows() {
        return rows;
    }

    int rowNumber(int row) {
        return rowNumbers[row];
    }

    int rowStyle(int row) {
        return rowStyles[row];
    }

    int firstCell(int row) {
        return row == 0 ? 0 : rowEnds[row - 1];
    }

    int column(int cell) {
        return (int) cells[2 * cell] & 0xFFFF;
    }

    List<ConditionalFormat> conditionalFormats() {
        return conditionalFormats;
    }

    MergedRanges merges() {
        return merges;
    }

    /**
     * Replaces each shared string's index by its place. The table is far larger than a core's cache, and in this
     * tight loop the misses overlap, which row by row they would not.
     */
    void locate(SharedStrings strings) {
        strings.require(sharedNeeded);
        for (int i = 0; !located && i < 2 * cellCount; i += 2) {
            if (kind(cells[i]) == SHARED) {
                cells[i] |= (long) strings.marks((int) cells[i + 1]) << 24;
                cells[i + 1] = strings.place((int) cells[i + 1]);
            }
        }
        located = true;
    }

    private static int kind(long about) {
        return (int) about >>> 16 & 0xFF;
    }

    /** Returns the cell's marks. */
    int load(int index, Cell cell, SharedStrings strings) {
        long about = cells[2 * index];
        long value = cells[2 * index + 1];
        int kind = kind(about);
        int marks = (int) about >>> 24;
        cell.setStyle((int) (about >>> 32), (marks & STRUCK_TEXT) != 0);
        switch (kind) {
            case NUMBER -> cell.setNumber(Double.longBitsToDouble(value));
            case DATE -> cell.setDate(value);
            case NO_RESULT -> cell.become(Cell.Kind.NO_RESULT);
            case SHARED -> {
                strings.load(value, cell.text());
                cell.trimText();
            }
            default -> {
                int from = (int) (value >>> 32);
                cell.text().set(chars, from, from + (int) value);
                cell.trimText();
                if (kind == ERROR) {
                    cell.become(Cell.Kind.ERROR);
                }
            }
        }
        return marks;
    }
}
