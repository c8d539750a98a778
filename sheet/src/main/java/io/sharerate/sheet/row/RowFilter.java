package io.sharerate.sheet.row;

import io.sharerate.sheet.ColumnKeys;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Text;
import io.sharerate.sheet.book.Cell;
import io.sharerate.sheet.book.Rows;
import io.sharerate.sheet.book.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parameters {@code only} and {@code skip}, for one sheet. */
final class RowFilter {
    /** {@code leavesOut} knows whether a cell's text leaves its row out. */
    private record Rule(String name, int column, Memo<Boolean> leavesOut) {}

    private final List<Rule> rules = new ArrayList<>();
    private final List<String> unmatched = new ArrayList<>();

    RowFilter(List<String> headings, ReadSettings settings) {
        add("only", settings.only(), headings);
        add("skip", settings.skip(), headings);
    }

    /** The filter that leaves the row out, as it is written; null if the row is to be read. */
    @Nullable
    String leavesOut(Rows row) {
        for (int i = 0; i < rules.size(); i++) {
            Rule rule = rules.get(i);
            Cell cell = row.cell(rule.column());
            if (rule.leavesOut().get(cell.kind() == Cell.Kind.TEXT ? cell.text() : Span.of(cell.shown()))) {
                return rule.name();
            }
        }
        return null;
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
                    new Memo<>(text -> values.stream().anyMatch(Text.clean(text)::equalsIgnoreCase) == skips)));
        });
    }
}
