package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.Guard;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.model.Identifiers;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The splits that a job wants its catalogs to have, whatever the job's kind.
 *
 * @param wanted gives, for each comparison, a source of each partner's wanted splits
 * @param sameUpTo head splits added up to this revision are known to be as wanted, and are not read
 * @param carries whether splits of a base may be taken over as they are, even under a whole target
 */
record DesiredState(
        List<CatalogTarget> targets,
        Supplier<Function<List<CatalogTarget>, Cursor<DesiredSplit>>> wanted,
        int sameUpTo,
        boolean carries,
        Guard guard,
        EditPlan edits) {

    DesiredState(
            List<CatalogTarget> targets,
            Supplier<Function<List<CatalogTarget>, Cursor<DesiredSplit>>> wanted,
            int sameUpTo,
            boolean carries,
            Guard guard) {
        this(targets, wanted, sameUpTo, carries, guard, EditPlan.of(List.of()));
    }

    DesiredState with(EditPlan other) {
        return new DesiredState(targets, wanted, sameUpTo, carries, guard, other);
    }

    /** In the order in which files are sorted. */
    Collection<List<CatalogTarget>> byPartner() {
        return targets.stream()
                .collect(Collectors.groupingBy(
                        CatalogTarget::partner,
                        () -> new TreeMap<String, List<CatalogTarget>>(Identifiers::compare),
                        Collectors.toList()))
                .values();
    }
}
