package io.sharerate.sheet;

import java.time.YearMonth;

/** A month that a sheet's rates are said to be for, and where that is said. */
public record NamedMonth(Place place, YearMonth month) {
    public enum Place {
        FILE_NAME,
        SHEET_NAME,
        TITLE
    }
}
