package io.sharerate.sheet.text;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the months that a file's name, a sheet's name or a title says that its rates are for. */
public final class NamedMonths {
    /** Further from the upload's month than this, digits are more likely a code. */
    private static final int FARTHEST = 24;

    /** What could as well be a day, a counter or a code is a month only by falling this near. */
    private static final int FARTHEST_GUESS = 6;

    private static final String GAP = "[-./년월]? ?";
    private static final String TO = " ?[-~–] ?";
    private static final String FIRST_DAY = "(?<!\\d)0?1(?:st)?";
    private static final String LAST_DAY = "(?:2[89]|3[01])(?:th|st)?";
    private static final String UNTIL = "(?: ?[-~–_] ?|[ _]to[ _])";

    /** Any number before 년 is a year. Otherwise it must be written as one, or the 21 of GRM21_4월 would be. */
    private static final String YEAR_BEFORE =
            "(?<!\\d){Y}(?:(?: ?[년年]도?|(?<=20\\d\\d))[-._/ ]*|(?<![A-Za-z\\d]\\d\\d)\\.?)";

    private static final String YEAR_AFTER = "[-.,_/'’ ]*{Y}(?![-./]?\\d)";
    private static final String NO_MORE_DIGITS = "(?![-.,/]?\\d| ?(?:[%곡건명개원차]|(?i:tracks|songs|rows)))";

    /** Days that stand for their months. */
    private static final List<MonthPattern> WHOLE_MONTHS = months(
            // From a first day to a last, which may be written without the year or the month.
            "{YYYY}" + GAP + "{M}" + GAP + "0?1[.일]?" + TO + "(?:(?:\\k<year>" + GAP + ")?{lastM}" + GAP
                    + ")?(?:2[89]|3[01])(?![-./]?\\d)",
            "{YYYY}[-./]?{MM}[-./]?01" + UNTIL + "\\k<year>[-./]?{lastMM}[-./]?" + LAST_DAY,
            FIRST_DAY + "[-./]{M}[-./]{YYYY}" + UNTIL + LAST_DAY + "[-./]{lastM}[-./]\\k<year>",
            "(?<!\\d){M}/0?1/{YYYY}" + UNTIL + "{lastM}/" + LAST_DAY + "/\\k<year>",
            FIRST_DAY + "[- ]{Name}[- ]{YYYY}" + UNTIL + LAST_DAY + "[- ]{lastName}[- ]\\k<year>",
            FIRST_DAY + UNTIL + LAST_DAY + " {Name} {YYYY}",
            "{Name} " + FIRST_DAY + ",? {YYYY}" + UNTIL + "{lastName} " + LAST_DAY + ",? \\k<year>",
            "{Name} " + FIRST_DAY + UNTIL + LAST_DAY + ",? {YYYY}",
            // Excel makes a date of the 2026-04 that is typed beside such a label.
            "(?:[가-힣] ?월|(?i:month))[ :]+{YYYY}-{MM}-\\d\\d(?! ?[-~–])");

    private static final List<MonthPattern> QUARTERS_AND_HALVES = Stream.of(
                    inAnyYear("(?<![A-Za-z])[Qq]{Quarter}(?![A-Za-z\\d])", 3),
                    inAnyYear("(?<!\\d){Quarter}Q(?![A-Za-z])", 3),
                    inAnyYear("(?<!\\d){Quarter}(?:[~,·]{lastQuarter}|/4)? ?사?분기", 3),
                    inAnyYear("{Ordinal}[-_ ](?i:quarter)", 3),
                    inAnyYear("{Half}반기", 6),
                    // Without a year, H1 is somebody's code.
                    withYear("(?<![A-Za-z])H{Half}(?![A-Za-z\\d])", 6),
                    withYear("(?<!\\d){Half}H(?![A-Za-z])", 6))
            .flatMap(List::stream)
            .toList();

    private static final List<MonthPattern> RANGES = Stream.of(
                    inAnyYear("(?<![A-Za-z\\d]){M}(?: ?[월月]? ?[-~–,·] ?{lastM}){1,11} ?[월月]", 1),
                    inAnyYear("{Name}(?:(?:[-~–,&_ ]|to|and){1,5}{lastName}){1,11}", 1),
                    months(
                            // With a hyphen, 202604-02 is April's second file.
                            "(?<!\\d){YYYY}[-_]?{M} ?[~–] ?{lastMM}(?![./]?\\d)",
                            "(?<!\\d){YYYY}[./]{M}" + TO + "{lastMM}(?![./]?\\d)",
                            "(?<![\\d.]){YY}\\.{M}" + TO + "{lastMM}(?![./]?\\d)"))
            .flatMap(List::stream)
            .toList();

    private static final List<MonthPattern> MONTHS = months(
            YEAR_BEFORE + "(?<!\\d){M} ?[월月]",
            "(?<!\\d){M} ?[월月]",
            "(?<![A-Z\\d]){YYYY}(?:[-./_ ]|\\. |년 ?)?{MM}(?!\\d|차)",
            "(?<![A-Z\\d]){YYYY}\\. ?{M}(?!\\d|차)",
            "(?<![A-Za-z\\d.]){YY}\\.{MM}(?!\\.?\\d|%)",
            "(?<![A-Za-z\\d]){MM}[-./_]{YYYY}(?!\\d|-\\d{4})",
            "{Name}[-.,_ ]*{YYYY}(?!\\d)",
            "(?<!\\d){YYYY}[-._ ]*{Name}",
            "{Name}(?:-| ?['’]){YY}" + NO_MORE_DIGITS);

    private static final List<MonthPattern> GUESSES = months(
            "(?<!\\d){YYYY}[-_/]{M}" + NO_MORE_DIGITS,
            "(?<=[A-Z]){YYYY}[-._]?{MM}" + NO_MORE_DIGITS,
            "(?<![A-Za-z\\d]){M}[-./_]?{YYYY}" + NO_MORE_DIGITS,
            "(?<!\\d|\\d[-.,/_]){YY}[-_]?{MM}(?!_\\d\\d(?!\\d)|[a-uw-z])" + NO_MORE_DIGITS,
            "(?<![A-Za-z\\d.]){YY}\\.{M}" + NO_MORE_DIGITS,
            "{Name}[._ ]?{YY}" + NO_MORE_DIGITS);

    /** Among other words, April and June are as often somebody's name. So they count alone, in a file's name, or beside a word for rates. */
    private static final List<MonthPattern> BARE_NAMES = months(
            "(?:^|[-/_]| (?=\\w+\\.\\w+$)){Name}(?=_\\D|(?: \\(\\d\\))?(?:\\.[A-Za-z]\\w*)*$)",
            "{Name}[- ](?i:rates|shares|splits|statement|royalt|report)",
            "(?i:rates|shares|splits|statement|royalties|report)(?: for| -|:)? (?=[A-Z]){Name}");

    private NamedMonths() {}

    /** From the first month that the text names to the last. A guess or a quarter counts only where nothing plainer is said. */
    public static Optional<MonthRange> in(String text, YearMonth upload) {
        List<MonthRange> plain = new ArrayList<>();
        List<MonthRange> quarters = new ArrayList<>();
        List<MonthRange> guesses = new ArrayList<>();
        // Each step takes out what it has read, so that the 1 of 2026.1분기 is not January too.
        String rest = IncidentalDates.withoutLabelled(Text.narrow(Text.clean(text)));
        rest = extract(WHOLE_MONTHS, rest, upload, plain);
        rest = IncidentalDates.withoutDays(rest);
        rest = extract(QUARTERS_AND_HALVES, rest, upload, quarters);
        rest = extract(RANGES, rest, upload, plain);
        rest = extract(MONTHS, rest, upload, plain);
        rest = extract(GUESSES, rest, upload, guesses);
        List<MonthRange> bare = new ArrayList<>();
        extract(BARE_NAMES, rest, upload, bare);
        return span(plain, upload, FARTHEST)
                .or(() -> span(guesses, upload, FARTHEST_GUESS))
                .or(() -> span(bare, upload, FARTHEST))
                .or(() -> span(quarters, upload, FARTHEST));
    }

    private static String extract(List<MonthPattern> patterns, String text, YearMonth upload, List<MonthRange> found) {
        String rest = text;
        for (MonthPattern pattern : patterns) {
            rest = pattern.extract(rest, upload, found);
        }
        return rest;
    }

    private static Optional<MonthRange> span(List<MonthRange> ranges, YearMonth upload, int farthest) {
        return ranges.stream()
                .filter(range -> Math.abs(range.aheadOf(upload)) <= farthest)
                .reduce(MonthRange::span);
    }

    private static List<MonthPattern> months(String... templates) {
        return Stream.of(templates)
                .map(template -> new MonthPattern(template, 1))
                .toList();
    }

    private static List<MonthPattern> withYear(String template, int unit) {
        return List.of(new MonthPattern(YEAR_BEFORE + template, unit), new MonthPattern(template + YEAR_AFTER, unit));
    }

    private static List<MonthPattern> inAnyYear(String template, int unit) {
        return Stream.concat(withYear(template, unit).stream(), Stream.of(new MonthPattern(template, unit)))
                .toList();
    }
}
