package io.sharerate.sheet;

import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.FormatError;
import io.sharerate.sheet.format.TextRow;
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
 * @param related some of the sheet's other rows that make up a wrong total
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
        @Nullable String parameter,
        List<TextRow> related) {

    /** The problem of a whole file or sheet. Every {@link FormatError} has a {@link Cause} of the same name. */
    public static Problem of(FileRefusedException refusal, String file, @Nullable String sheet) {
        return about(Cause.valueOf(refusal.code()), file, sheet, null, refusal.arguments());
    }

    /** A problem that is in no single row. */
    public static Problem about(
            Cause cause, String file, @Nullable String sheet, @Nullable String column, List<String> arguments) {
        return new Problem(
                cause.severity(), file, sheet, null, column, cause, arguments, List.of(), cause.parameter(), List.of());
    }

    /** This problem without its related rows. */
    public Problem alone() {
        return new Problem(severity, file, sheet, row, column, cause, arguments, cells, parameter, List.of());
    }

    /** In Korean for that language, otherwise in English. */
    public String message(Locale locale) {
        return cause.message(locale, arguments);
    }
}
