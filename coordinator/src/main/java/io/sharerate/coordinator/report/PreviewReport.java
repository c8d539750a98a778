package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.diff.PreviewChange;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.sheet.value.Isrc;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The changes that a job waits for approval with, each with its lines before and after. */
@Component
public class PreviewReport {
    /** Null stands for any. {@code track} is a part of the track's ID, as typed or in capitals, or a whole ISRC. */
    public record Filter(
            @Nullable String partner,
            SplitChange.@Nullable Kind change,
            @Nullable String track) {}

    /** For a catalog that is new to the month, {@code before} is the split in its base. */
    public record Item(
            int n,
            String partner,
            String trackId,
            RightType rightType,
            SplitChange.Kind change,
            Difference.@Nullable Side before,
            Difference.@Nullable Side after) {
        Difference difference() {
            return new Difference(partner, trackId, rightType, change, before, after);
        }
    }

    private final PreviewPages pages;
    private final LineRepository lines;
    private final JobRepository jobs;
    private final AuditLog audit;
    private final Visibility visibility;

    PreviewReport(PreviewPages pages, LineRepository lines, JobRepository jobs, AuditLog audit, Visibility visibility) {
        this.pages = pages;
        this.lines = lines;
        this.jobs = jobs;
        this.audit = audit;
        this.visibility = visibility;
    }

    public Page<Item> page(long jobId, Filter filter, Paging paging) {
        Job job = waiting(jobId);
        String track = track(filter);
        Predicate<PreviewChange> wanted = wanted(filter);
        List<PreviewChange> shown = new ArrayList<>();
        long total = 0;
        for (PreviewPages.Head page : heads(jobId, filter)) {
            long matches = track == null
                    ? page.count(filter.change())
                    : pages.read(page, false).stream().filter(wanted).count();
            if (matches > 0 && total + matches > paging.skip() && shown.size() < paging.take()) {
                List<PreviewChange> some = pages.read(page, true).stream()
                        .filter(wanted)
                        .skip(Math.max(0, paging.skip() - total))
                        .limit(paging.take() - shown.size())
                        .toList();
                // Twice, for the answer that is made of them.
                Reservation.keep(
                        2 * some.stream().mapToLong(PreviewReport::newBytes).sum());
                shown.addAll(some);
            }
            total += matches;
        }
        return new Page<>(total, items(job, shown));
    }

    /** One row for each line, before and after, of each change. */
    public Download workbook(long jobId, Filter filter, Wording wording, String actor) {
        Job job = waiting(jobId);
        List<PreviewPages.Head> heads = heads(jobId, filter);
        Predicate<PreviewChange> wanted = wanted(filter);
        String name = "job-" + jobId + "-preview.xlsx";
        audit.record(actor, "preview.export", "job " + jobId, name);
        return new Download(name, Download.XLSX, out -> {
            ChangeSheet sheet = new ChangeSheet(out, wording, Phrase.term("preview", "Preview"));
            for (PreviewPages.Head page : heads) {
                List<PreviewChange> changes =
                        pages.read(page, true).stream().filter(wanted).toList();
                for (List<PreviewChange> batch : lines.batches(changes, PreviewChange::linesIds)) {
                    for (Item item : items(job, batch)) {
                        sheet.add(item.difference());
                    }
                }
            }
            requireUnmoved(job);
            sheet.finish();
        });
    }

    /** A check is finished, so a purge may take its preview. */
    boolean isPurged(Job job) {
        return job.request().check()
                && job.hasPreview()
                && job.splits().changesRates()
                && pages.heads(job.id(), null).isEmpty();
    }

    private Job waiting(long jobId) {
        Job job = visibility.job(jobId);
        if (!job.hasPreview()) {
            throw new RefusedException(ErrorCode.NO_PREVIEW, jobId, job.outcome());
        }
        if (isPurged(job)) {
            throw new RefusedException(ErrorCode.PREVIEW_PURGED, jobId);
        }
        return job;
    }

    private List<PreviewPages.Head> heads(long jobId, Filter filter) {
        // A job may wait because its partner is unknown, so any code is a fair filter.
        String code = UserText.optional("partner", filter.partner(), Identifiers.MAX_PARTNER);
        Partner known = code == null ? null : visibility.partners().find(code);
        return pages.heads(jobId, known == null ? code : known.code()).stream()
                .filter(page -> page.count(filter.change()) > 0)
                .toList();
    }

    private static Predicate<PreviewChange> wanted(Filter filter) {
        Predicate<PreviewChange> ofKind = change -> filter.change() == null || change.kind() == filter.change();
        String track = track(filter);
        if (track == null) {
            return ofKind;
        }
        String capitals = track.toUpperCase(Locale.ROOT);
        List<String> spellings = Isrc.storedSpellings(track);
        return ofKind.and(change -> change.trackId().contains(track)
                || change.trackId().contains(capitals)
                || spellings.contains(change.trackId()));
    }

    private static @Nullable String track(Filter filter) {
        return UserText.optional("track", filter.track(), Identifiers.MAX_TRACK_ID);
    }

    private void requireUnmoved(Job job) {
        if (jobs.get(job.id()).epoch() != job.epoch()) {
            throw new RefusedException(ErrorCode.PREVIEW_OUTDATED, job.id());
        }
    }

    private List<Item> items(Job job, List<PreviewChange> changes) {
        Map<Long, List<Line>> stored =
                lines.byId(changes.stream().flatMap(PreviewChange::linesIds).toList());
        requireUnmoved(job);
        if (job.request().check()
                && !changes.stream().flatMap(PreviewChange::linesIds).allMatch(stored::containsKey)) {
            throw new RefusedException(ErrorCode.PREVIEW_PURGED, job.id());
        }
        return changes.stream()
                .map(change -> new Item(
                        change.n(),
                        change.partner(),
                        change.trackId(),
                        change.right(),
                        change.kind(),
                        shown(change.before(), stored),
                        shown(change.after(), stored)))
                .toList();
    }

    private static Difference.@Nullable Side shown(PreviewChange.@Nullable Side side, Map<Long, List<Line>> stored) {
        return side == null
                ? null
                : new Difference.Side(
                        side.title(),
                        Share.of(
                                side.linesId() == null
                                        ? side.newLines()
                                        : stored.getOrDefault(side.linesId(), List.of())));
    }

    private static long newBytes(PreviewChange change) {
        return change.after() == null
                ? 0
                : change.after().newLines().stream()
                        .mapToLong(LineRepository::bytes)
                        .sum();
    }
}
