package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.SortedMerge;
import io.sharerate.coordinator.intake.LaterChanges;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.NotCarried;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitQuery;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.JobKind;
import io.sharerate.model.RightType;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Works out the desired state of the jobs that have no file, and start from stored splits. */
@Component
class StoredStateBuilder {
    private final CatalogChangeRepository changes;
    private final BaseResolver bases;
    private final LeaseManager leases;
    private final LaterChanges laterChanges;
    private final Inheritance inheritance;
    private final CorrectionFinder finder;
    private final SplitRepository splits;
    private final CatalogRepository catalogs;
    private final CatalogHistoryRepository histories;

    StoredStateBuilder(
            CatalogChangeRepository changes,
            BaseResolver bases,
            LeaseManager leases,
            LaterChanges laterChanges,
            Inheritance inheritance,
            CorrectionFinder finder,
            SplitRepository splits,
            CatalogRepository catalogs,
            CatalogHistoryRepository histories) {
        this.changes = changes;
        this.bases = bases;
        this.leases = leases;
        this.laterChanges = laterChanges;
        this.inheritance = inheritance;
        this.finder = finder;
        this.splits = splits;
        this.catalogs = catalogs;
        this.histories = histories;
    }

    DesiredState delete(Draft draft) {
        return state(
                draft,
                CatalogRepository.withRates(draft.sizes()).map(key -> draft.target(key, true, null)),
                targets -> Cursor.empty(),
                0);
    }

    /** Fills in the catalogs that the month lacks from other months, less the lines that have ended, and records whom it has to leave. */
    DesiredState carryForward(Draft draft) {
        Map<CatalogKey, Integer> earlierJobs = histories.jobsBefore(draft.month());
        Map<CatalogKey, YearMonth> latest = catalogs.latestBefore(draft.month());
        Map<CatalogKey, CatalogTarget.Base> offered = offered(draft, latest);
        Map<String, Set<RightType>> then = CatalogRepository.rightsByPartner(offered.keySet().stream());
        Map<String, Set<RightType>> now = CatalogRepository.rightsByPartner(CatalogRepository.withRates(draft.sizes()));

        Map<String, NotCarried.Cause> left = new HashMap<>();
        catalogs.coverage().missing(draft.month()).stream()
                .filter(missing -> isAskedFor(draft, missing.partner()))
                .forEach(missing -> left.put(missing.partner(), NotCarried.Cause.NO_RATES));
        String only = draft.source().partner();
        if (only != null && !now.containsKey(only)) {
            left.put(only, NotCarried.Cause.NO_RATES);
        }
        List<CatalogTarget> targets = new ArrayList<>();
        Map<CatalogKey, CatalogSource> carried = new HashMap<>();
        offered.forEach((key, base) -> {
            Set<RightType> sent = now.getOrDefault(key.partner(), Set.of());
            if (sent.contains(key.right())) {
                return;
            }
            if (mayDouble(key.right(), Objects.requireNonNull(then.get(key.partner())), sent, only != null)) {
                left.put(key.partner(), NotCarried.Cause.OTHER_RIGHT);
            } else {
                targets.add(draft.target(key, false, base));
                boolean fixed = !base.month().equals(latest.get(key));
                carried.put(
                        key,
                        new CatalogSource(
                                CatalogSource.Sent.NONE, base.month(), fixed, earlierJobs.getOrDefault(key, 0)));
            }
        });
        targets.forEach(target -> left.remove(target.partner(), NotCarried.Cause.NO_RATES));
        leases.fenced(draft.lease(), () -> {
            histories.replaceSources(draft.job().id(), carried);
            changes.replaceNotCarried(draft.job().id(), left);
        });
        return state(draft, targets.stream(), own -> Cursor.empty(), 0);
    }

    /**
     * {@code ALL} counts towards every right. And a partner that now sends a right that it did not have has probably
     * filed the same rates under it, unless somebody asks for this partner by name.
     */
    private static boolean mayDouble(RightType lacking, Set<RightType> then, Set<RightType> now, boolean named) {
        return !now.isEmpty()
                && (lacking == RightType.ALL || now.contains(RightType.ALL) || (!named && !then.containsAll(now)));
    }

    /** Each partner's catalogs in the month that was asked for, or else in its own latest. */
    private Map<CatalogKey, CatalogTarget.Base> offered(Draft draft, Map<CatalogKey, YearMonth> latest) {
        YearMonth from = draft.source().from();
        Map<CatalogKey, CatalogTarget.Base> offered;
        if (from != null) {
            offered = bases.in(from, draft.lease());
        } else {
            Map<String, YearMonth> lastSent = new HashMap<>();
            latest.forEach((key, month) ->
                    lastSent.merge(key.partner(), month, BinaryOperator.maxBy(Comparator.naturalOrder())));
            Map<CatalogKey, YearMonth> chosen = new HashMap<>(latest);
            chosen.entrySet()
                    .removeIf(each ->
                            !each.getValue().equals(lastSent.get(each.getKey().partner()))
                                    || !isAskedFor(draft, each.getKey().partner()));
            offered = bases.of(chosen, draft.lease());
        }
        offered.keySet().removeIf(key -> !isAskedFor(draft, key.partner()));
        return offered;
    }

    private static boolean isAskedFor(Draft draft, String code) {
        String only = draft.source().partner();
        Partner partner = draft.directory().find(code);
        return only != null ? only.equals(code) : partner == null || partner.active();
    }

    /** Wants the splits that the month inherited as it would inherit them today. */
    DesiredState refresh(Draft draft) {
        List<Lineage> outdated = inheritance.outdatedIn(draft.month());
        bases.pin(outdated, draft.lease());
        Map<CatalogKey, Supplier<Cursor<DesiredSplit>>> wanted = new HashMap<>();
        Map<CatalogKey, CatalogSource> read = new HashMap<>();
        for (Lineage lineage : outdated) {
            wanted.put(lineage.catalog(), () -> finder.corrections(lineage).map(Correction::wanted));
            read.put(
                    lineage.catalog(),
                    new CatalogSource(CatalogSource.Sent.NONE, lineage.baseMonth(), false, lineage.earlierJobs()));
        }
        leases.fenced(draft.lease(), () -> histories.replaceSources(draft.job().id(), read));
        return state(draft, wanted.keySet().stream().map(key -> draft.target(key, false, null)), merging(wanted), 0);
    }

    /** Reads only the rows that the revision and the head do not share. */
    DesiredState restore(Draft draft) {
        int revision = pinned(draft, 0);
        Slice lost = Slice.lost(draft.month(), revision, draft.head());
        Stream<CatalogTarget> all = draft.sizes().keySet().stream().map(key -> draft.target(key, true, null));
        return state(
                draft,
                all,
                targets -> read(
                                lost,
                                targets.get(0).partner(),
                                targets.stream().map(CatalogTarget::right).toList())
                        .map(DesiredSplit::sharing),
                revision);
    }

    /**
     * Wants the month as it would be if the job that made a revision had never run. Every catalog that the job named is a
     * target, since it also stops counting in those that it did not change.
     */
    DesiredState undo(Draft draft) {
        int before = pinned(draft, 1);
        int revision = pinned(draft, 0);
        laterChanges.requireUndoable(draft.month(), revision);
        Set<CatalogKey> changed = new HashSet<>(catalogs.changedIn(draft.month(), revision));
        List<CatalogTarget> targets = new ArrayList<>();
        Map<CatalogKey, Supplier<Cursor<DesiredSplit>>> wanted = new HashMap<>();
        Map<Long, List<CatalogKey>> rebuilt = new HashMap<>();
        histories
                .in(draft.month())
                .forEach((key, history) -> history.maker(revision).ifPresent(job -> {
                    List<CatalogHistory.Entry> later = history.after(job);
                    boolean counts = changed.contains(key) && history.stands(job);
                    boolean started = counts && job.startedCatalog();
                    targets.add(draft.target(key, started && later.isEmpty(), null));
                    if (!counts || (started && (later.isEmpty() || job.kind() == JobKind.CARRY_FORWARD))) {
                        return;
                    }
                    if (started && history.without(job.job()).inherits()) {
                        // The later files of changes would have started from the base themselves.
                        rebuilt.computeIfAbsent(job.job(), id -> new ArrayList<>())
                                .add(key);
                    } else {
                        wanted.put(key, () -> reverse(draft, revision, key, later));
                    }
                }));
        rebuilt.forEach((job, keys) -> {
            List<Lineage> lineages = inheritance.without(job, draft.month(), keys);
            bases.pin(lineages, draft.lease());
            for (Lineage lineage : lineages) {
                wanted.put(lineage.catalog(), () -> finder.corrections(lineage).map(Correction::wanted));
            }
        });
        return state(draft, targets.stream(), merging(wanted), before);
    }

    /** Wants back what the revision removed, and gone what else it added, but for what later jobs have sent too. */
    private Cursor<DesiredSplit> reverse(Draft draft, int revision, CatalogKey key, List<CatalogHistory.Entry> later) {
        List<RightType> right = List.of(key.right());
        Cursor<DesiredSplit> back = read(Slice.lost(draft.month(), revision - 1, revision), key.partner(), right)
                .map(DesiredSplit::sharing);
        Cursor<DesiredSplit> gone = read(Slice.addedIn(draft.month(), revision), key.partner(), right)
                .map(split -> DesiredSplit.removing(split.trackId(), split.right()));
        return SortedMerge.union(back, gone).inBatches(Sql.IN_LIST, batch -> {
            Set<String> sent = histories
                    .sentFrom(
                            later,
                            key,
                            batch.stream().map(DesiredSplit::trackId).toList())
                    .keySet();
            return Cursor.of(batch.stream()
                    .filter(split -> !sent.contains(split.trackId()))
                    .toList());
        });
    }

    /** A partner's wanted splits, from those of its catalogs that have any. */
    private static Function<List<CatalogTarget>, Cursor<DesiredSplit>> merging(
            Map<CatalogKey, Supplier<Cursor<DesiredSplit>>> wanted) {
        return targets -> targets.stream()
                .map(target -> wanted.getOrDefault(target.key(), Cursor::empty).get())
                .reduce(SortedMerge::union)
                .orElseThrow();
    }

    private int pinned(Draft draft, int revisionsEarlier) {
        int revision = Objects.requireNonNull(draft.source().revision()) - revisionsEarlier;
        bases.pin(new Snapshot(draft.month(), revision), draft.lease());
        return revision;
    }

    private Cursor<StoredSplit> read(Slice slice, String partner, List<RightType> rights) {
        return splits.readAhead(new SplitQuery(slice, partner).rights(rights));
    }

    private static DesiredState state(
            Draft draft,
            Stream<CatalogTarget> targets,
            Function<List<CatalogTarget>, Cursor<DesiredSplit>> wanted,
            int sameUpTo) {
        String only = draft.source().partner();
        return new DesiredState(
                targets.filter(target -> only == null || only.equals(target.partner()))
                        .toList(),
                () -> wanted,
                sameUpTo,
                false,
                draft.guard(Map.of(), target -> true));
    }
}
