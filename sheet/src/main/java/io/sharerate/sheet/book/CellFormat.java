package io.sharerate.sheet.book;

import java.math.BigDecimal;
import java.math.MathContext;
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
 * @param mask the digits and literals that it shows around a whole number, with a NUL for each digit; or empty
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
    private static final Pattern MASK = Pattern.compile("[- ]*0[-0 ]*");
    private static final MathContext EXCEL_PRECISION = new MathContext(15);
    private static final int LONGEST_CODE = 255;

    static final CellFormat GENERAL = of(0, null);

    /** The format with this id, and this code if the workbook defines one. */
    static CellFormat of(int id, @Nullable String defined) {
        String code = defined != null && defined.length() <= LONGEST_CODE ? defined : builtin(id);
        String section = LAYOUT.matcher(code).replaceAll("").split(";", -1)[0];
        String bare = LITERAL.matcher(section).replaceAll("").toLowerCase(Locale.ROOT);
        boolean date = DateUtil.isADateFormat(id, code) || bare.contains("yy") || bare.contains("dd");
        boolean percent = bare.contains("%");
        return new CellFormat(
                id,
                code,
                date,
                date && bare.contains("y") && !bare.contains("d"),
                percent,
                !percent && section.contains("%"),
                !date && bare.contains("?/"),
                MASK.matcher(bare).matches() ? mask(section) : "");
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
        for (int i = shown.length - 1; i >= 0; i--) {
            if (shown[i] == 0) {
                shown[i] = left > 0 ? digits.charAt(--left) : '0';
            }
        }
        return new StringBuilder()
                .append(shown)
                .insert(mask.indexOf(0), digits, 0, left)
                .toString();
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
            } else {
                mask.append(c == '0' && !quoted ? '\0' : c);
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
