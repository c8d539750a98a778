package io.sharerate.sheet;

import io.sharerate.sheet.format.TextRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The top of each sheet of a file, and how it would be read.
 *
 * @param problems what keeps the file from being opened, or a header from being understood
 */
public record Sample(List<Sheet> sheets, List<Problem> problems) {

    /**
     * One sheet's first rows.
     *
     * @param name null for a text file
     * @param rows none, and no columns either, once the sheets before it have filled the sample
     * @param headerRow the number of the header row; if none is recognised, that of the likeliest
     * @param recognised whether that row has the required columns
     * @param layout that row's fingerprint, under which settings can be saved
     * @param columns one for each column of the sampled rows, from A
     */
    public record Sheet(
            @Nullable String name,
            boolean hidden,
            List<TextRow> rows,
            @Nullable Integer headerRow,
            boolean recognised,
            @Nullable String layout,
            List<Column> columns) {}

    /** A column, and the name of the field that it fills, if any. */
    public record Column(
            String letter, String header, @Nullable String field) {}
}
