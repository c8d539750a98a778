package io.sharerate.sheet;

import io.sharerate.sheet.text.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellReference;

/** How a parameter names a column: by its heading, or else by its letter. */
public final class ColumnKeys {
    private static final int TWO_LETTER_COLUMNS = 52;

    private ColumnKeys() {}

    /** The columns that the key names, counted from 0. */
    public static List<Integer> columns(List<String> headings, String key) {
        List<Integer> headed = headed(headings, key);
        if (headed.isEmpty() && key.matches("[A-Za-z]{1,2}")) {
            int column = CellReference.convertColStringToIndex(key);
            return column < Math.max(headings.size(), TWO_LETTER_COLUMNS) ? List.of(column) : List.of();
        }
        return headed;
    }

    /** The columns with exactly this heading, or else with it in any case and punctuation. */
    public static List<Integer> headed(List<String> headings, String heading) {
        List<Integer> exact = where(headings, text -> Text.clean(text).equals(heading));
        String key = Text.key(heading);
        return !exact.isEmpty() || key.isEmpty()
                ? exact
                : where(headings, text -> Text.key(text).equals(key));
    }

    /** The key that names just this column. A heading is preferred, since a letter would apply to every sheet. */
    public static String of(List<String> headings, int column) {
        String heading = column < headings.size() ? Text.clean(headings.get(column)) : "";
        boolean typeable = !heading.isEmpty() && heading.chars().noneMatch(c -> c == '=' || Character.isISOControl(c));
        return typeable && headed(headings, heading).equals(List.of(column))
                ? heading
                : CellReference.convertNumToColString(column);
    }

    private static List<Integer> where(List<String> headings, Predicate<String> test) {
        return IntStream.range(0, headings.size())
                .filter(column -> test.test(headings.get(column)))
                .boxed()
                .toList();
    }
}
