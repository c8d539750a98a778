package io.sharerate.coordinator.report;

import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.EditRepository;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.intake.EditLauncher;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.JobStatus;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows the edits that stand in a month, and a split as its editor needs it. */
@Component
public class EditReport {
    /**
     * An edit that stands.
     *
     * @param job the one that made it
     * @param month that job's
     * @param overridden what the partner has last sent; empty for no split
     * @param applied false while the month has other lines, as it does until it is refreshed or gets its next file
     */
    public record Edit(
            long job,
            YearMonth month,
            String partner,
            String trackId,
            RightType rightType,
            @Nullable String title,
            @Nullable String note,
            String editedBy,
            Instant editedAt,
            long ageDays,
            List<Share> lines,
            List<Share> overridden,
            boolean applied) {}

    /**
     * A split to edit. It has no lines if there is none yet.
     *
     * @param baseMonth where it was read, if the month lacks the partner's rates for this right
     * @param version stands for exactly this title and these lines
     */
    public record EditableSplit(
            String partner,
            String trackId,
            RightType rightType,
            @Nullable String title,
            List<Share> lines,
            @Nullable YearMonth baseMonth,
            String version,
            @Nullable Edit edit) {}

    /**
     * What a job does about an edit. No lines stand for no split.
     *
     * @param edit the job that made it
     * @param outcome an {@link EditEvent.Outcome}, or {@code CONFLICT} until an approver has chosen
     */
    public record JobEdit(
            String partner,
            String trackId,
            RightType rightType,
            @Nullable String title,
            long edit,
            String outcome,
            List<Share> overridden,
            List<Share> edited,
            List<Share> sent,
            String message) {
        public boolean waits() {
            return outcome.equals(CONFLICT);
        }
    }

    private static final String CONFLICT = "CONFLICT";

    private final EditRepository events;
    private final EditFinder finder;
    private final PartnerRepository partners;
    private final EditLauncher launcher;
    private final JobRepository jobs;

    EditReport(
            EditRepository events,
            EditFinder finder,
            PartnerRepository partners,
            EditLauncher launcher,
            JobRepository jobs) {
        this.events = events;
        this.finder = finder;
        this.partners = partners;
        this.launcher = launcher;
        this.jobs = jobs;
    }

    /** The oldest first. */
    public List<Edit> standing(YearMonth month) {
        List<Edit> all = new ArrayList<>();
        // No file can meet the edits of a partner that was removed.
        Set<String> codes =
                partners.directory().all().stream().map(Partner::code).collect(Collectors.toSet());
        for (CatalogKey catalog : finder.catalogs().stream()
                .filter(each -> codes.contains(each.partner()))
                .toList()) {
            Map<String, StandingEdit> edits = finder.in(month, catalog);
            edits.values().removeIf(StandingEdit::ended);
            if (!edits.isEmpty()) {
                Map<String, Split> stored =
                        finder.splits(finder.startOfEdit(month, catalog), catalog, edits.keySet(), month);
                edits.forEach((track, edit) -> all.add(shown(edit, stored.get(track))));
            }
        }
        all.sort(Comparator.comparingLong(Edit::job));
        return all;
    }

    public EditableSplit split(YearMonth month, EditLauncher.SplitName name) {
        EditLauncher.Current current = launcher.find(month, name);
        Split split = current.split();
        StandingEdit edit = current.edit();
        YearMonth readFrom = current.readFrom().month();
        return new EditableSplit(
                current.catalog().partner(),
                current.trackId(),
                current.catalog().right(),
                split == null ? null : split.title(),
                Share.of(SplitVersions.lines(split)),
                readFrom.equals(month) ? null : readFrom,
                SplitVersions.version(split),
                edit == null || edit.ended() ? null : shown(edit, split));
    }

    /** Those that need a choice come first. A job that came to nothing did nothing about any. */
    List<JobEdit> of(Job job) {
        if (job.status() == JobStatus.ABANDONED || job.status() == JobStatus.REJECTED) {
            return List.of();
        }
        return events.of(job.id()).stream()
                .sorted(Comparator.comparing(event -> !event.conflicts()))
                .map(event -> shown(event, event.conflicts() && job.approvedBy() == null))
                .toList();
    }

    private static JobEdit shown(EditEvent event, boolean waits) {
        return new JobEdit(
                event.catalog().partner(),
                event.trackId(),
                event.catalog().right(),
                event.edited().title(),
                event.edit(),
                waits ? CONFLICT : event.outcome().name(),
                Share.of(SplitVersions.lines(event.overridden())),
                Share.of(event.edited().lines()),
                Share.of(SplitVersions.lines(event.sent())),
                event.message(waits));
    }

    private Edit shown(StandingEdit edit, @Nullable Split stored) {
        Job job = jobs.get(edit.job());
        Instant at = Objects.requireNonNull(job.finishedAt());
        Split edited = SplitVersions.titledAs(stored, edit.edited());
        return new Edit(
                job.id(),
                job.month(),
                edited.partner(),
                edited.trackId(),
                edited.right(),
                edited.title(),
                job.request().note(),
                job.submittedBy(),
                at,
                Duration.between(at, Instant.now()).toDays(),
                Share.of(edited.lines()),
                Share.of(SplitVersions.lines(edit.overridden())),
                SplitVersions.sameLines(stored, edited));
    }
}
