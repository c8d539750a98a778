package io.sharerate.sheet.read;

import io.sharerate.sheet.ColumnKeys;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.text.TextCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parameters {@code only} and {@code skip}, for one sheet. */
final class RowFilter {
    /** {@code leavesOut} knows whether a cell's text leaves its row out. */
    private record Rule(String name, int column, TextCache<Boolean> leavesOut) {}

    private final List<Rule> rules = new ArrayList<>();
    private final List<String> unmatched = new ArrayList<>();

    RowFilter(List<String> headings, ReadSettings settings) {
        add("only", settings.only(), headings);
        add("skip", settings.skip(), headings);
    }

    /** The filter that leaves the row out, as it is written; null if the row is to be read. */
    @Nullable
    String leavesOut(RowCursor row, boolean rowStruck) {
        for (int i = 0; i < rules.size(); i++) {
            Rule rule = rules.get(i);
            Cell cell = row.cell(rule.column());
            if (!inDoubt(cell, rowStruck)
                    && rule.leavesOut().get(cell.kind() == Cell.Kind.TEXT ? cell.text() : CharSlice.of(cell.shown()))) {
                return rule.name();
            }
        }
        return null;
    }

    /** A column whose cell cannot say whether the row is to be read, or -1. */
    int columnInDoubt(RowCursor row, boolean rowStruck) {
        for (int i = 0; i < rules.size(); i++) {
            if (inDoubt(row.cell(rules.get(i).column()), rowStruck)) {
                return rules.get(i).column();
            }
        }
        return -1;
    }

    /** A row that is struck through as a whole and left out is gone either way. */
    private static boolean inDoubt(Cell cell, boolean rowStruck) {
        return cell.kind() == Cell.Kind.NO_RESULT || (cell.struck() && !rowStruck);
    }

    List<Integer> columns() {
        return rules.stream().map(Rule::column).toList();
    }

    /** The keys that name no column of the sheet, or several. */
    List<String> unmatched() {
        return unmatched;
    }

    private void add(String parameter, Map<String, List<String>> filters, List<String> headings) {
        filters.forEach((key, values) -> {
            List<Integer> columns = ColumnKeys.columns(headings, key);
            if (columns.size() != 1) {
                unmatched.add(key);
                return;
            }
            boolean skips = parameter.equals("skip");
            rules.add(new Rule(
                    parameter + "=" + key + "=" + String.join(", ", values),
                    columns.get(0),
                    new TextCache<>(text -> values.stream().anyMatch(Text.clean(text)::equalsIgnoreCase) == skips)));
        });
    }
}
