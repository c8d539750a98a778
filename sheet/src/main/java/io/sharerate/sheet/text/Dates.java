package io.sharerate.sheet.text;

import java.text.Normalizer;
import java.time.Month;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates that are written as text. */
public final class Dates {
    /** The order of a date's numbers, named as the {@code dateOrder} parameter names it. */
    public enum Order {
        DMY,
        MDY,
        YMD
    }

    /**
     * What a text can mean.
     *
     * @param certain its meaning unless a stated order gives another, or null
     * @param byOrder its meaning in each order that gives a date
     * @param shortYear whether the year has two digits, so that the text is no proof of any order
     * @param dayInDoubt whether its time and zone may put it on another day where the sender is
     */
    public record Meanings(
            @Nullable DayRange certain, Map<Order, DayRange> byOrder, boolean shortYear, boolean dayInDoubt) {
        Meanings(@Nullable DayRange certain, Map<Order, DayRange> byOrder, boolean shortYear) {
            this(certain, byOrder, shortYear, false);
        }
    }

    private static final Meanings NONE = new Meanings(null, Map.of(), false);
    private static final Set<String> OPEN_WORDS = Set.of("-", "open", "무기한", "영구", "현재", "없음");
    private static final Pattern WEEKDAY = Pattern.compile(" *(?:\\([월화수목금토일月火水木金土日]\\)|[월화수목금토일]요일)$");
    private static final Pattern DIGITS = Pattern.compile("\\d{6}|\\d{8}");
    private static final Pattern NUMBERS =
            Pattern.compile("(\\d{1,4}) *([-./년年 ]) *(\\d{1,4}) *(?:[-./월月 ] *(?:(\\d{1,4}) *[.일日]?)?)?");
    private static final Pattern NAMED =
            Pattern.compile("(?:[a-z]+day, )?(?:(\\d{1,2})(?:st|nd|rd|th|\\.)?[- /]*)?([a-z]{3,9})\\.?[- /]*"
                    + "(?:(\\d{1,2})(?:st|nd|rd|th)?[-, /]+)?(\\d{4}|\\d\\d)");
    private static final int MAX_LENGTH = 60;
    /** From here on a year of two digits could be of either century. */
    private static final int UNCLEAR_YEAR = 70;

    private Dates() {}

    public static Meanings parse(String written) {
        if (written.length() > MAX_LENGTH) {
            return NONE;
        }
        String text = Normalizer.normalize(written, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        text = Text.plainHyphens(text);
        if (OPEN_WORDS.contains(text)) {
            return certain(DayRange.OPEN);
        }
        TimeOfDay time = text.indexOf(':') < 0 ? null : TimeOfDay.find(text);
        Meanings date = date(time == null ? text : text.substring(0, time.start()));
        boolean doubt =
                time != null && time.dayInDoubt() && !date.equals(NONE) && !DayRange.OPEN.equals(date.certain());
        return doubt ? new Meanings(date.certain(), date.byOrder(), date.shortYear(), true) : date;
    }

    private static Meanings date(String written) {
        String text = written.endsWith(")") || written.endsWith("요일")
                ? WEEKDAY.matcher(written).replaceFirst("")
                : written;
        if (DIGITS.matcher(text).matches()) {
            return digits(Integer.parseInt(text), text.length());
        }
        Matcher numbers = NUMBERS.matcher(text);
        if (numbers.matches()) {
            return numbers(numbers.group(1), numbers.group(3), numbers.group(4), "년年".contains(numbers.group(2)));
        }
        Matcher named = NAMED.matcher(text);
        return named.matches() ? named(named) : NONE;
    }

    private static Meanings digits(int number, int length) {
        if (length == 8) {
            return certain(
                    number < 1900_00_00 ? null : DayRange.day(number / 1_00_00, number / 100 % 100, number % 100));
        }
        if ((number >= 1900_00 && number < 2100_00) || number == 9999_12) {
            return certain(DayRange.month(number / 100, number % 100));
        }
        return shortYear(number / 1_00_00, number / 100 % 100, number % 100);
    }

    private static Meanings numbers(String first, String second, @Nullable String third, boolean yearNamed) {
        int a = Integer.parseInt(first);
        int b = Integer.parseInt(second);
        boolean yearFirst = first.length() == 4 || yearNamed;
        int year = first.length() == 4 ? a : century(a);
        if (third == null) {
            return certain(yearFirst ? DayRange.month(year, b) : DayRange.month(b, a));
        }
        int c = Integer.parseInt(third);
        if (yearFirst) {
            return certain(DayRange.day(year, b, c));
        }
        if (third.length() <= 2) {
            return shortYear(a, b, c);
        }
        return a == b
                ? certain(DayRange.day(c, a, b))
                : byOrder(DayRange.day(c, b, a), DayRange.day(c, a, b), null, false);
    }

    private static Meanings shortYear(int a, int b, int c) {
        return byOrder(
                DayRange.day(century(c), b, a), DayRange.day(century(c), a, b), DayRange.day(century(a), b, c), true);
    }

    private static Meanings named(Matcher named) {
        String name = named.group(2).toUpperCase(Locale.ROOT);
        int month = Arrays.stream(Month.values())
                .filter(candidate -> candidate.name().startsWith(name))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
        String day = named.group(1) != null ? named.group(1) : named.group(3);
        int year = Integer.parseInt(named.group(4));
        if (day == null) {
            return certain(DayRange.month(year, month));
        }
        if (named.group(4).length() > 2) {
            return certain(DayRange.day(year, month, Integer.parseInt(day)));
        }
        // Excel writes 01-Mar-26 with the day first.
        DayRange yearFirst = named.group(1) == null ? null : DayRange.day(century(Integer.parseInt(day)), month, year);
        return new Meanings(
                DayRange.day(century(year), month, Integer.parseInt(day)),
                yearFirst == null ? Map.of() : Map.of(Order.YMD, yearFirst),
                true);
    }

    private static int century(int year) {
        return year < UNCLEAR_YEAR ? 2000 + year : 0;
    }

    private static Meanings certain(@Nullable DayRange days) {
        return days == null ? NONE : new Meanings(days, Map.of(), false);
    }

    private static Meanings byOrder(
            @Nullable DayRange dmy, @Nullable DayRange mdy, @Nullable DayRange ymd, boolean shortYear) {
        Map<Order, DayRange> byOrder = new EnumMap<>(Order.class);
        byOrder.compute(Order.DMY, (order, none) -> dmy);
        byOrder.compute(Order.MDY, (order, none) -> mdy);
        byOrder.compute(Order.YMD, (order, none) -> ymd);
        return new Meanings(null, byOrder, shortYear);
    }
}
