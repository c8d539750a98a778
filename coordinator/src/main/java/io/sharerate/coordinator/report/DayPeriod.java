package io.sharerate.coordinator.report;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;

/** Days that follow one another, both ends included. */
public record DayPeriod(LocalDate firstDay, LocalDate lastDay) {
    /** @param days of the month, ascending and counted from 0 */
    static List<DayPeriod> of(YearMonth month, int[] days) {
        List<DayPeriod> periods = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < days.length; i++) {
            if (i + 1 == days.length || days[i + 1] != days[i] + 1) {
                periods.add(new DayPeriod(month.atDay(days[first] + 1), month.atDay(days[i] + 1)));
                first = i + 1;
            }
        }
        return periods;
    }
}
