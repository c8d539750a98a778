package io.sharerate.sheet.format;

import io.sharerate.sheet.text.Dates;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.jspecify.annotations.Nullable;

/**
 * What a number format says about the meaning of a number.
 *
 * @param month it shows a date's year and month but not its day
 * @param percent it shows 0.5 as 50%
 * @param percentSign it shows 50 as 50%
 * @param fraction it shows 0.5 as 1/2
 * @param mask the digits and literals that it shows around a whole number, with a NUL for each digit and a SOH for
 *     each that is shown only if the number has it; or empty
 * @param decimals how many it always shows
 * @param textMask the literals that it shows around a text, with a SOH for the text; or empty
 */
public record CellFormat(
        int id,
        String code,
        boolean date,
        boolean month,
        boolean percent,
        boolean percentSign,
        boolean fraction,
        String mask,
        int decimals,
        String textMask) {

    private static final String QUOTED = "\"[^\"]*\"|\\\\.";
    private static final Pattern LITERAL = Pattern.compile(QUOTED);
    private static final Pattern TOKEN = Pattern.compile("(?s)" + QUOTED + "|\\[[^\\]]*\\]|[_*]?.");

    /** Signs and words of other scripts show as they are, with no quotes. */
    private static final String SIGN = "[- ():\\P{ASCII}]";

    private static final Pattern MASK =
            Pattern.compile(SIGN + "*(?:[0#](?:[0#]|" + SIGN + ")*(?:\\.0+#*)?|general|@)" + SIGN + "*");
    private static final Pattern DECIMALS = Pattern.compile("\\.(0+)");
    private static final Pattern DATE = Pattern.compile("[^0#?@]*[ymdhs][^0#?@]*(?:\\.0+[^0#?]*)?");
    private static final Pattern FRACTION = Pattern.compile("[?#0]/[?#\\d]");
    private static final Pattern CONDITION = Pattern.compile("\\[[<>=]");
    private static final String GENERAL_CODE = "General";
    private static final char DIGIT = 0;
    private static final char OPTIONAL_DIGIT = 1;
    private static final MathContext EXCEL_PRECISION = new MathContext(15);
    private static final int LONGEST_CODE = 255;
    private static final int SYSTEM_DATE = 14;
    private static final int SYSTEM_DATE_TIME = 22;

    static final CellFormat GENERAL = of(0, null);

    static final CellFormat ISO_DATE = of(0, "yyyy-mm-dd");

    /** The format with this id, and this code if the workbook defines one. */
    static CellFormat of(int id, @Nullable String defined) {
        String code = defined != null && defined.length() <= LONGEST_CODE ? defined : builtin(id);
        List<String> sections = sections(code);
        // The first that shows more than literals, which passes over the dash of [=0]"-";0%.
        String section = sections.stream()
                .filter(each -> !bare(each).replace('-', ' ').isBlank())
                .findFirst()
                .orElse(sections.get(0));
        String bare = bare(section);
        // POI's test for a date looks inside quotes, and so takes "S-"0000 for seconds.
        boolean date = DATE.matcher(bare).matches() && !bare.contains("general");
        boolean percent = bare.contains("%");
        // Under a condition, as in a phone number's format, the section may not be the one that a number gets.
        boolean masked = MASK.matcher(bare).matches()
                && !(bare.contains("#") && CONDITION.matcher(code).find());
        Matcher decimals = DECIMALS.matcher(bare);
        String forText = sections.get(sections.size() - 1);
        return new CellFormat(
                id,
                code,
                date,
                date && bare.contains("y") && !bare.contains("d"),
                percent,
                !percent && section.contains("%"),
                !date && FRACTION.matcher(bare).find(),
                masked ? mask(section) : "",
                !date && !percent && decimals.find() ? decimals.group(1).length() : 0,
                bare(forText).contains("@") && mask(forText).length() > 1 ? mask(forText) : "");
    }

    /** Without colours, conditions and padding. */
    private static List<String> sections(String code) {
        List<String> sections = new ArrayList<>();
        StringBuilder section = new StringBuilder();
        for (Matcher token = TOKEN.matcher(code); token.find(); ) {
            if (token.group().equals(";")) {
                sections.add(section.toString());
                section.setLength(0);
            } else if ("[_*".indexOf(token.group().charAt(0)) < 0) {
                section.append(token.group());
            }
        }
        sections.add(section.toString());
        return sections;
    }

    private static String bare(String section) {
        return LITERAL.matcher(section).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** How it orders a day and month before a year; null if it does not, or leaves that to the computer. */
    public Dates.@Nullable Order order() {
        String letters = bare(sections(code).get(0)).replaceAll("[^ymd]", "");
        if (id == SYSTEM_DATE || id == SYSTEM_DATE_TIME) {
            return null;
        }
        return letters.matches("d+m+y+m*") ? Dates.Order.DMY : letters.matches("m+d+y+m*") ? Dates.Order.MDY : null;
    }

    /** The number with all the digits that Excel keeps, and the zeros and signs that this format adds. */
    public String exact(double number) {
        if (percent) {
            return plain(number * 100) + "%";
        }
        boolean whole = number >= 0 && number < 1e15 && number == Math.rint(number);
        if (!whole) {
            return plain(number);
        }
        String digits = Long.toString((long) number);
        return mask.length() > 1 && decimals == 0 ? masked(digits, "") : digits;
    }

    /** The number as a code: like {@link #exact}, and with the last zero of 1.10. */
    public String identifier(double number) {
        if (percent || !(number >= 0) || (decimals == 0 && number == Math.rint(number))) {
            return exact(number);
        }
        BigDecimal value = new BigDecimal(number, EXCEL_PRECISION).stripTrailingZeros();
        String digits = value.setScale(Math.max(value.scale(), decimals)).toPlainString();
        int point = digits.indexOf('.');
        return mask.length() > 1 && point > 0 ? masked(digits.substring(0, point), digits.substring(point)) : digits;
    }

    /** The text with the literals that this format shows around it. */
    public String identifier(String text) {
        return textMask.isEmpty() ? text : textMask.replace(String.valueOf(OPTIONAL_DIGIT), text);
    }

    private String masked(String digits, String fraction) {
        char[] shown = mask.toCharArray();
        int left = digits.length();
        int first = 0;
        for (int i = shown.length - 1; i >= 0; i--) {
            if (shown[i] == DIGIT || (shown[i] == OPTIONAL_DIGIT && left > 0)) {
                shown[i] = left > 0 ? digits.charAt(--left) : '0';
                first = i;
            }
        }
        return new StringBuilder()
                .append(shown)
                .insert(Math.max(mask.lastIndexOf(DIGIT), mask.lastIndexOf(OPTIONAL_DIGIT)) + 1, fraction)
                .insert(first, digits, 0, left)
                .toString()
                .replace(String.valueOf(OPTIONAL_DIGIT), "");
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? new BigDecimal(number, EXCEL_PRECISION).stripTrailingZeros().toPlainString()
                : Double.toString(number);
    }

    private static String mask(String section) {
        StringBuilder mask = new StringBuilder();
        boolean quoted = false;
        boolean decimals = false;
        for (int i = 0; i < section.length(); i++) {
            char c = section.charAt(i);
            if (c == '"') {
                quoted = !quoted;
            } else if (c == '\\' && !quoted && i + 1 < section.length()) {
                mask.append(section.charAt(++i));
            } else if (quoted) {
                mask.append(c);
            } else if (section.regionMatches(true, i, GENERAL_CODE, 0, GENERAL_CODE.length())) {
                mask.append(OPTIONAL_DIGIT);
                i += GENERAL_CODE.length() - 1;
            } else if (c == '.') {
                decimals = true;
            } else if (c != '0' && c != '#' && c != '@') {
                mask.append(c);
            } else if (!decimals) {
                mask.append(c == '0' ? DIGIT : OPTIONAL_DIGIT);
            }
        }
        return mask.toString().strip();
    }

    private static String builtin(int id) {
        boolean eastAsianDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
        return eastAsianDate
                ? "yyyy-mm-dd"
                : Objects.requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), "General");
    }
}
