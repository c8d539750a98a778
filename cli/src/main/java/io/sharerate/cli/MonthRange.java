package io.sharerate.cli;

import java.time.YearMonth;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** One month, or a range of them with both ends included. */
record MonthRange(List<YearMonth> all) {
    private static final int MOST = 120;

    static MonthRange parse(String text) {
        String[] ends = text.split("\\.\\.", 2);
        YearMonth first = month(ends[0]);
        YearMonth last = month(ends[ends.length - 1]);
        if (last.isBefore(first) || !last.isBefore(first.plusMonths(MOST))) {
            throw new CommandLine.TypeConversionException(
                    "a range runs from an earlier month to a later one, over " + MOST + " months at most");
        }
        return new MonthRange(Stream.iterate(first, month -> !month.isAfter(last), month -> month.plusMonths(1))
                .toList());
    }

    static YearMonth month(String text) {
        if (!text.matches("\\d{4}-(0[1-9]|1[0-2])")) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a month such as 2026-03");
        }
        return YearMonth.parse(text);
    }
}
