package io.sharerate.model;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * One holder's share of one right in one track, for a period.
 *
 * @param share in millionths of a percent
 * @param start the first day, or null if open
 * @param end the last day, or null if open
 */
public record Line(
        @Nullable String role,
        @Nullable String holder,
        @Nullable String holderName,
        int share,
        @Nullable LocalDate start,
        @Nullable LocalDate end) {

    public static final int SHARE_SCALE = 6;
    public static final int ONE_PERCENT = 1_000_000;

    public BigDecimal percent() {
        return BigDecimal.valueOf(share, SHARE_SCALE);
    }

    /** Whether the line applies on at least one day from {@code first} to {@code last}. */
    public boolean overlaps(LocalDate first, LocalDate last) {
        return (start == null || !start.isAfter(last)) && (end == null || !end.isBefore(first));
    }

    public boolean touches(YearMonth month) {
        return overlaps(month.atDay(1), month.atEndOfMonth());
    }

    public boolean startsAfter(LocalDate day) {
        return start != null && start.isAfter(day);
    }

    public boolean endsBefore(LocalDate day) {
        return end != null && end.isBefore(day);
    }

    /** The ID under which a split keeps its lines that start after its month. The views never join to it. */
    public static long laterId(long linesId) {
        return -linesId;
    }
}
