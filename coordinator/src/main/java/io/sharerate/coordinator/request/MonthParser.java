package io.sharerate.coordinator.request;

import java.time.YearMonth;
import java.util.regex.Pattern;

/** Reads a month as people write it in an address or a form. */
public final class MonthParser {
    public static final Pattern FORM = Pattern.compile("[0-9]{4}-(0[1-9]|1[0-2])");
    private static final YearMonth FIRST = YearMonth.of(1900, 1);
    public static final YearMonth LAST = YearMonth.of(9998, 12);

    private MonthParser() {}

    public static YearMonth parse(String text) {
        if (FORM.matcher(text).matches()) {
            YearMonth month = YearMonth.parse(text);
            if (!month.isBefore(FIRST) && !month.isAfter(LAST)) {
                return month;
            }
        }
        throw new RefusedException(ErrorCode.BAD_MONTH, FIRST, LAST, text);
    }
}
