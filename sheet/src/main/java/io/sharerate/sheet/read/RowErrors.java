package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.text.Text;
import java.util.List;
import java.util.Set;

/** What is wrong with the current row, held back until it is known whether the row applies in the month. */
final class RowErrors {
    private static final int MOST = Field.values().length + 2;

    private final Field[] fields = new Field[MOST];
    private final Cause[] causes = new Cause[MOST];
    private final int[] limits = new int[MOST];
    private int count;

    void clear() {
        count = 0;
    }

    int count() {
        return count;
    }

    void add(Field field, Cause cause) {
        add(field, cause, 0);
    }

    void add(Field field, Cause cause, int limit) {
        fields[count] = field;
        causes[count] = cause;
        limits[count++] = limit;
    }

    /** Adds the fault of a cell that holds no value of any kind, and answers whether it was one. */
    boolean unusable(Field field, Cell cell) {
        boolean error = cell.kind() == Cell.Kind.ERROR;
        if (error || cell.kind() == Cell.Kind.NO_RESULT) {
            add(field, error ? Cause.ERROR_CELL : Cause.NO_RESULT);
            return true;
        }
        return false;
    }

    /** Reports the faults of the given fields. */
    void report(RowCursor row, SourceSheet source, Set<Field> which, ProblemCollector problems) {
        for (int i = 0; i < count; i++) {
            if (which.contains(fields[i]) && problems.count(causes[i], source, row.number())) {
                Header header = source.header();
                int column = header.mapping().column(fields[i]);
                List<String> arguments = List.of(
                        header.name(fields[i]), Text.cut(row.cell(column).shown(), 80), Integer.toString(limits[i]));
                problems.keep(
                        source, source.problem(causes[i], row.number(), column, arguments, row.shown(), List.of()));
            }
        }
    }
}
