package io.sharerate.sheet.text;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** The forms in which text is stored and compared. */
public final class Text {
    private static final Pattern DATE_PARTS =
            Pattern.compile("(?i)\\d|(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*");

    private Text() {}

    /** As stored: in Unicode NFC, without the blanks and invisible characters at its ends. */
    public static String clean(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && blank(text.charAt(from))) {
            from++;
        }
        while (from < to && blank(text.charAt(to - 1))) {
            to--;
        }
        return Normalizer.normalize(text.substring(from, to), Normalizer.Form.NFC);
    }

    /** As a keyword: letters and digits only, in lower case and at their usual width. */
    public static String key(String text) {
        String narrow = narrow(text);
        StringBuilder key = new StringBuilder(narrow.length());
        for (int i = 0; i < narrow.length(); i = narrow.offsetByCodePoints(i, 1)) {
            int point = narrow.codePointAt(i);
            if (Character.isLetterOrDigit(point)) {
                key.appendCodePoint(Character.toLowerCase(point));
            }
        }
        return key.toString();
    }

    /** As a keyword without digits and months' names, so that Summary_Mar26 is next month's Summary_Apr26. */
    public static String undatedKey(String text) {
        return key(DATE_PARTS.matcher(text).replaceAll(""));
    }

    /** With full-width letters, digits and signs at their usual width. */
    public static String narrow(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    public static boolean blank(char c) {
        if (c > ' ' && c < 0xA0) {
            return false;
        }
        return c == 0
                || Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || c == 0x200B
                || c == 0x2060
                || c == 0xFEFF;
    }

    /** Text made only of these, Latin letters and whole Hangul syllables, is in NFC already. */
    public static boolean plain(char c) {
        return c < 0x300 || (c >= 0xAC00 && c <= 0xD7A3);
    }

    /** Whether it is written like {@code ="00451"}, with which programs keep Excel from dropping leading zeros. */
    public static boolean quotedFormula(String text) {
        return text.startsWith("=\"") && text.indexOf('"', 2) == text.length() - 1;
    }

    /** With the dashes and minus signs that word processors put in turned back into hyphens. */
    public static String plainHyphens(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.getType(chars[i]) == Character.DASH_PUNCTUATION || chars[i] == '−' || chars[i] == '\u00AD') {
                chars[i] = '-';
            }
        }
        return new String(chars);
    }

    /** For showing: at most {@code length} characters, and an ellipsis if there were more. */
    public static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, length > 0 && Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length)
                + "…";
    }
}
