package io.sharerate.coordinator.report;

import io.sharerate.model.RightType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A right in a track that pays out less than it did in the month before.
 *
 * @param total the lowest total on any day of the month
 * @param firstDay the first day that falls short
 * @param lastDay the last such day
 * @param periods all such days, which need not follow one another
 * @param partners those who had it in the month before
 */
public record Shortfall(
        String trackId,
        @Nullable String title,
        RightType rightType,
        Cause cause,
        BigDecimal total,
        LocalDate firstDay,
        LocalDate lastDay,
        List<DayPeriod> periods,
        List<String> partners) {

    public enum Cause {
        NO_HOLDER,
        DAYS_WITHOUT_HOLDER,
        /** It totalled 100 in the month before. */
        BELOW_100
    }
}
