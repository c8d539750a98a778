package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.Handover;
import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.diff.SortedMerge;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.model.Line;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Compares a catalog with what it would inherit today, edits aside. Most splits would be taken as they are stored, and their
 * digests tell whether they differ. Lines are read only for the others.
 */
@Component
class InheritedSplits {
    /**
     * A split that may have to follow the base's.
     *
     * @param sentFrom the first day that the month's own files spoke for, if any did
     * @param needed the IDs of the lines that it takes to tell
     */
    private record Candidate(Correction split, @Nullable LocalDate sentFrom, List<Long> needed) {
        static Candidate of(Correction split, @Nullable LocalDate sentFrom, Set<Long> ending) {
            Stream<Long> needed = sentFrom != null
                    ? Stream.concat(linesId(split.now()), linesId(split.due()))
                    : linesId(split.due())
                            .filter(id -> ending.contains(id) || has(split.due(), FilledColumns.LATER_LINES));
            return new Candidate(split, sentFrom, needed.toList());
        }
    }

    private final SplitRepository splits;
    private final LineRepository lines;
    private final MonthRepository months;
    private final CatalogHistoryRepository histories;
    private final EditFinder edits;

    InheritedSplits(
            SplitRepository splits,
            LineRepository lines,
            MonthRepository months,
            CatalogHistoryRepository histories,
            EditFinder edits) {
        this.splits = splits;
        this.lines = lines;
        this.months = months;
        this.histories = histories;
        this.edits = edits;
    }

    /** By track. {@code ofBase} are the corrections that its base has not had yet. */
    Cursor<Correction> corrections(Lineage lineage, Cursor<Correction> ofBase) {
        Cursor<Correction> differing = new SnapshotDiff(
                        baseHead(lineage), lineage.head(), lineage.catalog().partner())
                .differences(query ->
                        splits.read(query.rights(List.of(lineage.catalog().right()))))
                .map(Correction::of);
        // A split that does not differ is in this month what it is now in the base.
        Cursor<Correction> all = SortedMerge.union(
                        differing,
                        ofBase,
                        (own, pending) -> new Correction(own.trackId(), own.right(), own.now(), pending.due()))
                .inBatches(Sql.IN_LIST, batch -> inherit(lineage, batch));
        // A purge may be why there are no more.
        return all.atEnd(() -> requireWhole(lineage));
    }

    /** One side of a correction, with its lines. */
    @Nullable
    Split withLines(Lineage lineage, @Nullable DesiredSplit side) {
        return withLines(lineage, side, lines.byId(linesId(side).toList()));
    }

    private Cursor<Correction> inherit(Lineage lineage, List<Correction> batch) {
        YearMonth month = lineage.month();
        Map<String, LocalDate> sent =
                spokenFor(lineage, batch.stream().map(Correction::trackId).toList());
        // What a month's own files say from its first day on, or remove, owes nothing to the base.
        List<Correction> open = batch.stream()
                .filter(split -> !sent.containsKey(split.trackId())
                        || (split.now() != null && sent.get(split.trackId()).isAfter(month.atDay(1))))
                .toList();
        Set<Long> ending = lines.withLineEndingBefore(
                month.atDay(1),
                open.stream()
                        .map(Correction::due)
                        .filter(due -> has(due, FilledColumns.END_DATE))
                        .flatMap(InheritedSplits::linesId)
                        .toList());
        List<Candidate> candidates = open.stream()
                .map(split -> Candidate.of(split, sent.get(split.trackId()), ending))
                .toList();
        return Cursor.of(lines.batches(candidates, each -> each.needed().stream()))
                .flatMap(some -> {
                    Map<Long, List<Line>> found = lines.byId(some.stream()
                            .flatMap(each -> each.needed().stream())
                            .toList());
                    requireWhole(lineage);
                    return Cursor.of(some.stream()
                            .map(each -> inherit(lineage, each, found))
                            .filter(Correction::changesSplit)
                            .toList());
                });
    }

    /** Takes the split's {@code due} for the base's, and gives what the month should make of it. */
    private static Correction inherit(Lineage lineage, Candidate candidate, Map<Long, List<Line>> found) {
        Correction split = candidate.split();
        if (isStored(split.due()) && candidate.needed().isEmpty()) {
            return split;
        }
        LocalDate sentFrom = candidate.sentFrom();
        Split ofBase = withLines(lineage, split.due(), found);
        if (sentFrom == null) {
            return split.becoming(SplitVersions.in(lineage.month(), ofBase));
        }
        Split own = Objects.requireNonNull(withLines(lineage, split.now(), found));
        List<Line> joined = Handover.join(SplitVersions.lines(ofBase), sentFrom, own.lines(), lineage.month());
        return split.becoming(joined.isEmpty() ? null : own.with(joined));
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

    private static @Nullable Split withLines(
            Lineage lineage, @Nullable DesiredSplit side, Map<Long, List<Line>> found) {
        return side == null
                ? null
                : new Split(
                        lineage.catalog().partner(),
                        side.trackId(),
                        side.right(),
                        side.title(),
                        isStored(side) ? found.getOrDefault(side.linesId(), List.of()) : side.lines());
    }

    private static boolean isStored(@Nullable DesiredSplit side) {
        return side != null && side.linesId() != null;
    }

    private static Stream<Long> linesId(@Nullable DesiredSplit side) {
        return Stream.ofNullable(side == null ? null : side.linesId());
    }

    private static boolean has(@Nullable DesiredSplit side, int filledBit) {
        return side != null && (side.storedFilled() & filledBit) != 0;
    }

    private void requireWhole(Lineage lineage) {
        months.requireWhole(baseHead(lineage));
        months.requireWhole(lineage.head());
    }

    private static Snapshot baseHead(Lineage lineage) {
        Lineage base = lineage.base();
        return base == null ? new Snapshot(lineage.month(), 0) : base.head();
    }
}
