package io.sharerate.coordinator.closing;

import java.time.Instant;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * One close of a month: a row of the view {@code month_close}.
 *
 * @param reopenedAt null while the close stands
 */
public record MonthClose(
        YearMonth month,
        int revision,
        Instant closedAt,
        String closedBy,
        @Nullable String reason,
        @Nullable Instant reopenedAt) {}
