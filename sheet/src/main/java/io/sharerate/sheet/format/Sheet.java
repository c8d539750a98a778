package io.sharerate.sheet.format;

import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook, or the whole of a text file. */
public interface Sheet {
    /** Null for a text file. */
    @Nullable
    String name();

    boolean hidden();

    /** Opens it from the top; with {@code ahead}, other threads read ahead. */
    RowCursor rows(boolean ahead) throws IOException;

    /** The first rows that are not blank, with long texts cut short. */
    default List<TextRow> head(int count) throws IOException {
        List<TextRow> head = new ArrayList<>();
        try (RowCursor rows = rows(false)) {
            while (head.size() < count && rows.next()) {
                List<String> cells =
                        rows.shown().stream().map(cell -> Text.cut(cell, 200)).toList();
                if (!cells.isEmpty()) {
                    head.add(new TextRow(rows.number(), cells));
                }
            }
        }
        return head;
    }
}
