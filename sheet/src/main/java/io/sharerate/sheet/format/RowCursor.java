package io.sharerate.sheet.format;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps through the rows that a sheet stores. */
public final class RowCursor implements Closeable {
    /** Only so many columns are shown, and so only those can have a heading. */
    public static final int SHOWN_COLUMNS = 256;

    private final BlockSource blocks;
    private final SharedStrings strings;
    private final Styles styles;
    private final boolean uncalculated;
    private final BitSet uncalculatedArrays = new BitSet();
    private final Cell absent;
    private final MergedRanges merges = new MergedRanges();
    private final List<StrikeRule> strikeRules = new ArrayList<>();
    private Cell[] cells = {};
    private Cell[] above = {};
    private int widthAbove;
    private @Nullable RowBlock block;
    private int index;
    private int number;
    private int width;
    private int marks;
    private boolean struck;

    /** In an {@code uncalculated} sheet, a formula's result of 0 only holds the place of the real one. */
    RowCursor(BlockSource blocks, SharedStrings strings, Styles styles, boolean uncalculated) {
        this.blocks = blocks;
        this.strings = strings;
        this.styles = styles;
        this.uncalculated = uncalculated;
        this.struck = styles.anyStruck();
        this.absent = new Cell(styles);
    }

    public boolean next() throws IOException {
        while (block == null || index == block.rows()) {
            OrderedTasks.stopIfInterrupted();
            block = blocks.next();
            index = 0;
            if (block == null) {
                return false;
            }
            merges.addAll(block.merges());
            keepStrikeRules(block);
            block.locate(strings);
        }
        Cell[] spare = above;
        above = cells;
        widthAbove = width;
        cells = spare;
        width = 0;
        marks = 0;
        for (int i = block.firstCell(index), end = block.firstCell(index + 1); i < end; i++) {
            Cell cell = writable(block.column(i));
            int marked = block.load(i, cell, strings);
            if (marked != 0) {
                note(cell, block.column(i), marked);
            }
        }
        if (!uncalculatedArrays.isEmpty()) {
            uncalculatedArrays.stream().forEach(this::distrustZero);
        }
        if (struck && styles.struck(block.rowStyle(index))) {
            Arrays.stream(cells, 0, width).forEach(Cell::strikeIfUnstyled);
        }
        int given = block.rowNumber(index++);
        number = given == RowBlock.NEXT_ROW ? number + 1 : given;
        return true;
    }

    /** One more than can be followed tells that there are too many. */
    private void keepStrikeRules(RowBlock from) {
        for (ConditionalFormat rule : from.conditionalFormats()) {
            if (styles.strikes(rule) && strikeRules.size() <= StrikeRule.MOST_FOLLOWED) {
                strikeRules.add(new StrikeRule(rule.cells(), rule.formula()));
            }
        }
    }

    private void note(Cell cell, int column, int marked) {
        marks |= marked;
        struck |= cell.struck();
        if (uncalculated && (marked & RowBlock.ZERO_RESULT) != 0) {
            cell.become(Cell.Kind.NO_RESULT);
            if ((marked & RowBlock.ARRAY_FORMULA) != 0) {
                uncalculatedArrays.set(column);
            }
        }
    }

    /** Only the first cell of an array formula holds it. Those below are stored as plain zeros. */
    private void distrustZero(int column) {
        if (cell(column).kind() == Cell.Kind.NUMBER && cell(column).number() == 0) {
            cell(column).become(Cell.Kind.NO_RESULT);
        }
    }

    /** False if no cell so far was {@linkplain Cell#struck struck through}, which saves asking each. */
    public boolean mayBeStruck() {
        return struck;
    }

    /** Whether a cell of this row holds a line break. */
    public boolean hasLineBreak() {
        return (marks & RowBlock.LINE_BREAK) != 0;
    }

    /** The number that Excel shows. */
    public int number() {
        return number;
    }

    /** One more than the last column that the row stores, blank or not. */
    public int width() {
        return width;
    }

    /** A blank cell for a column that the row lacks, such as -1. */
    public Cell cell(int column) {
        return column >= 0 && column < width ? cells[column] : absent;
    }

    /** The cell of the row that was stored before this one, as it was left. */
    public Cell above(int column) {
        return column >= 0 && column < widthAbove ? above[column] : absent;
    }

    public void copyFromAbove(int column) {
        writable(column).copy(above(column));
    }

    /** The row as text, up to its last filled cell among the first 256. */
    public List<String> shown() {
        int end = Math.min(width, SHOWN_COLUMNS);
        while (end > 0 && cells[end - 1].blank()) {
            end--;
        }
        return Arrays.stream(cells, 0, end).map(Cell::shown).toList();
    }

    /** The sheet's merged ranges, which are complete only after its last row. */
    public MergedRanges merges() {
        return merges;
    }

    /** The sheet's conditional strikethrough, which is known only after its last row. */
    public List<StrikeRule> strikeRules() {
        return strikeRules;
    }

    void strike(int column) {
        if (column < width) {
            cells[column].strike();
            struck = true;
        }
    }

    Cell writable(int column) {
        if (column == width && column < cells.length) {
            return cells[width++];
        }
        return reach(column);
    }

    private Cell reach(int column) {
        if (column >= cells.length) {
            Cell[] old = cells;
            cells = new Cell[2 * column + 1];
            Arrays.setAll(cells, i -> i < old.length ? old[i] : new Cell(styles));
        }
        while (width <= column) {
            cells[width++].become(Cell.Kind.BLANK);
        }
        return cells[column];
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }
}
