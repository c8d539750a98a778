package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.SortedMerge;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Split;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/**
 * Finds where a month no longer has what it would inherit today. It goes by what its base should have, so a correction
 * also passes through a month that is closed, or not refreshed yet. A month that is behind an edit is outdated too.
 */
@Component
public class Inheritance {
    private static final int CATALOGS_KEPT = 5_000;
    private static final int CORRECTIONS_KEPT = 20;

    /** A search stops here, so that asking whether a rewritten catalog is outdated does not read all its splits. */
    private static final int CORRECTIONS_SEARCHED = 2_000;

    /** A job's answer waits for no more comparing than this: three later months of a million rows, or about four seconds. */
    private static final long SPLITS_COMPARED_FOR_JOB = 1_000_000;

    /** A catalog's number of corrections as far as they were counted, and the first few. If those are all, later months need not compare again. */
    private record Pending(long count, List<Correction> first) {
        static final Pending NONE = new Pending(0, List.of());
    }

    private final CatalogHistoryRepository histories;
    private final CatalogChangeRepository changes;
    private final ConcurrentLruCache<Lineage, Pending> searched =
            new ConcurrentLruCache<>(CATALOGS_KEPT, lineage -> search(lineage, CORRECTIONS_SEARCHED));
    private final ConcurrentLruCache<Lineage, Long> counted = new ConcurrentLruCache<>(
            CATALOGS_KEPT, lineage -> search(lineage, Long.MAX_VALUE).count());
    private final InheritedSplits inheritedSplits;
    private final EditFinder edits;

    Inheritance(
            CatalogHistoryRepository histories,
            CatalogChangeRepository changes,
            InheritedSplits inheritedSplits,
            EditFinder edits) {
        this.histories = histories;
        this.changes = changes;
        this.inheritedSplits = inheritedSplits;
        this.edits = edits;
    }

    /** In the months from the first to the last, by partner and right. */
    public List<Outdated> outdated(YearMonth first, YearMonth last) {
        return lineages(mayBeOutdated(first, last), first, last).stream()
                .map(lineage -> new Outdated(
                        lineage.month(),
                        lineage.catalog().partner(),
                        lineage.catalog().right(),
                        lineage.baseMonth(),
                        countCorrections(lineage)))
                .filter(outdated -> outdated.splits() > 0)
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
        for (Lineage lineage : lineages(changed, next, MonthParser.LAST)) {
            // One catalog says it for the month, and the others need not be read.
            if (behind.contains(lineage.month()) || !(lineage.dependsOn(job.month()) || lineage.edited())) {
                continue;
            }
            if (!searched.contains(lineage) && !lineage.history().hasSeen(lineage.earlierJobs())) {
                if (compared >= SPLITS_COMPARED_FOR_JOB) {
                    continue;
                }
                compared += lineage.history().splits();
            }
            if (isOutdated(lineage)) {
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
                .filter(this::isOutdated)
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

    /** The splits that are not as the catalog would inherit them today, by track. */
    public Cursor<Correction> corrections(Lineage lineage) {
        return withEdits(lineage, inherited(lineage), event -> {});
    }

    /** What a refresh of the catalog does about edits. */
    List<EditEvent> editsWritten(Lineage lineage) {
        List<EditEvent> events = new ArrayList<>();
        count(withEdits(lineage, inherited(lineage), events::add), Long.MAX_VALUE);
        return events;
    }

    private Set<CatalogKey> mayBeOutdated(YearMonth first, YearMonth last) {
        Set<CatalogKey> catalogs = new TreeSet<>(
                Comparator.comparing(CatalogKey::partner, Identifiers::compare).thenComparing(CatalogKey::right));
        catalogs.addAll(histories.mayInherit(first, last));
        catalogs.addAll(edits.catalogs());
        return catalogs;
    }

    /** Edits apply to what the month would have without them. One that has no rates of the catalog is behind none. */
    private Cursor<Correction> withEdits(Lineage lineage, Cursor<Correction> inherited, Consumer<EditEvent> written) {
        CatalogKey catalog = lineage.catalog();
        Map<String, StandingEdit> standing =
                !lineage.edited() || lineage.history().splits() == 0
                        ? Map.of()
                        : edits.in(lineage.month(), catalog, lineage.months());
        if (standing.isEmpty()) {
            return inherited;
        }
        Map<String, Split> now = edits.splits(lineage.head(), catalog, standing.keySet(), lineage.month());
        List<Correction> asTheyAre = standing.keySet().stream()
                .map(track -> Correction.none(track, catalog.right(), now.get(track)))
                .sorted(SplitKey::compareKey)
                .toList();
        return SortedMerge.union(inherited, Cursor.of(asTheyAre)).flatMap(split -> {
            Optional<EditEvent> event = Optional.ofNullable(standing.get(split.trackId()))
                    .flatMap(edit -> edit.catchUp(inheritedSplits.withLines(lineage, split.due())));
            Correction edited = event.isPresent() ? split.becoming(event.get().result()) : split;
            if (!edited.changesSplit()) {
                return Cursor.empty();
            }
            event.ifPresent(written);
            return Cursor.of(List.of(edited));
        });
    }

    private Cursor<Correction> inherited(Lineage lineage) {
        if (!lineage.history().inherits()) {
            return Cursor.empty();
        }
        Lineage base = lineage.base();
        return inheritedSplits.corrections(lineage, base == null ? Cursor.empty() : pendingCorrections(base));
    }

    private List<Lineage> lineages(Collection<CatalogKey> catalogs, YearMonth first, YearMonth last) {
        List<Lineage> lineages = new ArrayList<>();
        histories.of(catalogs).forEach((catalog, months) -> {
            NavigableMap<YearMonth, Lineage> all = Lineage.of(catalog, months);
            lineages.addAll(all.subMap(first, true, last, true).values());
        });
        return lineages;
    }

    private long countCorrections(Lineage lineage) {
        long found = pending(lineage).count();
        return found < CORRECTIONS_SEARCHED ? found : counted.get(lineage);
    }

    private boolean isOutdated(Lineage lineage) {
        return pending(lineage).count() > 0;
    }

    private Cursor<Correction> pendingCorrections(Lineage lineage) {
        Pending pending = pending(lineage);
        return pending.count() == pending.first().size() ? Cursor.of(pending.first()) : corrections(lineage);
    }

    private Pending pending(Lineage lineage) {
        return isCurrent(lineage) && !lineage.edited() ? Pending.NONE : searched.get(lineage);
    }

    /** Rates need comparing only if an earlier month has completed a job since this one last read its base. */
    private boolean isCurrent(Lineage lineage) {
        Lineage base = lineage.base();
        return !lineage.history().inherits()
                || (lineage.history().hasSeen(lineage.earlierJobs()) && (base == null || !isOutdated(base)));
    }

    private Pending search(Lineage lineage, long most) {
        return count(withEdits(lineage, isCurrent(lineage) ? Cursor.empty() : inherited(lineage), event -> {}), most);
    }

    private static Pending count(Cursor<Correction> corrections, long most) {
        List<Correction> first = new ArrayList<>();
        long count = 0;
        for (Correction each = corrections.next(); each != null && count < most; each = corrections.next()) {
            if (++count <= CORRECTIONS_KEPT) {
                first.add(each);
            }
        }
        return new Pending(count, first);
    }
}
