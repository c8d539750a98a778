package io.sharerate.sheet.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/** A day or a whole month, as days since 1970. */
public record DayRange(int first, int last) {
    public static final int OPEN_START = Integer.MIN_VALUE;
    public static final int OPEN_END = Integer.MAX_VALUE;
    public static final DayRange OPEN = new DayRange(OPEN_START, OPEN_END);

    private static final int FIRST_YEAR = 1000;
    private static final int LAST_YEAR = 9999;

    public static DayRange of(YearMonth month) {
        return new DayRange(
                (int) month.atDay(1).toEpochDay(), (int) month.atEndOfMonth().toEpochDay());
    }

    /** The last day that Excel knows stands for no date at all. */
    public static DayRange of(LocalDate date) {
        int day = (int) date.toEpochDay();
        return date.getYear() == LAST_YEAR && date.getDayOfYear() == 365 ? OPEN : new DayRange(day, day);
    }

    /** Returns null if there is no such day. */
    public static @Nullable DayRange day(int year, int month, int day) {
        try {
            return year < FIRST_YEAR ? null : of(LocalDate.of(year, month, day));
        } catch (DateTimeException e) {
            return null;
        }
    }

    static @Nullable DayRange month(int year, int month) {
        if (year < FIRST_YEAR || month < 1 || month > 12) {
            return null;
        }
        return year == LAST_YEAR && month == 12 ? OPEN : of(YearMonth.of(year, month));
    }
}
