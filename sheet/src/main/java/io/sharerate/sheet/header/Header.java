package io.sharerate.sheet.header;

import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.header.ColumnMapping.ColumnGroup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sheet's header, and how the sheet is to be read.
 *
 * @param row the number of its first row
 * @param lastRow the number of the last row before the data
 * @param tiers its rows as they stand: one, two, or none for a sheet that is mapped by letter and starts with data
 * @param fullHeadings with the words of both tiers, where {@code headings} keeps only those that name a field
 * @param settings the upload's, over the saved ones
 * @param saved the saved settings in use
 */
public record Header(
        int row,
        int lastRow,
        List<List<String>> tiers,
        List<String> headings,
        List<String> fullHeadings,
        ColumnMapping mapping,
        String layout,
        ReadSettings settings,
        @Nullable ReadSettings saved) {

    /** Whether it has the required columns. */
    public boolean complete() {
        boolean lettered = mapping.byLetter().containsAll(List.of(Field.TRACK_ID, Field.SHARE));
        return mapping.complete()
                && (!lettered
                        || tiers.isEmpty()
                        || !(heading(Field.TRACK_ID).isEmpty()
                                || heading(Field.SHARE).isEmpty()));
    }

    public boolean export() {
        return headings.stream().anyMatch(ExportFormat::isMark);
    }

    /** Whether apostrophes guard its text. */
    public boolean guarded() {
        return headings.contains(ExportFormat.CSV_MARK);
    }

    public String heading(Field field) {
        return cell(headings, mapping.column(field));
    }

    /** What a message calls the field's column. */
    public String name(Field field) {
        if (!heading(field).isEmpty()) {
            return heading(field);
        }
        return mapping.has(field) ? ColumnMapping.letter(mapping.column(field)) : field.column();
    }

    /** Whether other settings would read the same columns. */
    public boolean agreesWith(ReadSettings other) {
        return ColumnMapping.of(headings, fullHeadings, other, column -> mapping.has(Field.PARTNER))
                .fieldsByLetter()
                .equals(mapping.fieldsByLetter());
    }

    /** This header as one group of columns sees it. */
    public Header of(ColumnGroup group) {
        return new Header(row, lastRow, tiers, headings, fullHeadings, mapping.of(group), layout, settings, saved);
    }

    public static String cell(List<String> cells, int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }
}
