package io.sharerate.sheet.book;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;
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
 */
public record CellFormat(
        int id,
        String code,
        boolean date,
        boolean month,
        boolean percent,
        boolean percentSign,
        boolean fraction,
        String mask) {

    private static final Pattern LAYOUT = Pattern.compile("\\[[^\\]]*\\]|[_*].");
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\\\.");
    private static final Pattern MASK = Pattern.compile("[- ]*(?:[0#][-0# ]*|general[- ]*)");
    private static final Pattern FRACTION = Pattern.compile("[?#0]/[?#\\d]");
    private static final Pattern CONDITION = Pattern.compile("\\[[<>=]");
    private static final String GENERAL_CODE = "General";
    private static final char DIGIT = 0;
    private static final char OPTIONAL_DIGIT = 1;
    private static final MathContext EXCEL_PRECISION = new MathContext(15);
    private static final int LONGEST_CODE = 255;

    static final CellFormat GENERAL = of(0, null);

    /** The format with this id, and this code if the workbook defines one. */
    static CellFormat of(int id, @Nullable String defined) {
        String code = defined != null && defined.length() <= LONGEST_CODE ? defined : builtin(id);
        String section = section(code);
        String bare = bare(section);
        boolean date = DateUtil.isADateFormat(id, code) || bare.contains("yy") || bare.contains("dd");
        boolean percent = bare.contains("%");
        // Under a condition, as in a phone number's format, the section may not be the one that a number gets.
        boolean masked = MASK.matcher(bare).matches()
                && !(bare.contains("#") && CONDITION.matcher(code).find());
        return new CellFormat(
                id,
                code,
                date,
                date && bare.contains("y") && !bare.contains("d"),
                percent,
                !percent && section.contains("%"),
                !date && FRACTION.matcher(bare).find(),
                masked ? mask(section) : "");
    }

    /** The first section that shows more than literals, which passes over the dash of {@code [=0]"-";0%}. */
    private static String section(String code) {
        String[] sections = LAYOUT.matcher(code).replaceAll("").split(";", -1);
        return Arrays.stream(sections)
                .filter(section -> !bare(section).replace('-', ' ').isBlank())
                .findFirst()
                .orElse(sections[0]);
    }

    private static String bare(String section) {
        return LITERAL.matcher(section).replaceAll("").toLowerCase(Locale.ROOT);
    }

    public boolean general() {
        return code.equalsIgnoreCase("General") || code.equals("@");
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
        return mask.length() > 1 ? masked(digits) : digits;
    }

    private String masked(String digits) {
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
            } else {
                mask.append(c == '0' ? DIGIT : c == '#' ? OPTIONAL_DIGIT : c);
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
