package io.sharerate.coordinator.job;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.coordinator.job.JobStateMachine.Effect;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.OutboxMessage;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.JobStatus;
import io.sharerate.model.message.JobMessage;
import io.sharerate.service.AfterCommit;
import io.sharerate.service.LogContext;
import io.sharerate.service.Topics;
import io.sharerate.sheet.Report;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Carries out the transitions of {@link JobStateMachine}, and hands each month to one job at a time. */
@Component
public class JobLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(JobLifecycle.class);

    private record OpenTransaction(long jobId, Instant since) {}

    private final CatalogHistoryRepository histories;
    private final TransactionTemplate transaction;
    private final MonthRepository months;
    private final JobRepository jobs;
    private final ExecutionRepository executions;
    private final ChunkRepository chunks;
    private final HeldPlanRepository heldPlans;
    private final CatalogChangeRepository changes;
    private final PartnerRepository partners;
    private final LayoutSaver layouts;
    private final Outbox outbox;
    private final Topics topics;
    private final PlannerTrigger planner;
    private final ApplicationEventPublisher events;
    private final String consoleUrl;
    private final Map<Object, OpenTransaction> open = new ConcurrentHashMap<>();

    JobLifecycle(
            CatalogHistoryRepository histories,
            TransactionTemplate transaction,
            MonthRepository months,
            JobRepository jobs,
            ExecutionRepository executions,
            ChunkRepository chunks,
            HeldPlanRepository heldPlans,
            CatalogChangeRepository changes,
            PartnerRepository partners,
            LayoutSaver layouts,
            Outbox outbox,
            Topics topics,
            @Lazy PlannerTrigger planner,
            ApplicationEventPublisher events,
            CoordinatorProperties properties) {
        this.histories = histories;
        this.transaction = transaction;
        this.months = months;
        this.jobs = jobs;
        this.executions = executions;
        this.chunks = chunks;
        this.heldPlans = heldPlans;
        this.changes = changes;
        this.partners = partners;
        this.layouts = layouts;
        this.outbox = outbox;
        this.topics = topics;
        this.planner = planner;
        this.events = events;
        this.consoleUrl = properties.consoleUrl();
    }

    /** Runs work in a transaction that locks the job's month and then the job, and sees both as they now are. */
    public <T> T locked(long jobId, BiFunction<MonthRepository.Locked, Job, T> work) {
        YearMonth month = jobs.get(jobId).month();
        Object token = new Object();
        open.put(token, new OpenTransaction(jobId, Instant.now()));
        try {
            return LogContext.getForJob(
                    jobId, () -> transaction.execute(status -> work.apply(months.lock(month), jobs.lock(jobId))));
        } finally {
            open.remove(token);
        }
    }

    /** Tells of a wait for a lock on this coordinator. MySQL shows its lock waits only to an administrator. */
    public boolean hasTransactionOlderThan(Duration age, long jobId) {
        Instant before = Instant.now().minus(age);
        return open.values().stream()
                .anyMatch(each -> each.jobId() == jobId && each.since().isBefore(before));
    }

    public void apply(Job job, JobEvent event) {
        apply(job, event, null);
    }

    /** The only way that a job's status or phase changes. The caller holds the locks of the month and the job. */
    public void apply(Job job, JobEvent event, @Nullable FailureReason failure) {
        JobStateMachine.Transition next = JobStateMachine.next(job, event);
        if (next.status() != job.status()) {
            jobs.setStatus(job, next.status(), failure);
        }
        if (next.phase() != job.phase()) {
            jobs.setPhase(job.id(), next.phase());
        }
        Job moved = jobs.get(job.id());
        next.effects().forEach(effect -> carryOut(effect, moved));
        if (!moved.status().isMoving()) {
            events.publishEvent(new JobSettled(moved));
            LOG.info("The job is {}{}", moved.status(), failure == null ? "" : ": " + Wording.API.say(failure));
        }
    }

    private void carryOut(Effect effect, Job job) {
        switch (effect) {
            case COMPLETE_STEP -> executions.endStep(job, JobStatus.COMPLETED);
            case END_LEASE -> jobs.endLease(job.id());
            case FORGET_PARTNERS -> partners.forget(job.id());
            case CLOSE_EXECUTION -> executions.close(job);
            case OPEN_EXECUTION -> executions.open(job);
            case CALL_PLANNER -> callPlanner(job.id());
            case RELEASE_PINS -> months.unpin(job.id());
            case DISCARD_PLAN -> discardPlan(job.id());
            case DISCARD_HOLD -> {
                heldPlans.delete(job.id());
                chunks.deletePreview(job.id());
            }
            case DISCARD_SOURCES -> histories.deleteSources(job.id());
            case DISCARD_PAYLOADS -> chunks.deletePayloads(job.id());
            case SAVE_LAYOUT -> layouts.save(job, job.submittedBy());
            case NOTIFY -> outbox.addNotice(job.id(), () -> notice(job));
            case RELEASE_MONTH -> releaseMonth(job);
            case START_NEXT -> startNext(job.month());
        }
    }

    /**
     * Gives the month to the first job of its queue, if it is free. A check starts without it, as does a purge, which
     * touches only revisions that are neither the head nor pinned. A job that starts without a plan goes on in {@link #callPlanner}.
     */
    public void startNext(YearMonth month) {
        boolean free = months.lock(month).activeJobId() == null;
        jobs.queued(month, true).forEach(id -> apply(jobs.lock(id), JobEvent.START));
        if (free) {
            jobs.queue(month).stream().findFirst().ifPresent(id -> {
                months.setActiveJob(month, id);
                apply(jobs.lock(id), JobEvent.START);
            });
        }
    }

    /** Removes what a planner wrote for a plan that is not sealed. */
    public void discardPlan(long jobId) {
        heldPlans.delete(jobId);
        chunks.deleteAll(jobId);
        changes.delete(jobId);
    }

    private void releaseMonth(Job job) {
        if (Objects.equals(months.lock(job.month()).activeJobId(), job.id())) {
            months.setActiveJob(job.month(), null);
            startNext(job.month());
        }
    }

    /** Any coordinator may plan the job. This one tries first, because the file is likely still on its disk. */
    private void callPlanner(long jobId) {
        outbox.add(List.of(OutboxMessage.of(topics.jobs(), Long.toString(jobId), JobMessage.of(jobId))));
        AfterCommit.run(planner::wake);
    }

    private JobNotice notice(Job job) {
        List<Hold> holds = job.status() == JobStatus.AWAITING_APPROVAL ? jobs.holds(job.id()) : List.of();
        Report report = holds.stream().anyMatch(Hold::concernsLayout) ? jobs.report(job.id()) : Report.EMPTY;
        return JobNotice.of(job, holds, report, consoleUrl);
    }
}
