package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Snapshot;
import java.time.YearMonth;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A catalog in one month, and the chain of months that it inherits from.
 *
 * @param base null if it inherits nothing, or no earlier month has the catalog
 * @param earlierJobs how many jobs the earlier months have completed on the catalog
 * @param months its history in all months, as of the same moment
 */
public record Lineage(
        CatalogKey catalog,
        Snapshot head,
        CatalogHistory history,
        @Nullable Lineage base,
        int earlierJobs,
        NavigableMap<YearMonth, InMonth> months) {

    static NavigableMap<YearMonth, Lineage> of(CatalogKey catalog, NavigableMap<YearMonth, InMonth> months) {
        NavigableMap<YearMonth, Lineage> lineages = new TreeMap<>();
        Lineage latest = null;
        int jobs = 0;
        for (Map.Entry<YearMonth, InMonth> month : months.entrySet()) {
            CatalogHistory history = month.getValue().history();
            YearMonth fixed = history.fixedBase();
            Lineage base = !history.inherits() ? null : fixed == null ? latest : lineages.get(fixed);
            Lineage lineage = new Lineage(
                    catalog, new Snapshot(month.getKey(), month.getValue().head()), history, base, jobs, months);
            lineages.put(month.getKey(), lineage);
            latest = history.splits() > 0 ? lineage : latest;
            jobs += history.entries().size();
        }
        return lineages;
    }

    /** Of one catalog: first those that none of the others inherits from, and otherwise in the same order. */
    static List<Lineage> endsOfChainsFirst(Collection<Lineage> lineages) {
        Set<YearMonth> bases = lineages.stream()
                .flatMap(lineage -> Stream.ofNullable(lineage.baseMonth()))
                .collect(Collectors.toSet());
        return lineages.stream()
                .sorted(Comparator.comparing(lineage -> bases.contains(lineage.month())))
                .toList();
    }

    public YearMonth month() {
        return head.month();
    }

    /** Whether no earlier month has completed a job since this one last read its base, or it follows none. */
    boolean hasSeenEarlierJobs() {
        return !history.inherits() || history.hasSeen(earlierJobs);
    }

    /** Whether anybody has edited a split of the catalog, in this month or an earlier one. */
    boolean edited() {
        return months.headMap(month(), true).values().stream()
                .flatMap(each -> each.history().entries().stream())
                .anyMatch(job -> job.kind().isEdit());
    }

    /** The catalog's size in its largest month, and so the same for all of them. */
    long mostSplits() {
        return months.values().stream()
                .mapToLong(each -> each.history().splits())
                .max()
                .orElse(0);
    }

    public @Nullable YearMonth baseMonth() {
        return base == null ? null : base.month();
    }

    /** Whether what it inherits depends on what this earlier month has, or lacks. */
    boolean dependsOn(YearMonth earlier) {
        if (!history.inherits()) {
            return false;
        }
        if (base != null && base.month().isAfter(earlier)) {
            return base.dependsOn(earlier);
        }
        return history.fixedBase() == null || earlier.equals(history.fixedBase());
    }

    /** Ignores the months' heads, so that a cached result stays valid until a job completes on this very catalog. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lineage that
                && catalog.equals(that.catalog)
                && earlierJobs == that.earlierJobs
                && history.entries().equals(that.history.entries());
    }

    @Override
    public int hashCode() {
        return Objects.hash(catalog, earlierJobs, history.entries());
    }
}
