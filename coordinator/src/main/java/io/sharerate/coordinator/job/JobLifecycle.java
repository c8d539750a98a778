package io.sharerate.coordinator.job;

import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.PinRepository;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.Step;
import io.sharerate.service.LogContext;
import java.time.YearMonth;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Starts and ends a job's executions, and hands each month to one job at a time. */
@Component
public class JobLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(JobLifecycle.class);

    private final TransactionTemplate transaction;
    private final OpenTransactions open;
    private final MonthRepository months;
    private final JobRepository jobs;
    private final ExecutionRepository executions;
    private final PinRepository pins;
    private final ApplicationEventPublisher events;
    private final PlannerCall plannerCall;

    JobLifecycle(
            TransactionTemplate transaction,
            OpenTransactions open,
            MonthRepository months,
            JobRepository jobs,
            ExecutionRepository executions,
            PinRepository pins,
            ApplicationEventPublisher events,
            PlannerCall plannerCall) {
        this.transaction = transaction;
        this.open = open;
        this.months = months;
        this.jobs = jobs;
        this.executions = executions;
        this.pins = pins;
        this.events = events;
        this.plannerCall = plannerCall;
    }

    /** Runs a move in a transaction that holds the job's month and then the job, and sees both as they now are. */
    public <T> T locked(long jobId, BiFunction<MonthRepository.Locked, Job, T> move) {
        YearMonth month = jobs.get(jobId).month();
        return LogContext.getForJob(
                jobId,
                () -> open.track(
                        jobId, () -> transaction.execute(status -> move.apply(months.lock(month), jobs.lock(jobId)))));
    }

    /**
     * Gives the month to the first job of its queue, if it is free. A purge starts without it: it touches only revisions that
     * are neither the head nor pinned.
     */
    public void startNext(YearMonth month) {
        boolean free = months.lock(month).activeJobId() == null;
        jobs.queuedPurges(month).forEach(id -> run(jobs.lock(id)));
        if (free) {
            jobs.queue(month).stream().findFirst().ifPresent(id -> {
                months.setActiveJob(month, id);
                run(jobs.lock(id));
            });
        }
    }

    /** Opens an execution of a job that holds its month, or of a purge. */
    public void run(Job job) {
        jobs.setStatus(job, JobStatus.RUNNING, null);
        executions.open(job);
        if (job.phase() == Phase.VALIDATING) {
            plannerCall.send(job.id());
        }
    }

    /** A step exists only once it has started. */
    public void beginValidation(Job job) {
        executions.count(job, Step.VALIDATE, StepCounts.NONE);
    }

    /** Ends the job's execution. A failed or stopped job keeps its month; any other lets the next one start. */
    public void settle(Job job, JobStatus status, @Nullable String failure) {
        jobs.setStatus(job, status, failure);
        executions.close(job, status, failure);
        if (status.isFinished()) {
            pins.release(job.id());
        }
        Job settled = jobs.get(job.id());
        events.publishEvent(new JobSettled(settled));
        LOG.info("The job is {}{}", status, failure == null ? "" : ": " + failure);
        if (!settled.isHalted() && Objects.equals(months.lock(job.month()).activeJobId(), job.id())) {
            months.setActiveJob(job.month(), null);
            startNext(job.month());
        }
    }
}
