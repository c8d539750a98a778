package io.sharerate.coordinator.report;

import io.sharerate.coordinator.diff.Handover;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditRepository;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistory.Entry;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.SplitRepository.VersionRow;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Digester;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Line;
import io.sharerate.model.Split;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Follows a split back to the job that first brought it. It goes by what the split's versions hold, and not by their lines IDs,
 * which other tracks may share and which change when a line ends.
 */
@Component
class SplitTracer {
    /**
     * Where the trail ends.
     *
     * @param job null if a purge has left no way to tell
     * @param deduced whether only the jobs' history names it, because no version that is kept does
     */
    record Origin(@Nullable Long job, boolean deduced, List<SplitSource.PassedOn> via) {}

    private static final Set<EditEvent.Outcome> WRITES_EDIT =
            Set.of(EditEvent.Outcome.MADE, EditEvent.Outcome.STOOD, EditEvent.Outcome.KEPT);

    private final SplitRepository splits;
    private final LineRepository lines;
    private final RevisionRepository revisions;
    private final CatalogHistoryRepository histories;
    private final CatalogChangeRepository changes;
    private final JobRepository jobs;
    private final EditRepository edits;

    SplitTracer(
            SplitRepository splits,
            LineRepository lines,
            RevisionRepository revisions,
            CatalogHistoryRepository histories,
            CatalogChangeRepository changes,
            JobRepository jobs,
            EditRepository edits) {
        this.splits = splits;
        this.lines = lines;
        this.revisions = revisions;
        this.histories = histories;
        this.changes = changes;
        this.jobs = jobs;
        this.edits = edits;
    }

    /** Empty if the snapshot has been purged meanwhile. */
    Optional<Trail> trail(Snapshot snapshot, StoredSplit split) {
        List<VersionRow> versions = splits.versions(List.of(split.trackId())).stream()
                .filter(each -> each.split().comparePartnerAndKey(split) == 0)
                .toList();
        return versions.stream()
                .filter(each -> holds(snapshot, each))
                .findFirst()
                .map(asked -> new Trail(asked, versions));
    }

    /** One version of a split, among all that are kept. */
    final class Trail {
        private final VersionRow asked;
        /** By month and revision, latest first. */
        private final List<VersionRow> versions;

        private final CatalogKey catalog;
        private final Map<YearMonth, CatalogHistoryRepository.InMonth> months;
        /** What each job did about an edit of this split. */
        private final NavigableMap<Long, EditEvent> edited = new TreeMap<>();

        private Trail(VersionRow asked, List<VersionRow> versions) {
            this.asked = asked;
            this.versions = versions;
            this.catalog = new CatalogKey(asked.split().partner(), asked.split().right());
            this.months = Objects.requireNonNull(histories.of(List.of(catalog)).get(catalog));
            edits.of(catalog)
                    .forEach((job, events) -> events.stream()
                            .filter(event ->
                                    event.trackId().equals(asked.split().trackId()))
                            .forEach(event -> edited.put(job, event)));
        }

        Origin origin() {
            List<SplitSource.PassedOn> via = new ArrayList<>();
            for (VersionRow version = asked; ; ) {
                CatalogHistory history = historyUpTo(addedIn(version));
                Entry job = history.maker(version.split().addedIn()).orElseThrow();
                Optional<Long> edit = editWritten(job);
                boolean sent = edit.isEmpty() && spokeForTrack(job);
                Optional<VersionRow> earlier = sent ? sentBefore(version, job) : Optional.empty();
                if (job.kind() == JobKind.EDIT ? edit.isPresent() : sent && earlier.isEmpty()) {
                    return new Origin(job.job(), false, via);
                }
                via.add(new SplitSource.PassedOn(job.job(), job.kind(), version.month(), job.revision()));
                if (!sent) {
                    Optional<Long> named = edit.isEmpty() && mayEndEdit(job) ? fileOverruled(version) : edit;
                    if (named.isPresent()) {
                        return new Origin(named.get(), false, via);
                    }
                    earlier = copiedFrom(version, job, history);
                }
                if (earlier.isEmpty()) {
                    return new Origin(deduce(history), true, via);
                }
                version = earlier.get();
            }
        }

        /** A revision that has the lines which a change from this day on left as they were. */
        Optional<Snapshot> before(LocalDate day) {
            List<Line> own = withLines(asked).lines();
            List<Line> later =
                    own.stream().filter(line -> !line.endsBefore(day)).toList();
            return olderThan(asked)
                    .filter(version -> !version.month().isAfter(asked.month()))
                    .filter(version -> {
                        List<Line> then = withLines(version).lines();
                        return !new HashSet<>(then).containsAll(later)
                                && new HashSet<>(Handover.join(then, day, later, asked.month()))
                                        .equals(new HashSet<>(own));
                    })
                    .findFirst()
                    .flatMap(version -> Optional.ofNullable(revisions
                                    .kept(version.month())
                                    .ceiling(version.split().addedIn()))
                            .map(revision -> new Snapshot(version.month(), revision)));
        }

        /** The edit whose lines the job wrote, if those are the split's. */
        private Optional<Long> editWritten(Entry job) {
            return Optional.ofNullable(edited.get(job.job()))
                    .filter(event -> WRITES_EDIT.contains(event.outcome()) && isAsked(event.edited()))
                    .map(EditEvent::edit);
        }

        /** An edit that was kept against a file gives way to that file's split when it ends, though no revision had it. */
        private Optional<Long> fileOverruled(VersionRow version) {
            return edited.descendingMap().entrySet().stream()
                    .filter(each -> each.getValue().outcome() == EditEvent.Outcome.KEPT
                            && isAsked(each.getValue().sent()))
                    .map(each -> jobs.get(each.getKey()))
                    .filter(job -> job.status() == JobStatus.COMPLETED
                            && job.kind() == JobKind.UPLOAD
                            && !job.month().isAfter(version.month())
                            && Objects.requireNonNull(job.finishedAt())
                                    .isBefore(version.added().at()))
                    .map(Job::id)
                    .findFirst();
        }

        private boolean mayEndEdit(Entry job) {
            return edited.containsKey(job.job()) || (job.kind() == JobKind.UNDO && !edited.isEmpty());
        }

        private boolean isAsked(@Nullable Split split) {
            return SplitVersions.sameLines(SplitVersions.in(asked.month(), split), withLines(asked));
        }

        /** Within a month, a split that is sent again gets no new version. A month's first file gives it one. */
        private Optional<VersionRow> sentBefore(VersionRow version, Entry job) {
            if (!job.startedCatalog()) {
                return Optional.empty();
            }
            return changes.of(job.job()).stream()
                    .filter(change -> new CatalogKey(change.partner(), change.rightType()).equals(catalog))
                    .findFirst()
                    .map(CatalogChange::baseMonth)
                    .map(base -> new Snapshot(
                            base, revisions.headAt(base, version.added().at())))
                    .flatMap(base -> olderThan(version)
                            .filter(other -> holds(base, other) && becomes(other, version))
                            .findFirst());
        }

        private Optional<VersionRow> copiedFrom(VersionRow version, Entry job, CatalogHistory history) {
            if (job.kind() == JobKind.RESTORE || job.kind() == JobKind.UNDO) {
                Snapshot restored =
                        new Snapshot(version.month(), job.sourceRevision() - (job.kind() == JobKind.UNDO ? 1 : 0));
                Optional<VersionRow> original = versions.stream()
                        .filter(other -> holds(restored, other) && becomes(other, version))
                        .findFirst();
                if (original.isPresent()) {
                    return original;
                }
            }
            // An edit that ends gives way to what it overrode, which this very month may have had.
            boolean afterEdit = mayEndEdit(job);
            if (!afterEdit && lastSender(history).isPresent()) {
                return Optional.empty();
            }
            // The base comes first. A refresh reaches past it where it is closed, or outdated itself.
            YearMonth base = lastReaderOfBase(history).map(SplitTracer::base).orElse(null);
            return olderThan(version)
                    .filter(other -> other.month().equals(base)
                            || other.month().isBefore(version.month())
                            || (afterEdit && other.month().equals(version.month())))
                    .sorted(Comparator.comparing(other -> !other.month().equals(afterEdit ? version.month() : base)))
                    .filter(other -> becomes(other, version))
                    .findFirst();
        }

        /** The last job that spoke for the track and was not taken back, in this month or those that it inherits from. */
        private @Nullable Long deduce(CatalogHistory history) {
            Optional<Entry> sender = lastSender(history);
            if (sender.isPresent()) {
                return editWritten(sender.get()).orElse(sender.get().job());
            }
            return lastReaderOfBase(history)
                    .map(reader -> {
                        YearMonth base = Objects.requireNonNull(base(reader));
                        Instant then =
                                Objects.requireNonNull(jobs.get(reader.job()).finishedAt());
                        return deduce(historyUpTo(new Snapshot(base, revisions.headAt(base, then))));
                    })
                    .orElse(null);
        }

        private Optional<Entry> lastSender(CatalogHistory history) {
            return latestFirst(history.uploads())
                    .filter(job -> job.madeRevision() && spokeForTrack(job))
                    .findFirst();
        }

        private boolean spokeForTrack(Entry job) {
            return switch (job.kind()) {
                case RESTORE, UNDO, CARRY_FORWARD, REFRESH, END_EDIT -> false;
                case EDIT -> editWritten(job).isPresent();
                // Release 0.1.0 did not record which tracks a file sent.
                default ->
                    job.source() == null
                            || !histories
                                    .sentFrom(
                                            List.of(job),
                                            catalog,
                                            List.of(asked.split().trackId()))
                                    .isEmpty();
            };
        }

        private CatalogHistory historyUpTo(Snapshot snapshot) {
            return new CatalogHistory(
                    snapshot.month(),
                    Stream.ofNullable(months.get(snapshot.month()))
                            .flatMap(month -> month.history().entries().stream())
                            .filter(job -> job.revision() < snapshot.revision()
                                    || (job.revision() == snapshot.revision() && job.madeRevision()))
                            .toList());
        }

        private Stream<VersionRow> olderThan(VersionRow version) {
            return versions.stream()
                    .filter(other -> other.added().at().isBefore(version.added().at()));
        }
    }

    /** Whether the later version is the earlier one, less any lines that have ended before its month. */
    private boolean becomes(VersionRow earlier, VersionRow later) {
        if (earlier.split().digest().equals(later.split().digest())) {
            return true;
        }
        Split split = withLines(earlier);
        List<Line> remaining = split.lines().stream()
                .filter(line -> !line.endsBefore(later.month().atDay(1)))
                .toList();
        return new Digester().digest(split.with(remaining)).equals(later.split().digest());
    }

    private Split withLines(VersionRow version) {
        return version.split().with(lines.byId(List.of(version.split().linesId())));
    }

    private static Optional<Entry> lastReaderOfBase(CatalogHistory history) {
        return latestFirst(history.entries())
                .filter(job -> base(job) != null && history.stands(job))
                .findFirst();
    }

    private static @Nullable YearMonth base(Entry job) {
        CatalogSource source = job.source();
        return source == null ? null : source.base();
    }

    private static Stream<Entry> latestFirst(List<Entry> jobs) {
        List<Entry> reversed = new ArrayList<>(jobs);
        Collections.reverse(reversed);
        return reversed.stream();
    }

    private static Snapshot addedIn(VersionRow version) {
        return new Snapshot(version.month(), version.split().addedIn());
    }

    private static boolean holds(Snapshot snapshot, VersionRow version) {
        return version.month().equals(snapshot.month())
                && version.split().addedIn() <= snapshot.revision()
                && version.split().removedIn() > snapshot.revision();
    }
}
