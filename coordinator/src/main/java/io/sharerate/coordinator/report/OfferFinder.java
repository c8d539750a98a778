package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.intake.CheckSender;
import io.sharerate.coordinator.intake.LaterChanges;
import io.sharerate.coordinator.intake.RemovedPartners;
import io.sharerate.coordinator.job.Approval;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobOffers;
import io.sharerate.coordinator.job.JobOffers.Offer;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.saga.JobOperator;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Looks up what {@link JobOffers} goes by, for the request's caller. */
@Component
class OfferFinder {
    private final MonthRepository months;
    private final RevisionRepository revisions;
    private final SettingsRepository settings;
    private final PreviewReport previews;
    private final LaterChanges laterChanges;
    private final RemovedPartners removedPartners;
    private final CheckSender checks;
    private final JobOperator operator;

    OfferFinder(
            MonthRepository months,
            RevisionRepository revisions,
            SettingsRepository settings,
            PreviewReport previews,
            LaterChanges laterChanges,
            RemovedPartners removedPartners,
            CheckSender checks,
            JobOperator operator) {
        this.months = months;
        this.revisions = revisions;
        this.settings = settings;
        this.previews = previews;
        this.laterChanges = laterChanges;
        this.removedPartners = removedPartners;
        this.checks = checks;
        this.operator = operator;
    }

    JobOffers of(
            Job job, List<JobResponse.File> files, boolean hasDeadChunks, List<YearMonth> outdated, boolean thorough) {
        Optional<Caller> caller = Visibility.caller();
        return JobOffers.of(
                job,
                new JobOffers.Circumstances(
                        caller.map(Caller::role).orElse(Role.ADMIN),
                        job.status() == JobStatus.AWAITING_APPROVAL
                                && caller.isPresent()
                                && Approval.needsSomeoneElse(
                                        job, caller.get().name(), settings.get().separateApprover()),
                        // A moving job is asked for every second, and can only be stopped or abandoned.
                        !job.status().isMoving() && months.isClosed(job.month()),
                        job.madeRevision() ? revisions.kept(job.month()) : Set.of(),
                        files.stream()
                                .filter(file -> !file.kept())
                                .map(JobResponse.File::name)
                                .toList(),
                        previews.isPurged(job),
                        hasDeadChunks,
                        outdated,
                        outdated.stream().allMatch(months::isClosed),
                        offer -> thorough ? RefusedException.thrownBy(() -> require(offer, job)) : Optional.empty()));
    }

    /** Asks those who would refuse it. */
    private void require(Offer offer, Job job) {
        switch (offer) {
            case UNDO -> {
                int revision = Objects.requireNonNull(job.revision());
                laterChanges.requireSeeminglyUndoable(job.month(), revision);
                removedPartners.requireUndoable(job.month(), revision);
            }
            case SEND -> checks.requireSendable(job);
            case REPLAY -> operator.requireReplayable(job.id());
            default -> {}
        }
    }
}
