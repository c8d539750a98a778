package io.sharerate.sheet;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What reading an upload found.
 *
 * @param rows the data rows, including the filtered and the skipped
 * @param filtered the rows that do not apply in the month
 * @param skipped the rows that {@code skipInvalid} passed over
 * @param problems in file order, up to a limit; errors are kept before warnings
 * @param causes how often each cause occurred, including the problems past the limit
 * @param sheets the sheets that were read
 * @param layouts the fingerprints of those sheets' headers, each once
 */
public record Report(
        long rows,
        long filtered,
        long skipped,
        long errors,
        long warnings,
        List<Problem> problems,
        Map<Cause, Long> causes,
        List<ReadSheet> sheets,
        List<LeftOut> leftOut,
        List<String> layouts) {

    /**
     * A sheet that was read.
     *
     * @param header the header's cells, from column A
     * @param fields from column letter to the name of the field that it filled
     */
    public record ReadSheet(
            String file, @Nullable String sheet, int headerRow, List<String> header, Map<String, String> fields) {}

    /** A sheet that was not read or, if {@code column} gives a letter, a column with that {@code header}. */
    public record LeftOut(
            String file,
            @Nullable String sheet,
            @Nullable String column,
            @Nullable String header,
            Reason reason) {

        public String message(Locale locale) {
            return Messages.format(
                    locale,
                    reason.name() + ".left",
                    Stream.of(sheet != null ? sheet : file, column, header)
                            .map(text -> Objects.toString(text, ""))
                            .toList());
        }
    }

    /** Why a sheet or column was left out. */
    public enum Reason {
        HIDDEN_SHEET,
        OTHER_SHEET,
        NO_HEADER,
        UNKNOWN_COLUMN,
        IGNORED_COLUMN,
        OTHER_COLUMN_PREFERRED
    }
}
