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

    private static final String GAP = "[-./년월]? ?";

    /** Days that stand for their month. */
    private static final List<Pattern> WHOLE_MONTHS = List.of(
            // From its first day to its last, which may be written without the year or the month.
            Pattern.compile("(20\\d\\d)" + GAP + "(\\d\\d?)" + GAP + "0?1[.일]? ?[-~–] ?(?:(?:\\1" + GAP + ")?\\2" + GAP
                    + ")?(?:2[89]|3[01])(?![-./]?\\d)"),
            // Excel makes a date of the 2026-04 that is typed beside such a label.
            Pattern.compile("(?:[가-힣] ?월|(?i:month))[ :]+(20\\d\\d)-(\\d\\d)-\\d\\d(?! ?[-~–])"));

    /** A letter's running number often follows its year. */
    private static final Pattern SERIAL = Pattern.compile("(?:번호|\\b(?i:no)\\.)\\D{0,12}[-\\d]+|[-\\d]+호");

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
            "(?<!\\d)(?:20\\d\\d[-./_]?|\\d\\d\\.)\\d\\d? ?[-~–] ?\\d\\d(?!\\d)",
            WORD + "(?:[-~–,&_ ]|to|and)+" + WORD));

    /** Digits that a capital runs into are a catalogue number, and those before Q, 분기 or 차 count something else. */
    private static final List<Pattern> MONTHS = List.of(
            Pattern.compile("(?<!\\d)(?:(?<year>\\d{4}|\\d\\d) ?[년年][_ ]?)?(?<month>\\d\\d?) ?[월月]"),
            Pattern.compile("(?<![A-Z\\d])(?<year>20\\d\\d)(?:[-./_ ]?(?=\\d\\d)|\\. ?)(?<month>\\d\\d?)"
                    + "(?!\\d|[QH](?![A-Za-z])|분기|차)"),
            Pattern.compile("(?<![A-Za-z\\d.])(?<year>\\d\\d)\\.(?<month>\\d\\d)(?!\\.?\\d|%)"),
            Pattern.compile("(?<![A-Za-z\\d])(?<month>\\d\\d)[-./_](?<year>20\\d\\d)(?!\\d|-\\d{4})"),
            Pattern.compile("(?<month>" + WORD + ")[-.,_ ]*(?<year>20\\d\\d)(?!\\d)"),
            Pattern.compile("(?<!\\d)(?<year>20\\d\\d)[-._ ]*(?<month>" + WORD + ")"));

    /** Among other words, April and June are as often somebody's name. So they count alone, or as a part of a file's name. */
    private static final Pattern BARE_WORD =
            Pattern.compile("(?:^|[/_]| (?=\\w+\\.\\w+$))(?<year>)(?<month>" + WORD + ")(?=_\\D|(?:\\.\\w+)*$)");

    private NamedMonths() {}

    /** The upload's month if the text names it, or months on both sides of it. Otherwise the first that it names. */
    public static Optional<YearMonth> in(String text, YearMonth upload) {
        String rest = SERIAL.matcher(Text.clean(text)).replaceAll("|");
        for (Pattern whole : WHOLE_MONTHS) {
            rest = whole.matcher(rest).replaceAll(" $1년 $2월|");
        }
        rest = DAY.matcher(rest).replaceAll("|");
        if (RANGE.matcher(rest).find()) {
            return Optional.empty();
        }
        NavigableSet<YearMonth> named = find(MONTHS, rest, upload);
        if (named.isEmpty()) {
            named = find(List.of(BARE_WORD), rest, upload);
        }
        named.removeIf(month -> Math.abs(upload.until(month, ChronoUnit.MONTHS)) > FARTHEST);
        boolean covers = named.floor(upload) != null && named.ceiling(upload) != null;
        return covers ? Optional.of(upload) : named.stream().findFirst();
    }

    private static NavigableSet<YearMonth> find(List<Pattern> patterns, String text, YearMonth upload) {
        NavigableSet<YearMonth> named = new TreeSet<>();
        for (Pattern pattern : patterns) {
            Matcher found = pattern.matcher(text);
            while (found.find()) {
                month(found.group("year"), found.group("month"), upload).ifPresent(named::add);
            }
        }
        return named;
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
