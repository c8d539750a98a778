package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.coordinator.audit.AuditLog;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobOptions;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.job.Source;
import io.sharerate.coordinator.month.Months;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.model.JobKind;
import io.sharerate.service.Json;
import io.sharerate.sheet.text.Text;
import java.time.YearMonth;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Takes in the jobs whose wanted splits are already stored. Each call makes a new job. */
@Component
@Transactional
public class Submissions {
    private final Months months;
    private final Jobs jobs;
    private final Lifecycle lifecycle;
    private final LaterChanges laterChanges;
    private final Partners partners;
    private final AuditLog audit;

    Submissions(
            Months months,
            Jobs jobs,
            Lifecycle lifecycle,
            LaterChanges laterChanges,
            Partners partners,
            AuditLog audit) {
        this.months = months;
        this.jobs = jobs;
        this.lifecycle = lifecycle;
        this.laterChanges = laterChanges;
        this.partners = partners;
        this.audit = audit;
    }

    public Job restore(YearMonth month, int revision, @Nullable String partner, JobOptions options, String actor) {
        months.lock(month).requireOpen();
        months.requireKept(month, revision);
        return queue(
                month, JobKind.RESTORE, options.with(Source.stored(code(partner), revision, null)), null, 1, actor);
    }

    public Job undo(long jobId, JobOptions options, String actor) {
        Job job = jobs.get(jobId);
        if (!job.madeRevision()) {
            throw Refusal.conflict("wrong-state", "Job " + jobId + " has published no change to undo.")
                    .with("job", jobId);
        }
        int revision = Objects.requireNonNull(job.revision());
        months.lock(job.month()).requireOpen();
        laterChanges.requireUndoable(job.month(), revision);
        return queue(job.month(), JobKind.UNDO, options.with(Source.stored(null, revision, null)), null, 1, actor);
    }

    /** With no {@code from}, each partner comes from its own latest month. */
    public Job carryForward(
            YearMonth month, @Nullable YearMonth from, @Nullable String partner, JobOptions options, String actor) {
        if (month.equals(from)) {
            throw Refusal.badRequest("from must be another month than " + month + ".");
        }
        months.lock(month).requireOpen();
        if (from != null && months.head(from) == 0) {
            throw Refusal.notFound(from + " has no rates to carry forward.");
        }
        return queue(
                month, JobKind.CARRY_FORWARD, options.with(Source.stored(code(partner), null, from)), null, 1, actor);
    }

    public Job refresh(YearMonth month, JobOptions options, String actor) {
        months.lock(month).requireOpen();
        return queue(month, JobKind.REFRESH, options.with(Source.stored(null, null, null)), null, 1, actor);
    }

    public Job delete(YearMonth month, @Nullable String partner, JobOptions options, String actor) {
        months.lock(month).requireOpen();
        return queue(month, JobKind.DELETE, options.with(Source.stored(code(partner), null, null)), null, 1, actor);
    }

    /** A purge changes no rates, so a closed month takes it too. */
    public Job purge(YearMonth month, String actor) {
        months.lock(month);
        return queue(month, JobKind.PURGE, JobOptions.DEFAULT.with(Source.stored(null, null, null)), null, 1, actor);
    }

    /** The caller holds the month's lock. */
    Job queue(YearMonth month, JobKind kind, JobRequest request, @Nullable String identity, int runId, String actor) {
        long id = jobs.insert(month, kind, request, identity, runId, actor);
        audit.record(actor, "job.submit", "job " + id, kind + " " + month + " " + Json.write(request));
        lifecycle.startNext(month);
        return jobs.get(id);
    }

    private @Nullable String code(@Nullable String spelling) {
        // A script's unset variable must not widen a job from one partner to all.
        if (spelling != null && Text.clean(spelling).isEmpty()) {
            throw Refusal.badRequest("partner is empty. Leave it out to mean every partner.");
        }
        return partners.codeOf(spelling);
    }
}
