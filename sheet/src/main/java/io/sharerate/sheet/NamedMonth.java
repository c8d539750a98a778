package io.sharerate.sheet;

import io.sharerate.sheet.text.MonthRange;
import java.time.YearMonth;
import java.util.Objects;

/**
 * A month that a sheet's rates are said to be for, and where that is said.
 *
 * @param last later than {@code month} where several are named, as by a quarter
 */
public record NamedMonth(Place place, YearMonth month, YearMonth last) {
    public enum Place {
        FILE_NAME,
        SHEET_NAME,
        TITLE
    }

    public NamedMonth {
        // A stored report may lack it.
        last = Objects.requireNonNullElse(last, month);
    }

    public MonthRange range() {
        return new MonthRange(month, last);
    }
}
