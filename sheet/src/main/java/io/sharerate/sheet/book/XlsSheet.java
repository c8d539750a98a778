package io.sharerate.sheet.book;

import io.sharerate.sheet.Cause;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.ss.formula.eval.ErrorEval;
import org.apache.poi.ss.util.CellRangeAddress;

/** One sheet of an .xls workbook, packed into blocks from its records. */
final class XlsSheet implements Page {
    private final String name;
    private final boolean hidden;
    private final SharedStrings strings;
    private final Styles styles;
    private final List<Block> blocks = new ArrayList<>();
    private Block block = new Block();
    private int row;
    private int column;

    XlsSheet(String name, boolean hidden, SharedStrings strings, Styles styles) {
        this.name = name;
        this.hidden = hidden;
        this.strings = strings;
        this.styles = styles;
    }

    void add(Record record) {
        if (record instanceof CellValueRecordInterface cell) {
            moveTo(cell);
            value(cell, cell.getXFIndex() & 0xFFFF);
        } else if (record instanceof StringRecord result) {
            block.text(column, Block.TEXT, result.getString());
        } else if (record instanceof MergeCellsRecord merged) {
            for (int i = 0; i < merged.getNumAreas(); i++) {
                CellRangeAddress range = merged.getAreaAt(i);
                block.merges().add(range.getFirstColumn(), range.getFirstRow() + 1, range.getLastRow() + 1);
            }
        } else if (record instanceof EOFRecord) {
            block.endRow(row);
            blocks.add(block);
        }
    }

    private void moveTo(CellValueRecordInterface cell) {
        int next = cell.getRow() + 1;
        if (next < row) {
            throw new Refusal(Cause.DAMAGED);
        }
        if (next > row && row > 0) {
            block.endRow(row);
            if (block.full()) {
                blocks.add(block);
                block = new Block();
            }
        }
        row = next;
        column = cell.getColumn() & 0xFFFF;
    }

    private void value(CellValueRecordInterface cell, int style) {
        if (cell instanceof NumberRecord number) {
            block.number(column, number.getValue(), style);
        } else if (cell instanceof LabelSSTRecord label) {
            block.shared(column, label.getSSTIndex());
        } else if (cell instanceof LabelRecord label) {
            block.text(column, Block.TEXT, label.getValue());
        } else if (cell instanceof BoolErrRecord flag) {
            if (flag.isError()) {
                error(flag.getErrorValue());
            } else {
                truth(flag.getBooleanValue());
            }
        } else if (cell instanceof FormulaRecord formula) {
            switch (formula.getCachedResultType()) {
                case NUMERIC -> block.number(column, formula.getValue(), style);
                case BOOLEAN -> truth(formula.getCachedBooleanValue());
                case ERROR -> error(formula.getCachedErrorValue());
                // A text result is the next record.
                default -> {}
            }
        }
    }

    private void truth(boolean value) {
        block.text(column, Block.TEXT, value ? "TRUE" : "FALSE");
    }

    private void error(int code) {
        block.text(column, Block.ERROR, ErrorEval.getText(code));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean hidden() {
        return hidden;
    }

    @Override
    public Rows rows(boolean ahead) {
        Deque<Block> left = new ArrayDeque<>(blocks);
        return new Rows(left::poll, strings, styles);
    }
}
