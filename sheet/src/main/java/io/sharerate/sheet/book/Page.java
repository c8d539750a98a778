package io.sharerate.sheet.book;

import io.sharerate.sheet.Sample;
import io.sharerate.sheet.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook, or the whole of a text file. */
public interface Page {
    /** Null for a text file. */
    @Nullable
    String name();

    boolean hidden();

    /** Opens it from the top; with {@code ahead}, other threads read ahead. */
    Rows rows(boolean ahead) throws IOException;

    /** The first rows that are not blank, with long texts cut short. */
    default List<Sample.Row> head(int count) throws IOException {
        List<Sample.Row> head = new ArrayList<>();
        try (Rows rows = rows(false)) {
            while (head.size() < count && rows.next()) {
                List<String> cells =
                        rows.shown().stream().map(cell -> Text.cut(cell, 200)).toList();
                if (!cells.isEmpty()) {
                    head.add(new Sample.Row(rows.number(), cells));
                }
            }
        }
        return head;
    }
}
