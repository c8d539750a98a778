package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.model.RightType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Says why a change looks like a mistake.
 *
 * @param fromFile whether the change is an upload. Stored rates have had their partners and columns accepted before.
 * @param rightsNow the rights that each partner has rates for in the head
 * @param rightsEarlier the same in earlier months, for the partners that are new to this one
 * @param endsLinger whether a target's base has an end date that has not passed by this month
 */
public record Guard(
        boolean fromFile,
        KnownPartners directory,
        Map<String, Set<RightType>> rightsNow,
        Map<String, Set<RightType>> rightsEarlier,
        Predicate<CatalogTarget> endsLinger) {
    private static final int MOST_HOLDS = 1_000;

    public List<Hold> holds(List<CatalogTally> tallies, PayeeCheck payees) {
        if (tallies.stream().noneMatch(CatalogTally::changesRates)) {
            return List.of();
        }
        Map<String, List<CatalogTally>> byPartner = tallies.stream()
                .collect(Collectors.groupingBy(
                        tally -> tally.target.partner(), LinkedHashMap::new, Collectors.toList()));
        List<Hold> holds = new ArrayList<>();
        byPartner.forEach((partner, own) -> {
            if (holds.size() < MOST_HOLDS) {
                own.forEach(tally -> checkSplits(tally, payees.of(tally.target), holds));
                checkRights(partner, own, holds);
                if (fromFile
                        && own.stream().anyMatch(tally -> tally.changesRates() || tally.target.headSplits() == 0)) {
                    checkPartner(partner, holds);
                    checkColumns(partner, own, payees, holds);
                }
            }
        });
        return holds;
    }

    static boolean isTooManyGone(long gone, long total) {
        return gone > 1_000 || 2 * gone > total || (gone > 10 && 20 * gone > total);
    }

    static boolean isTooManyChanged(long changed, long total) {
        return changed > 10 && 5 * changed > total;
    }

    private static void checkSplits(CatalogTally tally, PayeeTally payees, List<Hold> holds) {
        CatalogTarget target = tally.target;
        long total = target.splitsBefore();
        long gone = tally.removed + tally.missing;
        if (isTooManyGone(gone, total)) {
            holds.add(hold(Hold.Cause.REMOVES_MANY, target, gone, total, payees.gone.examples));
        }
        PayeeTally.Found moved = payees.changedHands;
        if (moved.count > 0 && isTooManyChanged(moved.count + gone, total)) {
            holds.add(hold(Hold.Cause.CHANGES_HANDS, target, moved.count + gone, total, moved.examples));
        }
        PayeeTally.Found incomplete = payees.incomplete;
        if (2 * incomplete.count > payees.changed) {
            holds.add(
                    hold(Hold.Cause.INCOMPLETE_SPLITS, target, incomplete.count, payees.changed, incomplete.examples));
        }
    }

    private static Hold hold(
            Hold.Cause cause, CatalogTarget target, long count, long total, List<Hold.Example> examples) {
        CatalogTarget.Base base = target.base();
        return new Hold(
                cause,
                target.partner(),
                target.right(),
                count,
                total,
                base == null ? null : base.month().toString(),
                examples);
    }

    private void checkRights(String partner, List<CatalogTally> tallies, List<Hold> holds) {
        Set<RightType> now = rightsNow.getOrDefault(partner, Set.of());
        Set<RightType> after = new HashSet<>(now);
        for (CatalogTally tally : tallies) {
            if (tally.summary().written().after() > 0) {
                after.add(tally.target.right());
            } else {
                after.remove(tally.target.right());
            }
        }
        Set<RightType> earlier = rightsEarlier.getOrDefault(partner, Set.of());
        if (after.contains(RightType.ALL) && after.size() > 1 && !now.containsAll(after)) {
            holds.add(Hold.of(Hold.Cause.MIXED_RIGHTS, partner, null));
        } else if (fromFile
                && now.isEmpty()
                && after.contains(RightType.ALL)
                && !earlier.isEmpty()
                && !earlier.contains(RightType.ALL)) {
            holds.add(Hold.of(Hold.Cause.COLUMN_EMPTIED, partner, "right_type"));
        }
    }

    private void checkPartner(String partner, List<Hold> holds) {
        Partner known = directory.find(partner);
        if (known == null && !directory.isEmpty()) {
            holds.add(Hold.of(Hold.Cause.UNKNOWN_PARTNER, partner, directory.nearest(partner)));
        } else if (known != null && !known.active()) {
            holds.add(Hold.of(Hold.Cause.INACTIVE_PARTNER, partner, null));
        }
    }

    private void checkColumns(String partner, List<CatalogTally> tallies, PayeeCheck payees, List<Hold> holds) {
        int before = 0;
        int after = 0;
        for (CatalogTally tally : tallies) {
            before |= tally.setsAny ? tally.filledBefore : 0;
            after |= tally.filledAfter;
        }
        // The only lines with an end may simply have ended since the base.
        if ((before & ~after & FilledColumns.END_DATE) != 0
                && tallies.stream()
                        .filter(tally -> (tally.filledBefore & FilledColumns.END_DATE) != 0)
                        .allMatch(tally -> tally.target.base() != null && !endsLinger.test(tally.target))) {
            after |= FilledColumns.END_DATE;
        }
        // A partner that dates only its handovers has no more use for a date once the day has come.
        if (tallies.stream()
                .allMatch(tally -> 2 * tally.metWithStart <= tally.met && !payees.of(tally.target).replacesLateStart)) {
            after |= FilledColumns.START_DATE;
        }
        // The end that a file of changes gives to the earlier holders is not one that the partner filled in.
        if (tallies.stream()
                .allMatch(tally -> 2 * tally.metWithEnd <= tally.met && !payees.of(tally.target).replacesLapse)) {
            after |= FilledColumns.END_DATE;
        }
        FilledColumns.columns(before & ~after)
                .forEach(column -> holds.add(Hold.of(Hold.Cause.COLUMN_EMPTIED, partner, column)));
    }
}
