package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.store.CatalogRepository;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Asks about the first rates of a month that looks mistyped, such as 2062-03 for 2026-03. */
@Component
class FarOffMonthCheck {
    private final CatalogRepository catalogs;
    private final int distance;

    FarOffMonthCheck(CatalogRepository catalogs, CoordinatorProperties properties) {
        this.catalogs = catalogs;
        this.distance = properties.farOffMonths();
    }

    List<Hold> holds(Draft draft) {
        return draft.head() == 0
                        && isFarOff(
                                draft.month(), catalogs.monthsWithRates(null), YearMonth.now(ZoneOffset.UTC), distance)
                ? List.of(new Hold(
                        Hold.Cause.FAR_OFF_MONTH,
                        null,
                        null,
                        distance,
                        0,
                        draft.month().toString(),
                        List.of()))
                : List.of();
    }

    /** The first month of all has nothing to be far from. */
    static boolean isFarOff(YearMonth month, Set<YearMonth> withRates, YearMonth today, int distance) {
        return !withRates.isEmpty()
                && Stream.concat(withRates.stream(), Stream.of(today))
                        .allMatch(other -> Math.abs(ChronoUnit.MONTHS.between(other, month)) > distance);
    }
}
