package io.sharerate.sheet.text;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The time that ends a date's text.
 *
 * @param start where it starts in the text
 * @param minute of the day
 * @param offset the minutes by which its zone is ahead of UTC, or null if it names none
 */
record TimeOfDay(int start, int minute, @Nullable Integer offset) {
    private static final Pattern TIME = Pattern.compile(
            "(?:t|,? +)(?<before>오[전후]|午[前後])? *"
                    + "(?<hour>\\d{1,2}):(?<minute>\\d\\d)(?::\\d\\d(?:[.,]\\d+)?)? *(?<after>[ap]m)? *"
                    + "(?<zone>z|utc|gmt|[kj]st)?(?:(?<sign>[-+])(?<hours>\\d\\d?)(?::?(?<minutes>\\d\\d))?(?: utc| [kj]st)?)?$");

    private static final int DAY = 24 * 60;
    private static final int LOS_ANGELES = -8 * 60;
    private static final int SEOUL = 9 * 60;
    private static final int AUCKLAND = 13 * 60;

    /** {@code text} is in lower case. */
    static @Nullable TimeOfDay find(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.find()) {
            return null;
        }
        String half = Objects.toString(time.group("before"), Objects.toString(time.group("after"), ""));
        int hour = number(time, "hour");
        if (!half.isEmpty()) {
            hour = hour % 12 + (half.matches("pm|오후|午後") ? 12 : 0);
        }
        return new TimeOfDay(time.start(), 60 * hour + number(time, "minute"), offset(time));
    }

    /**
     * Whether the sender may have meant another day than the one written. A day's first or last minute shows that the
     * day was meant in the zone that is named. Otherwise, UTC says nothing of where the sender is, and another offset
     * may be only that of a server which works for someone in Korea.
     */
    boolean dayInDoubt() {
        if (offset == null || minute == 0 || minute == DAY - 1) {
            return false;
        }
        int utc = minute - offset;
        return offset == 0 ? otherDay(utc + LOS_ANGELES) || otherDay(utc + AUCKLAND) : otherDay(utc + SEOUL);
    }

    private static boolean otherDay(int minute) {
        return minute < 0 || minute >= DAY;
    }

    private static @Nullable Integer offset(Matcher time) {
        if (time.group("sign") != null) {
            return (time.group("sign").equals("-") ? -1 : 1) * (60 * number(time, "hours") + number(time, "minutes"));
        }
        String zone = time.group("zone");
        if (zone == null) {
            return null;
        }
        return zone.endsWith("st") ? SEOUL : 0;
    }

    private static int number(Matcher time, String group) {
        return Integer.parseInt(Objects.toString(time.group(group), "0"));
    }
}
