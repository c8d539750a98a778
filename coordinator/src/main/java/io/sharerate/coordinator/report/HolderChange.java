package io.sharerate.coordinator.report;

import org.jspecify.annotations.Nullable;

/**
 * In how many of a partner's splits something changed for one holder. A share is its average over the month's days.
 *
 * @param gained splits that the holder is new to
 * @param lost splits that the holder is no longer in
 * @param reworded splits where the share is the same, but a role, name or period is not
 */
public record HolderChange(
        String partner,
        @Nullable String holder,
        @Nullable String holderName,
        long gained,
        long lost,
        long raised,
        long lowered,
        long reworded) {}
