package io.sharerate.coordinator.plan;

import io.sharerate.model.RightType;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * A catalog that took splits from earlier months, which have changed them since.
 *
 * @param baseMonth null if no earlier month has the catalog any more
 * @param splits how many a refresh would add, change or remove
 */
public record Outdated(
        YearMonth month,
        String partner,
        RightType rightType,
        @Nullable YearMonth baseMonth,
        long splits) {}
