package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Cursor;
import io.sharerate.coordinator.compare.Guard;
import io.sharerate.coordinator.compare.Target;
import io.sharerate.coordinator.compare.Wanted;
import io.sharerate.model.Identifiers;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * What a job wants, whatever its kind.
 *
 * @param wanted gives, for each pass over the change, a source of each partner's wanted splits
 * @param sameUpTo head splits added up to this revision are known to be as wanted, and are not read
 * @param carries whether splits of a base may be taken over as they are, even under a whole target
 */
record Wish(
        List<Target> targets,
        Supplier<Function<List<Target>, Cursor<Wanted>>> wanted,
        int sameUpTo,
        boolean carries,
        Guard guard) {

    /** In the order in which files are sorted. */
    Collection<List<Target>> byPartner() {
        return targets.stream()
                .collect(Collectors.groupingBy(
                        Target::partner,
                        () -> new TreeMap<String, List<Target>>(Identifiers::compare),
                        Collectors.toList()))
                .values();
    }
}
