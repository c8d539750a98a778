package io.sharerate.sheet.format;

import java.time.LocalDate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.jspecify.annotations.Nullable;

/** A workbook's number formats and strikethrough by style, and its date system. */
final class Styles {
    /** The style of a cell that is stored as a date but has no date format. */
    static final int DATE = -1;

    /** What matters of one cell style. */
    record Style(int formatId, boolean struck) {}

    private static final long DAY_0_OF_1900 = LocalDate.of(1899, 12, 30).toEpochDay();
    private static final long DAY_0_OF_1904 = LocalDate.of(1904, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
    /** Excel counts a 29 February 1900, which never was. */
    private static final int FALSE_LEAP_DAY = 60;

    private final CellFormat[] formats;
    private final BitSet struck = new BitSet();
    private final BitSet struckDifferentials;
    private final int defaultStyle;
    private final boolean from1904;
    private @Nullable DataFormatter formatter;

    /** {@code codes} has the formats that the workbook defines. Differential styles are those of conditional formatting. */
    Styles(
            List<Style> styles,
            BitSet struckDifferentials,
            int defaultStyle,
            Map<Integer, String> codes,
            boolean from1904) {
        Map<Integer, CellFormat> known = new HashMap<>();
        this.formats = styles.stream()
                .map(Style::formatId)
                .map(id -> known.computeIfAbsent(id, unused -> CellFormat.of(id, codes.get(id))))
                .toArray(CellFormat[]::new);
        for (int i = 0; i < styles.size(); i++) {
            struck.set(i, styles.get(i).struck());
        }
        this.struckDifferentials = struckDifferentials;
        this.defaultStyle = defaultStyle;
        this.from1904 = from1904;
    }

    static Styles none() {
        return new Styles(List.of(), new BitSet(), 0, Map.of(), false);
    }

    CellFormat format(int style) {
        return style == DATE ? CellFormat.ISO_DATE : style < formats.length ? formats[style] : CellFormat.GENERAL;
    }

    boolean struck(int style) {
        return struck.get(style);
    }

    boolean strikes(ConditionalFormat rule) {
        return rule.style() == ConditionalFormat.STRUCK || struckDifferentials.get(rule.style());
    }

    boolean anyStruck() {
        return !struck.isEmpty();
    }

    boolean isDefault(int style) {
        return style == defaultStyle;
    }

    /** Excel's serial number of a day after 1904. */
    double serial(long epochDay) {
        return (double) (epochDay - (from1904 ? DAY_0_OF_1904 : DAY_0_OF_1900));
    }

    @Nullable
    LocalDate date(double serial) {
        // A time within half a second of midnight is shown as the next day.
        long days = (long) (serial + 0.5 / 86_400);
        if (days < 1 || days > LAST_DAY - (from1904 ? DAY_0_OF_1904 : DAY_0_OF_1900)) {
            return null;
        }
        return LocalDate.ofEpochDay(
                from1904 ? DAY_0_OF_1904 + days : DAY_0_OF_1900 + days + (days < FALSE_LEAP_DAY ? 1 : 0));
    }

    String formatted(double number, int style) {
        if (formatter == null) {
            formatter = new DataFormatter(Locale.US);
        }
        CellFormat format = format(style);
        try {
            return formatter.formatRawCellContents(number, format.id(), format.code(), from1904);
        } catch (IllegalArgumentException unknownToPoi) {
            return format.exact(number);
        }
    }
}
