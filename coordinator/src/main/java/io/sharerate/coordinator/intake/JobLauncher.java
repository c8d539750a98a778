package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobLifecycle;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.JobKind;
import io.sharerate.sheet.text.Text;
import java.time.YearMonth;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Submits jobs. Each call makes a new one; uploads, which may be repeats, come through {@link UploadLauncher}. */
@Component
@Transactional
public class JobLauncher {

    private final MonthRepository months;
    private final JobRepository jobs;
    private final JobLifecycle lifecycle;
    private final LaterChanges laterChanges;
    private final RemovedPartners removedPartners;
    private final PartnerRepository partners;
    private final AuditLog audit;

    JobLauncher(
            MonthRepository months,
            JobRepository jobs,
            JobLifecycle lifecycle,
            LaterChanges laterChanges,
            RemovedPartners removedPartners,
            PartnerRepository partners,
            AuditLog audit) {
        this.months = months;
        this.jobs = jobs;
        this.lifecycle = lifecycle;
        this.laterChanges = laterChanges;
        this.removedPartners = removedPartners;
        this.partners = partners;
        this.audit = audit;
    }

    public Job restore(YearMonth month, int revision, @Nullable String partner, JobParameters options, String actor) {
        months.lock(month);
        String only = requireRestorable(month, revision, partner);
        return queue(month, JobKind.RESTORE, options.with(JobSource.stored(only, revision, null)), actor);
    }

    /** Refuses what a restore would refuse, and otherwise answers with the partner's code, or with null for all. */
    public @Nullable String requireRestorable(YearMonth month, int revision, @Nullable String partner) {
        months.requireOpen(month);
        months.requireKept(month, revision);
        String only = code(partner);
        if (only == null) {
            removedPartners.requireRestorable(month, revision);
        }
        return only;
    }

    public Job undo(long jobId, JobParameters options, String actor) {
        Job job = jobs.get(jobId);
        months.lock(job.month());
        int revision = requireUndoable(job);
        return queue(job.month(), JobKind.UNDO, options.with(JobSource.stored(null, revision, null)), actor);
    }

    /** Refuses what an undo of the job would refuse, and otherwise answers with the revision that it made. */
    public int requireUndoable(Job job) {
        if (!job.madeRevision()) {
            throw new RefusedException(ErrorCode.NOTHING_TO_UNDO, job.id()).with("job", job.id());
        }
        int revision = Objects.requireNonNull(job.revision());
        months.requireOpen(job.month());
        laterChanges.requireUndoable(job.month(), revision);
        removedPartners.requireUndoable(job.month(), revision);
        return revision;
    }

    /** With no {@code from}, each partner comes from its own latest month. */
    public Job carryForward(
            YearMonth month, @Nullable YearMonth from, @Nullable String partner, JobParameters options, String actor) {
        if (month.equals(from)) {
            throw new RefusedException(ErrorCode.CARRY_FROM_ITSELF, month);
        }
        months.lock(month).requireOpen();
        if (from != null && months.head(from) == 0) {
            throw new RefusedException(ErrorCode.NOTHING_TO_CARRY, from);
        }
        return queue(month, JobKind.CARRY_FORWARD, options.with(JobSource.stored(code(partner), null, from)), actor);
    }

    public Job refresh(YearMonth month, JobParameters options, String actor) {
        months.lock(month).requireOpen();
        return queue(month, JobKind.REFRESH, options.with(JobSource.stored(null, null, null)), actor);
    }

    public Job delete(YearMonth month, @Nullable String partner, JobParameters options, String actor) {
        months.lock(month).requireOpen();
        return queue(month, JobKind.DELETE, options.with(JobSource.stored(code(partner), null, null)), actor);
    }

    /** A purge changes no rates, so a closed month takes it too. */
    public Job purge(YearMonth month, String actor) {
        months.lock(month);
        return queue(month, JobKind.PURGE, JobParameters.DEFAULT.with(JobSource.stored(null, null, null)), actor);
    }

    private Job queue(YearMonth month, JobKind kind, JobRequest request, String actor) {
        return queue(month, kind, request, null, 1, actor);
    }

    /** Adds a job of any kind, and starts it if its month is free. The caller holds the month's lock. */
    Job queue(YearMonth month, JobKind kind, JobRequest request, @Nullable String identity, int runId, String actor) {
        long id = jobs.insert(month, kind, request, identity, runId, actor);
        audit.record(actor, "job.submit", "job " + id, describe(month, kind, request));
        lifecycle.startNext(month);
        return jobs.get(id);
    }

    /** What the audit log says of a submission. */
    public static AuditDetail describe(YearMonth month, JobKind kind, JobRequest request) {
        JobSource source = request.source();
        return new AuditDetail()
                .with("kind", kind)
                .with("check", request.check())
                .with("month", month)
                .with("fromMonth", source.from())
                .with("partner", source.partner())
                .with("track", source.edit() == null ? null : source.edit().trackId())
                .with("revision", source.revision())
                .with("scope", source.scope())
                .with("review", request.review())
                .with("force", request.force())
                .with("note", request.note())
                .with("settings", source.settings());
    }

    private @Nullable String code(@Nullable String spelling) {
        // A script's unset variable must not widen a job from one partner to all.
        if (spelling != null && Text.clean(spelling).isEmpty()) {
            throw new RefusedException(ErrorCode.EMPTY_PARTNER);
        }
        return partners.codeOf(spelling);
    }
}
