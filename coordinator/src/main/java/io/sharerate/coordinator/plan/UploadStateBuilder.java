package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.Guard;
import io.sharerate.coordinator.diff.Handover;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.read.Reading;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Works out the desired state of an upload: the catalogs that its scope covers, and its file's splits for them. */
@Component
class UploadStateBuilder {
    private static final int TRACKS_PER_WRITE = 10_000;

    record Scoped(List<CatalogTarget> targets, Map<CatalogKey, CatalogSource> sources, Guard guard) {}

    private final CatalogRepository catalogs;
    private final BaseResolver bases;
    private final CatalogHistoryRepository histories;
    private final SplitRepository splitRows;
    private final LineRepository lines;
    private final LeaseManager leases;
    private final EditFinder edits;

    UploadStateBuilder(
            CatalogRepository catalogs,
            BaseResolver bases,
            CatalogHistoryRepository histories,
            SplitRepository splitRows,
            LineRepository lines,
            LeaseManager leases,
            EditFinder edits) {
        this.catalogs = catalogs;
        this.bases = bases;
        this.histories = histories;
        this.splitRows = splitRows;
        this.lines = lines;
        this.leases = leases;
        this.edits = edits;
    }

    DesiredState build(Draft draft, Reading file) {
        Map<CatalogKey, Sent> sent = draft.source()
                .catalogsInScope(
                        file.named(),
                        file.partialPartners(),
                        file.report().errors() > 0,
                        draft::sendsChanges,
                        CatalogRepository.withRates(draft.sizes()));
        Scoped scope = scope(draft, sent);
        saveSources(draft, file, scope.sources());
        Map<CatalogKey, Map<String, List<Line>>> overridden = overriddenLines(draft, scope.targets());
        return new DesiredState(
                scope.targets(),
                () -> {
                    FileCursors cursors = new FileCursors(file.splits());
                    return own -> withEarlierHolders(
                            draft, own, overridden, cursors.of(own.get(0).partner()));
                },
                0,
                file.report().errors() > 0,
                scope.guard());
    }

    /** Finds what to compare each catalog with, and pins the bases. */
    Scoped scope(Draft draft, Map<CatalogKey, Sent> sent) {
        Set<CatalogKey> empty =
                sent.keySet().stream().filter(key -> !draft.hasRates(key)).collect(Collectors.toSet());
        // Counted before the bases are read, so that a job that completes in between is taken for unseen.
        Map<CatalogKey, Integer> earlierJobs = empty.stream().allMatch(key -> sent.get(key) == Sent.ALL)
                ? Map.of()
                : histories.jobsBefore(draft.month());
        Map<CatalogKey, YearMonth> earlier = empty.isEmpty() ? Map.of() : catalogs.latestBefore(draft.month());
        Map<CatalogKey, YearMonth> baseMonths = new HashMap<>(earlier);
        baseMonths.keySet().retainAll(empty);
        Map<CatalogKey, CatalogTarget.Base> found = bases.of(baseMonths, draft.lease());
        Map<CatalogKey, CatalogHistory> past =
                Collections.disjoint(empty, draft.sizes().keySet()) ? Map.of() : histories.in(draft.month());

        List<CatalogTarget> targets = new ArrayList<>();
        Map<CatalogKey, CatalogSource> sources = new HashMap<>();
        sent.forEach((key, tracks) -> {
            // What was deleted on purpose does not come back from the base, which is then only compared with.
            boolean deleted = past.containsKey(key) && past.get(key).wasEmptied();
            targets.add(draft.target(key, tracks != Sent.LISTED || deleted, found.get(key)));
            boolean readsBase = empty.contains(key) && tracks != Sent.ALL;
            sources.put(
                    key,
                    new CatalogSource(
                            tracks, baseMonths.get(key), false, readsBase ? earlierJobs.getOrDefault(key, 0) : null));
        });
        return new Scoped(
                targets,
                sources,
                draft.guard(
                        CatalogRepository.rightsByPartner(earlier.keySet().stream()),
                        target -> catalogs.hasEndFrom(
                                Objects.requireNonNull(target.base()).snapshot(), target.key(), draft.month())));
    }

    /** Records which tracks the upload speaks for, so that neither a refresh nor the undo of an earlier job touches them. */
    private void saveSources(Draft draft, Reading file, Map<CatalogKey, CatalogSource> catalogs) {
        long job = draft.job().id();
        leases.fenced(draft.lease(), () -> histories.replaceSources(job, catalogs));
        if (catalogs.values().stream().allMatch(source -> source.sent() == Sent.ALL)) {
            return;
        }
        List<CatalogHistoryRepository.Track> tracks = new ArrayList<>();
        for (Iterator<FileSplit> splits = file.splits(); splits.hasNext(); ) {
            FileSplit read = splits.next();
            Split split = read.split();
            CatalogKey key = new CatalogKey(split.partner(), split.right());
            Sent sent = Objects.requireNonNull(catalogs.get(key)).sent();
            if (sent == (read.intent() == Intent.KEEP ? Sent.ALL_BUT_LISTED : Sent.LISTED)) {
                tracks.add(new CatalogHistoryRepository.Track(
                        key,
                        split.trackId(),
                        draft.sendsChanges(split.partner()) ? Handover.day(split.lines(), draft.month()) : null));
            }
            if (tracks.size() == TRACKS_PER_WRITE || !splits.hasNext()) {
                leases.fenced(draft.lease(), () -> histories.addTracks(job, tracks));
                tracks.clear();
            }
        }
    }

    /** Gives the splits of a file of changes that start after the first of the month their holders up to then. */
    private Cursor<DesiredSplit> withEarlierHolders(
            Draft draft,
            List<CatalogTarget> targets,
            Map<CatalogKey, Map<String, List<Line>>> overridden,
            Cursor<DesiredSplit> changes) {
        String partner = targets.get(0).partner();
        if (!draft.sendsChanges(partner)) {
            return changes;
        }
        return changes.inBatches(Sql.IN_LIST, batch -> {
            Map<SplitKey, Long> linesIds = earlierLinesIds(draft, targets, batch);
            LongFunction<List<Line>> stored = lines.inOrder(List.copyOf(linesIds.values()));
            return Cursor.of(batch).map(change -> {
                Long earlier = linesIds.get(change);
                LocalDate day = Handover.day(change.lines(), draft.month());
                if (earlier == null || day == null) {
                    return change;
                }
                List<Line> before = overridden
                        .getOrDefault(new CatalogKey(partner, change.right()), Map.of())
                        .getOrDefault(change.trackId(), stored.apply(earlier));
                return wanted(partner, change, Handover.join(before, day, change.lines(), draft.month()));
            });
        });
    }

    /** The partner's own lines of the edited tracks. A handover that followed an edit's lines would pass them off as sent. */
    private Map<CatalogKey, Map<String, List<Line>>> overriddenLines(Draft draft, List<CatalogTarget> targets) {
        Set<CatalogKey> edited = edits.catalogs();
        Map<CatalogKey, Map<String, List<Line>>> overridden = new HashMap<>();
        for (CatalogTarget target : targets) {
            if (edited.contains(target.key()) && draft.sendsChanges(target.partner())) {
                Map<String, StandingEdit> found = edits.in(draft.month(), target.key());
                Map<String, Split> stored =
                        edits.splits(draft.comparedWith(target), target.key(), found.keySet(), draft.month());
                found.forEach((track, edit) -> overridden
                        .computeIfAbsent(target.key(), key -> new HashMap<>())
                        .put(track, SplitVersions.lines(edit.partnersSplit(stored.get(track)))));
            }
        }
        return overridden;
    }

    /** The stored lines that the batch's handovers follow, in the batch's order. */
    private Map<SplitKey, Long> earlierLinesIds(Draft draft, List<CatalogTarget> targets, List<DesiredSplit> batch) {
        Map<SplitKey, Long> linesIds = new TreeMap<>(SplitKey::compareKey);
        for (CatalogTarget target : targets) {
            List<String> tracks = batch.stream()
                    .filter(change ->
                            change.right() == target.right() && Handover.day(change.lines(), draft.month()) != null)
                    .map(DesiredSplit::trackId)
                    .toList();
            if (!target.whole() && !tracks.isEmpty()) {
                splitRows.ofTracks(draft.comparedWith(target), tracks).stream()
                        .filter(split -> split.partner().equals(target.partner()) && split.right() == target.right())
                        .forEach(split -> linesIds.put(split, split.linesId()));
            }
        }
        return linesIds;
    }

    private static DesiredSplit wanted(String partner, DesiredSplit change, List<Line> lines) {
        if (lines.size() > Limits.SPLIT_LINES) {
            throw new RefusedException(
                    ErrorCode.TOO_MANY_EARLIER_HOLDERS, change.trackId(), partner, Limits.SPLIT_LINES);
        }
        return DesiredSplit.setting(new Split(partner, change.trackId(), change.right(), change.title(), lines));
    }

    /** Deals a file's sorted splits out to its partners, which are asked for in the same order. */
    private static final class FileCursors {
        private final Iterator<FileSplit> splits;
        private @Nullable FileSplit ahead;

        FileCursors(Iterator<FileSplit> splits) {
            this.splits = splits;
            this.ahead = splits.hasNext() ? splits.next() : null;
        }

        Cursor<DesiredSplit> of(String partner) {
            if (ahead != null && Identifiers.compare(ahead.split().partner(), partner) < 0) {
                throw new IllegalStateException("The splits of " + ahead.split().partner() + " were passed over");
            }
            return () -> {
                FileSplit split = ahead;
                if (split == null || !split.split().partner().equals(partner)) {
                    return null;
                }
                ahead = splits.hasNext() ? splits.next() : null;
                return DesiredSplit.of(split);
            };
        }
    }
}
