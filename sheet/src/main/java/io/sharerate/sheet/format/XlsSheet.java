package io.sharerate.sheet.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.CFHeaderBase;
import org.apache.poi.hssf.record.CFRuleBase;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.record.UncalcedRecord;
import org.apache.poi.ss.formula.eval.ErrorEval;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.util.CellRangeAddress;

/** One sheet of an .xls workbook, packed into blocks from its records. */
final class XlsSheet implements Sheet {
    private final String name;
    private final boolean hidden;
    private final SharedStrings strings;
    private final Styles styles;
    private final List<RowBlock> blocks = new ArrayList<>();
    private final Map<Integer, Integer> rowStyles = new HashMap<>();
    private RowBlock block = new RowBlock();
    private int row;
    private int column;
    private int style;
    private String conditionalCells = "";
    private boolean markedUncalculated;
    private boolean anyCalculated;

    XlsSheet(String name, boolean hidden, SharedStrings strings, Styles styles) {
        this.name = name;
        this.hidden = hidden;
        this.strings = strings;
        this.styles = styles;
    }

    void add(Record record) {
        if (record instanceof CellValueRecordInterface cell) {
            moveTo(cell);
            value(cell);
        } else if (record instanceof RowRecord about && about.getFormatted()) {
            rowStyles.put(about.getRowNumber() + 1, about.getXFIndex() & 0xFFF);
        } else if (record instanceof UncalcedRecord) {
            markedUncalculated = true;
        } else if (record instanceof StringRecord result) {
            text(result.getString());
        } else if (record instanceof MergeCellsRecord merged) {
            for (int i = 0; i < merged.getNumAreas(); i++) {
                CellRangeAddress range = merged.getAreaAt(i);
                block.merges().add(range.getFirstColumn(), range.getFirstRow() + 1, range.getLastRow() + 1);
            }
        } else if (record instanceof CFHeaderBase formatted) {
            conditionalCells = formatted.getEnclosingCellRange().formatAsString();
        } else if (record instanceof CFRuleBase rule
                && rule.containsFontFormattingBlock()
                && rule.getFontFormatting().isStruckout()) {
            block.conditionalFormats().add(new ConditionalFormat(ConditionalFormat.STRUCK, conditionalCells, ""));
        } else if (record instanceof EOFRecord) {
            endRow();
            blocks.add(block);
        }
    }

    private void moveTo(CellValueRecordInterface cell) {
        int next = cell.getRow() + 1;
        if (next < row) {
            throw new FileRefusedException(FormatError.DAMAGED);
        }
        if (next > row && row > 0) {
            endRow();
            if (block.full()) {
                blocks.add(block);
                block = new RowBlock();
            }
        }
        row = next;
        column = cell.getColumn() & 0xFFFF;
        style = cell.getXFIndex() & 0xFFFF;
    }

    private void endRow() {
        block.endRow(row, rowStyles.getOrDefault(row, 0));
    }

    private void value(CellValueRecordInterface cell) {
        if (cell instanceof NumberRecord number) {
            block.number(column, number.getValue(), style);
        } else if (cell instanceof LabelSSTRecord label) {
            block.shared(column, label.getSSTIndex(), style);
        } else if (cell instanceof LabelRecord label) {
            text(label.getValue());
        } else if (cell instanceof BoolErrRecord flag) {
            if (flag.isError()) {
                error(flag.getErrorValue());
            } else {
                truth(flag.getBooleanValue());
            }
        } else if (cell instanceof FormulaRecord formula) {
            boolean zero = formula.getCachedResultType() == CellType.NUMERIC && formula.getValue() == 0;
            anyCalculated |= !zero || !(formula.isCalcOnLoad() || formula.isAlwaysCalc());
            switch (formula.getCachedResultType()) {
                case NUMERIC -> {
                    block.number(column, formula.getValue(), style);
                    block.mark(zero ? RowBlock.ZERO_RESULT : 0);
                }
                case BOOLEAN -> truth(formula.getCachedBooleanValue());
                case ERROR -> error(formula.getCachedErrorValue());
                // A text result is the next record.
                default -> {}
            }
        }
    }

    static int marks(String text) {
        return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0 ? RowBlock.LINE_BREAK : 0;
    }

    private void text(String text) {
        block.text(column, RowBlock.TEXT, text, style);
        block.mark(marks(text));
    }

    private void truth(boolean value) {
        text(value ? "TRUE" : "FALSE");
    }

    private void error(int code) {
        block.text(column, RowBlock.ERROR, ErrorEval.getText(code), style);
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
    public RowCursor rows(boolean ahead) {
        Deque<RowBlock> left = new ArrayDeque<>(blocks);
        // Some programs ask for calculation on load even after they have calculated, so that alone proves nothing.
        return new RowCursor(left::poll, strings, styles, markedUncalculated || !anyCalculated);
    }
}
