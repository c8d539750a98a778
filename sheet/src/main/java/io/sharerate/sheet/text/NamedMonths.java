package io.sharerate.sheet.text;

import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the month that a file's name, a sheet's name or a title says that its rates are for. */
public final class NamedMonths {
    /** Further from the upload's month than this, digits are more likely a code. */
    private static final int FARTHEST = 24;

    private static final List<String> ENGLISH =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final String WORD =
            "(?<![A-Za-z])(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
                    + "|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![A-Za-z])";

    /** From the first to the last day of one month. */
    private static final Pattern WHOLE_MONTH =
            Pattern.compile("(20\\d\\d)[-./]?(\\d\\d)[-./]?01\\.? ?[-~–] ?\\1[-./]?\\2[-./]?(?:2[89]|3[01])(?!\\d)");

    /** A day is when a file was made or sent, which says nothing of its rates. */
    private static final Pattern DAY = Pattern.compile(String.join(
            "|",
            "(?<!\\d)\\d{4}([-./_ ]) ?\\d\\d?\\1 ?\\d\\d?(?!\\d)",
            "(?<!\\d)\\d\\d?([-./_])\\d\\d?\\2\\d{4}",
            "(?<!\\d)\\d{8}[-_T ]\\d{6}",
            "\\d\\d? ?[월月] ?\\d\\d? ?[일日]",
            "(?<![A-Za-z\\d])\\d\\d?(?:st|nd|rd|th)?[-._ ]?" + WORD));

    /** Several months, of which not each is written out. */
    private static final Pattern RANGE = Pattern.compile(String.join(
            "|",
            "(?<!\\d)\\d\\d? ?[월月]? ?[-~–,·] ?\\d\\d? ?[월月]",
            "(?<!\\d)20\\d\\d[-./_]?\\d\\d? ?[-~–] ?\\d\\d(?!\\d)",
            WORD + "(?:[-~–,&_ ]|to|and)+" + WORD));

    /** Digits that a capital runs into are a catalogue number. */
    private static final List<Pattern> MONTHS = List.of(
            Pattern.compile("(?<!\\d)(?:(?<year>\\d{4}|\\d\\d) ?[년年][_ ]?)?(?<month>\\d\\d?) ?[월月]"),
            Pattern.compile("(?<![A-Z\\d])(?<year>20\\d\\d)(?:[-./_ ]?(?=\\d\\d)|\\. ?)(?<month>\\d\\d?)(?!\\d)"),
            Pattern.compile("(?<![A-Za-z\\d])(?<month>\\d\\d)[-./_](?<year>20\\d\\d)(?!\\d)"),
            Pattern.compile("(?<month>" + WORD + ")[-.,_ ]*(?<year>20\\d\\d)(?!\\d)"),
            Pattern.compile("(?<!\\d)(?<year>20\\d\\d)[-._ ]*(?<month>" + WORD + ")"),
            // Among other words, April and June are as often somebody's name.
            Pattern.compile("(?:^|/)(?<year>)(?<month>" + WORD + ")(?:\\.\\w+)*$"));

    private NamedMonths() {}

    /** The first month that the text names, unless the upload's is one of those that it names or lies between them. */
    public static Optional<YearMonth> other(String text, YearMonth upload) {
        String rest = DAY.matcher(WHOLE_MONTH.matcher(Text.clean(text)).replaceAll("$1-$2"))
                .replaceAll("|");
        if (RANGE.matcher(rest).find()) {
            return Optional.empty();
        }
        NavigableSet<YearMonth> named = new TreeSet<>();
        for (Pattern pattern : MONTHS) {
            Matcher found = pattern.matcher(rest);
            while (found.find()) {
                month(found.group("year"), found.group("month"), upload).ifPresent(named::add);
            }
        }
        named.removeIf(month -> Math.abs(upload.until(month, ChronoUnit.MONTHS)) > FARTHEST);
        boolean covers = named.floor(upload) != null && named.ceiling(upload) != null;
        return covers ? Optional.empty() : named.stream().findFirst();
    }

    /** Without a year, it is the one nearest to the upload's month. */
    private static Optional<YearMonth> month(@Nullable String year, String month, YearMonth upload) {
        int number = Character.isDigit(month.charAt(0))
                ? Integer.parseInt(month)
                : ENGLISH.indexOf(month.substring(0, 3).toLowerCase(Locale.ROOT)) + 1;
        if (number < 1 || number > 12) {
            return Optional.empty();
        }
        return Optional.of(
                year == null || year.isEmpty()
                        ? upload.plusMonths(Math.floorMod(number - upload.getMonthValue() + 6, 12) - 6)
                        : YearMonth.of(Integer.parseInt(year) + (year.length() == 2 ? 2000 : 0), number));
    }
}
