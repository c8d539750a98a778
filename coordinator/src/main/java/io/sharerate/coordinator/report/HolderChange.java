package io.sharerate.coordinator.report;

import io.sharerate.model.DailyTotals;
import io.sharerate.model.Line;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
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
        long reworded) {

    /** What happened to a holder in one split. */
    public enum Movement {
        GAINED,
        LOST,
        RAISED,
        LOWERED,
        REWORDED;

        /** From the holder's lines in each month, of which one side at most is empty. Null if nothing happened. */
        static @Nullable Movement between(List<Line> before, YearMonth from, List<Line> after, YearMonth to) {
            if (before.isEmpty() || after.isEmpty()) {
                return before.isEmpty() ? GAINED : LOST;
            }
            // Each side is multiplied by the other's days, which compares the averages without dividing.
            int order = Long.compare(
                    Arrays.stream(DailyTotals.of(after, to)).sum() * from.lengthOfMonth(),
                    Arrays.stream(DailyTotals.of(before, from)).sum() * to.lengthOfMonth());
            if (order != 0) {
                return order > 0 ? RAISED : LOWERED;
            }
            return before.size() == after.size() && new HashSet<>(before).equals(new HashSet<>(after))
                    ? null
                    : REWORDED;
        }
    }

    /** As in the search of rates: the ID or part of the name, in any letter case. */
    boolean matches(String text) {
        return text.equalsIgnoreCase(holder)
                || (holderName != null && holderName.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)));
    }
}
