package io.sharerate.sheet;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of an upload that a split was read from.
 *
 * @param sheets none if reading the upload does not give the split's lines
 * @param sentFrom the first day that the rows speak for, if the split also has lines for the days before
 */
public record SplitRows(List<SheetRows> sheets, @Nullable LocalDate sentFrom) {
    public static final SplitRows NONE = new SplitRows(List.of(), null);

    /**
     * Those of one sheet.
     *
     * @param sheet null for a text file
     * @param columns from A
     */
    public record SheetRows(String file, @Nullable String sheet, List<Sample.Column> columns, List<SourceRow> rows) {}

    /**
     * One row as its sender wrote it, with nothing filled down.
     *
     * @param number the one that Excel shows
     * @param cells from column A, and null where one is withheld; none once the rows before have filled the answer
     */
    public record SourceRow(int number, List<@Nullable String> cells) {}
}
