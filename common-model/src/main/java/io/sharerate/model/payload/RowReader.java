package io.sharerate.model.payload;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads back what {@link RowWriter} wrote. */
public final class RowReader {
    private RowReader() {}

    public static List<List<@Nullable String>> read(byte[] rows) {
        String text = new String(rows, StandardCharsets.UTF_8);
        List<List<@Nullable String>> result = new ArrayList<>();
        List<@Nullable String> row = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t' || c == '\n') {
                row.add(field(text.substring(start, i)));
                start = i + 1;
            }
            if (c == '\n') {
                result.add(row);
                row = new ArrayList<>();
            }
        }
        return result;
    }

    private static @Nullable String field(String written) {
        // The writer's three escapes are also Java's.
        return written.equals("\\N") ? null : written.indexOf('\\') < 0 ? written : written.translateEscapes();
    }
}
