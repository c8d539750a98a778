package io.sharerate.sheet.value;

import io.sharerate.model.Line;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads shares that are written as text. */
public final class ShareParser {
    /** A number, and whether it is known to be a percentage or is bare and may be a fraction of one. */
    public record Share(double value, boolean percent) {}

    private static final Pattern DECIMAL =
            Pattern.compile("([-+]?(?:\\d+[.,]?\\d*|[.,]\\d+)(?:[Ee][-+]?\\d{1,2})?) *(%?)");
    private static final Pattern FRACTION = Pattern.compile("(?:(\\d+) +)?(\\d+) */ *(0*[1-9]\\d*) *(%?)");
    private static final int MAX_LENGTH = 50;

    private ShareParser() {}

    public static boolean readable(String text) {
        return parse(text) != null;
    }

    public static @Nullable Share parse(String written) {
        if (written.length() > MAX_LENGTH) {
            return null;
        }
        // The space keeps 33⅓ from becoming 331/3.
        String text = Normalizer.normalize(spaced(written), Normalizer.Form.NFKC)
                .replace('⁄', '/')
                .replace('−', '-')
                .strip();
        Matcher decimal = DECIMAL.matcher(text);
        if (decimal.matches()) {
            return new Share(
                    Double.parseDouble(decimal.group(1).replace(',', '.')),
                    !decimal.group(2).isEmpty());
        }
        Matcher fraction = FRACTION.matcher(text);
        if (!fraction.matches()) {
            return null;
        }
        double above = Double.parseDouble(fraction.group(2));
        double below = Double.parseDouble(fraction.group(3));
        // 30/70 is how two holders divide a track.
        if (above > 0 && above + below == 100 && fraction.group(1) == null) {
            return null;
        }
        double part = above / below;
        if (fraction.group(1) != null) {
            return new Share(Double.parseDouble(fraction.group(1)) + part, true);
        }
        return new Share(fraction.group(4).isEmpty() ? 100 * part : part, true);
    }

    /** In millionths of a percent, rounded half up as the decimal that the number was written as. */
    public static long millionths(double percent) {
        double scaled = percent * Line.ONE_PERCENT;
        boolean nearHalf = Math.abs(scaled - Math.floor(scaled) - 0.5) < 1e-6;
        return Math.round(nearHalf ? new BigDecimal(scaled, new MathContext(14)).doubleValue() : scaled);
    }

    private static String spaced(String text) {
        StringBuilder spaced = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            spaced.append(Character.getType(text.charAt(i)) == Character.OTHER_NUMBER ? " " : "")
                    .append(text.charAt(i));
        }
        return spaced.toString();
    }
}
