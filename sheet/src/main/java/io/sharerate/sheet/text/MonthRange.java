package io.sharerate.sheet.text;

import java.time.YearMonth;
import java.time.temporal.ChronoUnit;

/** Consecutive months, both ends included. */
public record MonthRange(YearMonth first, YearMonth last) {
    public int length() {
        return (int) first.until(last, ChronoUnit.MONTHS) + 1;
    }

    /** By how many months it lies ahead of the month: 0 if it holds it, and negative if it ends before it. */
    public int aheadOf(YearMonth month) {
        YearMonth nearest = month.isBefore(first) ? first : month.isAfter(last) ? last : month;
        return (int) month.until(nearest, ChronoUnit.MONTHS);
    }

    /** Both ranges, and whatever lies between them. */
    MonthRange span(MonthRange other) {
        return new MonthRange(
                first.isBefore(other.first) ? first : other.first, last.isAfter(other.last) ? last : other.last);
    }
}
