package io.sharerate.sheet.write;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * Streams a table into a workbook, going on in further sheets past Excel's last row. Closing it finishes the file and
 * leaves the stream open.
 */
public final class TableWorkbook implements Closeable {
    private static final int ROWS_IN_MEMORY = 1_000;
    /** Excel has no earlier dates, and counts those of early 1900 wrongly. */
    private static final LocalDate FIRST_DATE = LocalDate.of(1900, 3, 1);

    private final Workbook workbook;
    private final String sheetName;
    private final List<String> header;
    private final int sheetRows;
    private Worksheet sheet;
    private int sheets = 1;
    private int row;

    public TableWorkbook(OutputStream out, String sheetName, List<String> header) throws IOException {
        this(out, sheetName, header, Worksheet.MAX_ROWS);
    }

    TableWorkbook(OutputStream out, String sheetName, List<String> header, int sheetRows) {
        this.workbook = Workbooks.create(out);
        this.sheetName = sheetName;
        this.header = header;
        this.sheetRows = sheetRows;
        this.sheet = Workbooks.sheet(workbook, sheetName, header);
    }

    /** Adds a row. A cell is null, a {@link Number}, a {@link LocalDate}, or anything else as text. */
    public void row(@Nullable Object... cells) throws IOException {
        if (++row == sheetRows) {
            sheet.finish();
            sheet = Workbooks.sheet(workbook, sheetName + " " + ++sheets, header);
            row = 1;
        }
        for (int column = 0; column < cells.length; column++) {
            Object cell = cells[column];
            if (cell instanceof Number number) {
                sheet.value(row, column, number);
            } else if (cell instanceof LocalDate date && !date.isBefore(FIRST_DATE)) {
                sheet.value(row, column, date);
                sheet.style(row, column).format("yyyy-mm-dd").set();
            } else if (cell != null) {
                Workbooks.text(sheet, row, column, cell.toString());
            }
        }
        if (row % ROWS_IN_MEMORY == 0) {
            sheet.flush();
        }
    }

    @Override
    public void close() throws IOException {
        workbook.finish();
    }
}
