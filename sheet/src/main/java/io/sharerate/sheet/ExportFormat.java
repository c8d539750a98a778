package io.sharerate.sheet;

import java.util.regex.Pattern;

/**
 * What the writer and the reader of an export agree on. An export has one more, empty column, whose heading tells the
 * reader to take each row as it stands, and to ask about what another file could not say. In a CSV export, an apostrophe guards the text that
 * Excel would run or that the reader would take for damage; the reader removes it only where it sees the heading.
 */
public final class ExportFormat {
    public static final String MARK = "sharerate_export";
    /** A CSV export has its own, because its apostrophes stay when it is saved as a workbook. */
    public static final String CSV_MARK = "sharerate_export_csv";

    private static final String RISKY_START = "=+-@#\t\r\n＝＋－＠";
    private static final Pattern LOST_DIGITS = Pattern.compile("\\d(?:[.,]\\d+)?[Ee]\\+\\d{2,3}|\\d\\.\\d+E\\d\\d?");

    private ExportFormat() {}

    public static boolean isMark(String heading) {
        return heading.equals(MARK) || heading.equals(CSV_MARK);
    }

    public static String guard(String text) {
        return risky(text) ? "'" + text : text;
    }

    public static boolean guarded(String text) {
        return text.startsWith("'") && risky(text);
    }

    /** Whether this is how Excel (1.2E+17), LibreOffice (1.2E+017) or a program (1.2E17) saves a long number. */
    public static boolean lostDigits(String text) {
        return text.length() > 1
                && followsFirstDigit(text.charAt(1))
                && LOST_DIGITS.matcher(text).matches();
    }

    /** Whether this can be the second character of such a number, which rules out most text at no cost. */
    public static boolean followsFirstDigit(char c) {
        return c == '.' || c == ',' || c == 'E' || c == 'e';
    }

    // Leading apostrophes are looked past, so that guarded text and text that only looks guarded stay apart.
    private static boolean risky(String text) {
        int first = 0;
        while (first < text.length() && text.charAt(first) == '\'') {
            first++;
        }
        return first < text.length()
                && (RISKY_START.indexOf(text.charAt(first)) >= 0 || lostDigits(text.substring(first)));
    }
}
