package io.sharerate.sheet.text;

import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One way of writing a month or a run of months: a regular expression with placeholders such as {@code {YYYY}}. */
final class MonthPattern {
    static final String NAME =
            "(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
                    + "|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![A-Za-z])";

    private static final List<String> NAMES =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Map<String, Integer> ORDINALS = Map.of("상", 1, "하", 2, "fir", 1, "sec", 2, "thi", 3, "fou", 4);

    private static final Map<String, String> PLACEHOLDERS = Map.ofEntries(
            Map.entry("{YYYY}", "(?<year>20\\d\\d)"),
            Map.entry("{YY}", "(?<year>[2-9]\\d)"),
            Map.entry("{Y}", "(?<year>\\d{4}|[2-9]\\d)"),
            Map.entry("{MM}", "(?<first>0[1-9]|1[0-2])"),
            Map.entry("{M}", "(?<first>1[0-2]|0?[1-9])"),
            Map.entry("{Name}", "(?<first>" + NAME + ")"),
            Map.entry("{Quarter}", "(?<first>[1-4])"),
            Map.entry("{Half}", "(?<first>[12상하])"),
            Map.entry("{Ordinal}", "(?<first>(?i:1st|2nd|3rd|4th|first|second|third|fourth))"),
            Map.entry("{lastMM}", "(?<last>0[1-9]|1[0-2])"),
            Map.entry("{lastM}", "(?<last>1[0-2]|0?[1-9])"),
            Map.entry("{lastName}", "(?<last>" + NAME + ")"),
            Map.entry("{lastQuarter}", "(?<last>[1-4])"));

    private final Pattern pattern;
    private final int unit;

    /** {@code unit} is how many months its numbers count at a time: 3 for quarters. */
    MonthPattern(String template, int unit) {
        String regex = template;
        for (Map.Entry<String, String> placeholder : PLACEHOLDERS.entrySet()) {
            regex = regex.replace(placeholder.getKey(), placeholder.getValue());
        }
        this.pattern = Pattern.compile(regex);
        this.unit = unit;
    }

    /** Adds what the text says in this way to {@code found}, and returns the text without it. */
    String extract(String text, YearMonth near, List<MonthRange> found) {
        Matcher match = pattern.matcher(text);
        while (match.find()) {
            found.add(range(match, near));
        }
        return match.replaceAll("|");
    }

    /** Without a year, it is the nearest. */
    private MonthRange range(Matcher match, YearMonth near) {
        int first = number(match.group("first"));
        String end = group(match, "last");
        int last = end == null ? first : number(end);
        int firstMonth = (first - 1) * unit + 1;
        int further = Math.floorMod(last * unit - firstMonth, 12);
        String year = group(match, "year");
        if (year != null) {
            // The year of Nov-Feb 2026 is February's.
            boolean ofLast = last < first && match.start("year") > match.start("first");
            return range(
                    Integer.parseInt(year) + (year.length() == 2 ? 2000 : 0) - (ofLast ? 1 : 0), firstMonth, further);
        }
        return IntStream.rangeClosed(near.getYear() - 1, near.getYear() + 1)
                .mapToObj(each -> range(each, firstMonth, further))
                .min(Comparator.comparingInt(range -> Math.abs(range.aheadOf(near))))
                .orElseThrow();
    }

    private static MonthRange range(int year, int firstMonth, int further) {
        YearMonth first = YearMonth.of(year, 1).plusMonths(firstMonth - 1);
        return new MonthRange(first, first.plusMonths(further));
    }

    private @Nullable String group(Matcher match, String name) {
        return pattern.pattern().contains("(?<" + name + ">") ? match.group(name) : null;
    }

    private static int number(String written) {
        if (Character.isDigit(written.charAt(0))) {
            return Integer.parseInt(written.replaceAll("\\D", ""));
        }
        String start = written.substring(0, Math.min(3, written.length())).toLowerCase(Locale.ROOT);
        return ORDINALS.getOrDefault(start, NAMES.indexOf(start) + 1);
    }
}
