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
import org.jspecify.annotations.Nullable;

/** The errors of the current row, held back until it is known whether the row applies in the month. */
final class RowErrors {
    private static final int MAX_ERRORS = Field.values().length + 2;

    private final Field[] fields = new Field[MAX_ERRORS];
    private final Cause[] causes = new Cause[MAX_ERRORS];
    private final int[] limits = new int[MAX_ERRORS];
    private int count;
    private @Nullable Field excused;

    void clear() {
        count = 0;
        excused = null;
    }

    /** Notes a cell that is taken as it stands only because it is in an export. */
    void excuse(Field field) {
        excused = field;
    }

    @Nullable
    Field excused() {
        return excused;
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

    /** Adds the error of a cell that holds no value of any kind, and returns whether it was one. */
    boolean unusable(Field field, Cell cell) {
        boolean error = cell.kind() == Cell.Kind.ERROR;
        if (error || cell.kind() == Cell.Kind.NO_RESULT) {
            add(field, error ? Cause.ERROR_CELL : Cause.NO_RESULT);
            return true;
        }
        return false;
    }

    /** Reports the errors of the given fields. */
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
