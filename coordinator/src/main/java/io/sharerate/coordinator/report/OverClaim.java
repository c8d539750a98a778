package io.sharerate.coordinator.report;

import io.sharerate.model.RightType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A right in a track of which the partners together claim more than 100%.
 *
 * @param total the highest total on any day of the month
 * @param firstDay the first day on which the total is too high
 * @param lastDay the last such day
 * @param periods all such days, which need not follow one another
 * @param partners those who claim some of it on such a day
 */
public record OverClaim(
        String trackId,
        @Nullable String title,
        RightType rightType,
        BigDecimal total,
        LocalDate firstDay,
        LocalDate lastDay,
        List<DayPeriod> periods,
        List<String> partners) {}
