package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.model.JobKind;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** Finds the job that has since changed what a completed job did. */
@Component
public class LaterChanges {

    private static final int SCANS_KEPT = 200;
    private static final int ROWS_READ_FOR_PAGE = 20_000;

    /** What a job's revision left, against a later head. Neither ever changes. */
    private record Scan(long job, YearMonth month, int revision, int head) {}

    private final MonthRepository months;
    private final CatalogHistoryRepository histories;
    private final RevisionRepository revisions;
    private final ConcurrentLruCache<Scan, Map<CatalogKey, Integer>> scans;
    private final ConcurrentLruCache<Scan, Map<CatalogKey, Integer>> partialScans;

    LaterChanges(MonthRepository months, CatalogHistoryRepository histories, RevisionRepository revisions) {
        this.histories = histories;
        this.months = months;
        this.revisions = revisions;
        this.scans = new ConcurrentLruCache<>(
                SCANS_KEPT,
                scan -> revisions.laterChangesToSplits(scan.job(), scan.month(), scan.revision(), scan.head()));
        this.partialScans = new ConcurrentLruCache<>(
                SCANS_KEPT,
                scan -> revisions.laterChangesToFirstSplits(
                        scan.job(), scan.month(), scan.revision(), scan.head(), ROWS_READ_FOR_PAGE));
    }

    /** Refuses to undo a revision whose splits are no longer as it left them. */
    public void requireUndoable(YearMonth month, int revision) {
        months.requireKept(month, revision);
        if (revision > 1) {
            months.requireKept(month, revision - 1);
        }
        requireUnchanged(month, revision, scans::get);
    }

    /**
     * The same for a revision that is kept, as is the one before, in a time that does not grow with the month. In a large
     * one it can miss a few changed splits, until {@link #requireUndoable} has found them.
     */
    public void requireSeeminglyUndoable(YearMonth month, int revision) {
        requireUnchanged(month, revision, scan -> (scans.contains(scan) ? scans : partialScans).get(scan));
    }

    private void requireUnchanged(YearMonth month, int revision, Function<Scan, Map<CatalogKey, Integer>> read) {
        int head = months.head(month);
        if (head == revision) {
            return;
        }
        long job = revisions.jobOf(month, revision).orElseThrow();
        Map<CatalogKey, Integer> changes = new HashMap<>(read.apply(new Scan(job, month, revision, head)));
        if (!changes.isEmpty()) {
            changes.keySet().removeAll(sentSinceCarried(month, revision));
        }
        latestJob(month, changes).ifPresent(other -> {
            throw (isTakenBack(month, revision)
                            ? new RefusedException(ErrorCode.ALREADY_TAKEN_BACK, job)
                            : new RefusedException(ErrorCode.CHANGED_BY_LATER_JOB, other, job))
                    .with("job", job)
                    .with("supersededBy", other);
        });
    }

    /** The latest job that changed a split which this completed job wrote, or confirmed as it was. */
    Optional<Long> superseder(Job job) {
        int revision = Objects.requireNonNull(job.revision());
        YearMonth month = job.month();
        Optional<Long> ofConfirmed =
                latestButEdits(month, revision, revisions.laterChangesToCatalogs(job.id(), month, revision, true));
        if (ofConfirmed.isPresent() || !job.madeRevision()) {
            return ofConfirmed;
        }
        // A purged revision's splits may be gone, and only its catalogs can tell.
        boolean whole = revisions.kept(month).containsAll(List.of(Math.max(1, revision - 1), revision));
        return latestButEdits(
                month,
                revision,
                whole
                        ? revisions.laterChangesToSplits(job.id(), month, revision, months.head(month))
                        : revisions.laterChangesToCatalogs(job.id(), month, revision, false));
    }

    private boolean isTakenBack(YearMonth month, int revision) {
        return histories.in(month).values().stream()
                .noneMatch(history ->
                        history.maker(revision).filter(history::stands).isPresent());
    }

    /** A carry-forward only stands in for a partner's file, so its undo leaves the catalogs that have had one since. */
    private Set<CatalogKey> sentSinceCarried(YearMonth month, int revision) {
        Set<CatalogKey> sent = new HashSet<>();
        histories
                .in(month)
                .forEach((catalog, history) -> history.maker(revision)
                        .filter(job -> job.kind() == JobKind.CARRY_FORWARD
                                && history.stands(job)
                                && !history.after(job).isEmpty())
                        .ifPresent(job -> sent.add(catalog)));
        return sent;
    }

    /** The same file would leave an edit standing, so an edit does not supersede it. */
    private Optional<Long> latestButEdits(YearMonth month, int revision, Map<CatalogKey, Integer> changes) {
        if (!changes.isEmpty()) {
            histories.in(month).forEach((catalog, history) -> {
                if (history.onlyEditedSince(revision)) {
                    changes.remove(catalog);
                }
            });
        }
        return latestJob(month, changes);
    }

    private Optional<Long> latestJob(YearMonth month, Map<CatalogKey, Integer> changes) {
        return changes.values().stream().max(Integer::compare).flatMap(revision -> revisions.jobOf(month, revision));
    }
}
