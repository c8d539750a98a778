package io.sharerate.sheet;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong with an upload.
 *
 * @param sheet null for a text file, and for a problem of the whole file
 * @param row the number that Excel shows, or null if the problem is not in one row
 * @param column the column's letter, or null if the problem is not in one cell
 * @param arguments what the cause's message mentions
 * @param cells the row's cells as text, from column A, where known
 * @param parameter the upload parameter that would settle it
 */
public record Problem(
        Severity severity,
        String file,
        @Nullable String sheet,
        @Nullable Integer row,
        @Nullable String column,
        Cause cause,
        List<String> arguments,
        List<String> cells,
        @Nullable String parameter) {

    /** In Korean for that language, otherwise in English. */
    public String message(Locale locale) {
        return cause.label(locale);
    }
}
