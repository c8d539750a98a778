package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.diff.SortedMerge;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Digester;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import java.time.LocalDate;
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
import java.util.stream.Collectors;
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

    /** A search stops here, so that asking whether a rewritten catalog is outdated does not read all its lines. */
    private static final int CORRECTIONS_SEARCHED = 2_000;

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
    private final SplitRepository splits;
    private final EditFinder edits;

    Inheritance(
            CatalogHistoryRepository histories,
            CatalogChangeRepository changes,
            SplitRepository splits,
            EditFinder edits) {
        this.histories = histories;
        this.changes = changes;
        this.splits = splits;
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

    /** The later months that inherited from a catalog that the job changed, and are behind it. The earliest is first. */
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
        return lineages(changed, next, MonthParser.LAST).stream()
                .filter(lineage -> (lineage.dependsOn(job.month()) || lineage.edited()) && isOutdated(lineage))
                .map(Lineage::month)
                .distinct()
                .sorted()
                .toList();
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
                .map(track -> new Correction(track, catalog.right(), now.get(track), now.get(track)))
                .sorted(SplitKey::compareKey)
                .toList();
        return SortedMerge.union(inherited, Cursor.of(asTheyAre)).flatMap(split -> {
            Optional<EditEvent> event =
                    Optional.ofNullable(standing.get(split.trackId())).flatMap(edit -> edit.catchUp(split.due()));
            Split due = event.isPresent() ? event.get().result() : split.due();
            if (SplitVersions.version(due).equals(SplitVersions.version(split.now()))) {
                return Cursor.empty();
            }
            event.ifPresent(written);
            return Cursor.of(List.of(new Correction(split.trackId(), split.right(), split.now(), due)));
        });
    }

    private Cursor<Correction> inherited(Lineage lineage) {
        if (!lineage.history().inherits()) {
            return Cursor.empty();
        }
        Lineage base = lineage.base();
        CatalogKey catalog = lineage.catalog();
        Snapshot from = base == null ? new Snapshot(lineage.month(), 0) : base.head();
        Cursor<Pair<StoredSplit>> pairs = new SnapshotDiff(from, lineage.head(), catalog.partner())
                .differences(query -> splits.read(query.rights(List.of(catalog.right()))));
        Cursor<Correction> differing =
                splits.streamWithLines(from, lineage.head(), pairs).map(Correction::of);
        // A split that does not differ is in this month what it is now in the base.
        return SortedMerge.union(
                        differing,
                        base == null ? Cursor.empty() : pendingCorrections(base),
                        (own, ofBase) -> new Correction(own.trackId(), own.right(), own.now(), ofBase.due()))
                .inBatches(Sql.IN_LIST, batch -> Cursor.of(inherit(lineage, batch)));
    }

    private List<Correction> inherit(Lineage lineage, List<Correction> batch) {
        Map<String, LocalDate> sent =
                spokenFor(lineage, batch.stream().map(Correction::trackId).toList());
        Digester digester = new Digester();
        return batch.stream()
                .map(split -> split.inheritedBy(lineage.month(), sent.get(split.trackId())))
                .filter(split -> {
                    Split now = split.now();
                    Split due = split.due();
                    return !Objects.equals(
                            now == null ? null : digester.digest(now), due == null ? null : digester.digest(due));
                })
                .toList();
    }

    /**
     * The tracks that the month has spoken for, each with its first day. Its own edits only lie over what it inherits, but
     * they do set aside an edit that the base has.
     */
    private Map<String, LocalDate> spokenFor(Lineage lineage, List<String> tracks) {
        Map<Boolean, List<CatalogHistory.Entry>> ofEdits = lineage.history().uploads().stream()
                .collect(Collectors.partitioningBy(job -> job.kind().isEdit()));
        List<CatalogHistory.Entry> ownEdits = Objects.requireNonNull(ofEdits.get(true));
        Map<String, LocalDate> sent =
                histories.sentFrom(Objects.requireNonNull(ofEdits.get(false)), lineage.catalog(), tracks);
        Lineage base = lineage.base();
        if (base != null && !ownEdits.isEmpty()) {
            Map<String, StandingEdit> ofBase = edits.in(base.month(), lineage.catalog(), lineage.months());
            List<String> editedInBase = tracks.stream()
                    .filter(track ->
                            ofBase.get(track) != null && !ofBase.get(track).ended())
                    .toList();
            sent.putAll(histories.sentFrom(ownEdits, lineage.catalog(), editedInBase));
        }
        return sent;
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
