package io.sharerate.coordinator.plan;

import io.sharerate.sheet.text.MonthRange;
import java.time.YearMonth;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a partner's habit of naming another month than a file's own from a slip that was once approved. */
final class NamingHabit {
    /** The fewest of which one can be the odd one out. */
    private static final int NAMINGS_WEIGHED = 3;

    /** The month that an accepted file was sent to, and what it named in one place. */
    record Naming(YearMonth sent, Set<MonthRange> named) {
        private Stream<MonthRange> others() {
            return named.stream().filter(range -> range.aheadOf(sent) != 0);
        }
    }

    private NamingHabit() {}

    /** Whether a file for {@code sent} may name these other months unasked. {@code earlier} is newest first. */
    static boolean explains(MonthRange named, YearMonth sent, Stream<Naming> earlier) {
        // A month's corrections repeat its name, and so are no further evidence.
        List<Naming> recent = earlier.filter(naming -> !naming.named().isEmpty())
                .distinct()
                .limit(NAMINGS_WEIGHED)
                .toList();
        // A name that was right ends a habit, or last month's file would pass as one that nobody renames.
        if (recent.isEmpty() || recent.get(0).others().findAny().isEmpty()) {
            return false;
        }
        Naming last = recent.get(0);
        if (last.sent().equals(sent) && last.named().contains(named)) {
            return true;
        }
        long alike = recent.stream()
                .filter(naming -> naming.named().stream()
                        .anyMatch(then -> offset(then, naming.sent()) == offset(named, sent) || sameName(then, named)))
                .count();
        return 2 * alike > recent.size();
    }

    /** In ranges of its own length, so that the first quarter is one behind in April, May and June alike. */
    private static int offset(MonthRange named, YearMonth sent) {
        int ahead = named.aheadOf(sent);
        return Integer.signum(ahead) * ((Math.abs(ahead) - 1) / named.length() + 1);
    }

    /** A name that nobody updates may have no year. */
    private static boolean sameName(MonthRange one, MonthRange other) {
        return one.first().getMonth() == other.first().getMonth() && one.length() == other.length();
    }
}
