package io.sharerate.coordinator.plan;

import io.sharerate.sheet.text.MonthRange;
import java.time.YearMonth;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells a partner's habit of naming another month than a file's own from a slip that was once approved. */
final class NamingHabit {
    /** The fewest of which one can be the odd one out. */
    private static final int NAMINGS_WEIGHED = 3;

    /** The month that an accepted file was sent to, and what it named in one place. */
    record Naming(YearMonth sent, Set<MonthRange> named) {
        private Stream<MonthRange> own() {
            return named.stream().filter(range -> range.aheadOf(sent) == 0);
        }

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
        if (recent.isEmpty()) {
            return false;
        }
        Naming last = recent.get(0);
        Predicate<MonthRange> same = then -> sameName(then, named);
        // A name that was right is now last month's, unless it was right by chance, as May Music is once a year.
        if (last.own().anyMatch(same)) {
            return most(recent, naming -> naming.others().anyMatch(same));
        }
        // Any name that was right ends a habit.
        if (last.others().findAny().isEmpty()) {
            return false;
        }
        if (last.sent().equals(sent) && last.named().contains(named)) {
            return true;
        }
        return most(
                recent,
                naming -> naming.named().stream()
                        .anyMatch(same.or(then -> offset(then, naming.sent()) == offset(named, sent))));
    }

    private static boolean most(List<Naming> namings, Predicate<Naming> alike) {
        return 2 * namings.stream().filter(alike).count() > namings.size();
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
