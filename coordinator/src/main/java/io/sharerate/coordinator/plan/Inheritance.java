package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.Identifiers;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.stereotype.Component;

/**
 * Finds where a month no longer has what it would inherit today. It goes by what its base should have, so a correction
 * also passes through a month that is closed, or not refreshed yet. A month that is behind an edit is outdated too.
 */
@Component
public class Inheritance {
    /** A job's answer starts no comparison once it has made this much: three later months of a million rows. */
    private static final long SPLITS_COMPARED_FOR_JOB = 1_000_000;

    private static final Comparator<CatalogKey> BY_PARTNER_AND_RIGHT =
            Comparator.comparing(CatalogKey::partner, Identifiers::compare).thenComparing(CatalogKey::right);

    private final CatalogHistoryRepository histories;
    private final CatalogChangeRepository changes;
    private final CorrectionFinder corrections;
    private final EditFinder edits;

    Inheritance(
            CatalogHistoryRepository histories,
            CatalogChangeRepository changes,
            CorrectionFinder corrections,
            EditFinder edits) {
        this.histories = histories;
        this.changes = changes;
        this.corrections = corrections;
        this.edits = edits;
    }

    /** In the months from the first to the last, by partner, right and month. */
    public List<Outdated> outdated(YearMonth first, YearMonth last) {
        return lineages(mayBeOutdated(first, last), first, last).stream()
                .map(lineage -> new Outdated(
                        lineage.month(),
                        lineage.catalog().partner(),
                        lineage.catalog().right(),
                        lineage.baseMonth(),
                        corrections.count(lineage)))
                .filter(outdated -> outdated.splits() > 0)
                .sorted(Comparator.comparing(
                                (Outdated outdated) -> new CatalogKey(outdated.partner(), outdated.rightType()),
                                BY_PARTNER_AND_RIGHT)
                        .thenComparing(Outdated::month))
                .toList();
    }

    /**
     * The later months that inherited from a catalog that the job changed, and are behind it. The earliest is first. What
     * is too much to compare in one call is left to the next.
     */
    public List<YearMonth> monthsBehind(Job job) {
        YearMonth next = job.month().plusMonths(1);
        Set<CatalogKey> inheriting = job.madeRevision() ? mayBeOutdated(next, MonthParser.LAST) : Set.of();
        if (inheriting.isEmpty()) {
            return List.of();
        }
        List<CatalogKey> changed = changes.of(job.id()).stream()
                .filter(change -> change.written().changesRates())
                .map(change -> new CatalogKey(change.partner(), change.rightType()))
                .filter(inheriting::contains)
                .toList();
        Set<YearMonth> behind = new TreeSet<>();
        long compared = 0;
        // One catalog says it for the month, and the others need not be read.
        List<Lineage> smallestFirst = lineages(changed, next, MonthParser.LAST);
        smallestFirst.sort(Comparator.comparingLong(Lineage::mostSplits));
        for (Lineage lineage : smallestFirst) {
            if (behind.contains(lineage.month()) || !(lineage.dependsOn(job.month()) || lineage.edited())) {
                continue;
            }
            long cost = corrections.splitsToCompare(lineage);
            if (cost > 0 && compared >= SPLITS_COMPARED_FOR_JOB) {
                continue;
            }
            compared += cost;
            if (corrections.isOutdated(lineage)) {
                behind.add(lineage.month());
            }
        }
        return List.copyOf(behind);
    }

    public List<Lineage> outdatedIn(YearMonth month) {
        return outdatedIn(month, month);
    }

    List<Lineage> outdatedIn(YearMonth first, YearMonth last) {
        return lineages(mayBeOutdated(first, last), first, last).stream()
                .filter(corrections::isOutdated)
                .toList();
    }

    /** These catalogs of a month as they would be if the job had never run. */
    public List<Lineage> without(long jobId, YearMonth month, Collection<CatalogKey> catalogs) {
        List<Lineage> lineages = new ArrayList<>();
        histories.of(catalogs).forEach((catalog, months) -> {
            months.computeIfPresent(
                    month,
                    (same, now) -> new CatalogHistoryRepository.InMonth(
                            now.head(), now.history().without(jobId)));
            lineages.add(Objects.requireNonNull(Lineage.of(catalog, months).get(month)));
        });
        return lineages;
    }

    private Set<CatalogKey> mayBeOutdated(YearMonth first, YearMonth last) {
        Set<CatalogKey> catalogs = new TreeSet<>(BY_PARTNER_AND_RIGHT);
        catalogs.addAll(histories.mayInherit(first, last));
        catalogs.addAll(edits.catalogs());
        return catalogs;
    }

    /** By catalog, and in each in the order that compares a month once. */
    private List<Lineage> lineages(Collection<CatalogKey> catalogs, YearMonth first, YearMonth last) {
        List<Lineage> lineages = new ArrayList<>();
        histories
                .of(catalogs)
                .forEach((catalog, months) -> lineages.addAll(Lineage.endsOfChainsFirst(Lineage.of(catalog, months)
                        .subMap(first, true, last, true)
                        .values())));
        return lineages;
    }
}
