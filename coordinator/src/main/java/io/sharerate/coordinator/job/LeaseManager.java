package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.Step;
import io.sharerate.service.Instance;
import io.sharerate.service.RetryPolicy;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Gives each job one planner at a time, and shuts out any other. */
@Component
public class LeaseManager {
    private static final int SECONDS = 8;
    private static final String FREE =
            "status = 'RUNNING' AND phase = 'VALIDATING' AND (lease_until IS NULL OR lease_until < NOW(3))";

    /** A job that needs a planner, and the size of its files. */
    public record Free(long jobId, YearMonth month, boolean purge, boolean check, long bytes) {}

    private final ExecutionRepository executions;
    private final MonthRepository months;
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final JobLifecycle lifecycle;
    private final JobRepository jobs;
    private final HeldPlanRepository heldPlans;
    private final Instance instance;
    private final RetryPolicy attempts;

    LeaseManager(
            ExecutionRepository executions,
            MonthRepository months,
            JdbcClient jdbc,
            TransactionTemplate transaction,
            JobLifecycle lifecycle,
            JobRepository jobs,
            HeldPlanRepository heldPlans,
            Instance instance,
            RetryPolicy attempts) {
        this.executions = executions;
        this.months = months;
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.lifecycle = lifecycle;
        this.jobs = jobs;
        this.heldPlans = heldPlans;
        this.instance = instance;
        this.attempts = attempts;
    }

    public List<Free> free() {
        return jdbc.sql("""
                SELECT id, month, kind = 'PURGE', %s, (SELECT SUM(u.size) FROM job_upload j JOIN upload u ON u.id = j.upload_id WHERE j.job_id = job.id)
                FROM job WHERE %s ORDER BY queued_at""".formatted(JobRepository.CHECK, FREE))
                .query((row, n) -> new Free(
                        row.getLong(1),
                        YearMonth.parse(row.getString(2)),
                        row.getBoolean(3),
                        row.getBoolean(4),
                        row.getLong(5)))
                .list();
    }

    /**
     * Counts the attempt before its work, so that a file that kills its coordinator is counted too. A lease that lapsed in
     * this very process only waited for the database, and is the same attempt.
     */
    public Optional<Lease> take(long jobId) {
        return lifecycle.locked(jobId, (month, before) -> {
            int taken = jdbc.sql("""
                    UPDATE job SET attempts = attempts + IF(lease_owner <=> :me, 0, 1), epoch = epoch + 1,
                        lease_owner = :me, lease_until = NOW(3) + INTERVAL :seconds SECOND
                    WHERE id = :job AND %s""".formatted(FREE))
                    .params(Map.of("me", instance.id(), "seconds", SECONDS, "job", jobId))
                    .update();
            if (taken == 0) {
                return Optional.empty();
            }
            Job job = jobs.get(jobId);
            executions.count(job, Step.VALIDATE, StepCounts.NONE);
            // The planner decides whether the plan that a job waited with still stands.
            if (heldPlans.find(jobId).isEmpty()) {
                forgetPlan(jobId);
            }
            if (month.closed() && job.headsForChange()) {
                lifecycle.apply(
                        job,
                        JobEvent.REJECT,
                        FailureReason.of(
                                FailureCode.CLOSED_BEFORE_START, job.month().toString()));
            } else if (attemptsOf(jobId) > attempts.most()) {
                lifecycle.apply(job, JobEvent.FAIL, FailureReason.of(FailureCode.PLANNER_DIED, attempts.most()));
            } else {
                return Optional.of(new Lease(job));
            }
            return Optional.empty();
        });
    }

    /** Returns false if the lease is lost. */
    public boolean renew(Lease lease) {
        return extend(lease, SECONDS * 1_000_000L, "");
    }

    /** Lets another coordinator take the job at once, without counting this attempt. */
    public void giveBack(Lease lease) {
        extend(lease, -1_000, ", epoch = epoch + 1, lease_owner = NULL, attempts = attempts - 1");
    }

    /** Removes what the planner has written so far. */
    public void discardPlan(Lease lease) {
        fenced(lease, () -> lifecycle.discardPlan(lease.job().id()));
    }

    /** Removes the plan that the job waited with. */
    public void startAfresh(Lease lease) {
        fenced(lease, () -> forgetPlan(lease.job().id()));
    }

    /** Has the job planned again after a backoff, or fails it if it is out of attempts. */
    public void failed(Lease lease, FailureReason failure) {
        conclude(lease, job -> {
            lifecycle.discardPlan(job.id());
            int tried = attemptsOf(job.id());
            if (tried >= attempts.most()) {
                lifecycle.apply(job, JobEvent.FAIL, failure);
            } else {
                extend(lease, attempts.microsAfter(tried), ", epoch = epoch + 1, lease_owner = NULL");
            }
        });
    }

    /** Runs a planner's writes in a transaction that no takeover can come before. */
    public void fenced(Lease lease, Runnable writes) {
        transaction.executeWithoutResult(status -> {
            lease.require(jdbc.sql("SELECT epoch FROM job WHERE id = ? FOR UPDATE")
                    .param(lease.job().id())
                    .query(Integer.class)
                    .single());
            writes.run();
        });
    }

    /** Like {@link #fenced}, for writes that also need the month's lock. */
    public void conclude(Lease lease, Consumer<Job> writes) {
        lifecycle.locked(lease.job().id(), (month, job) -> {
            lease.require(job.epoch());
            writes.accept(job);
            return job;
        });
    }

    /** A new planner pins for itself what it reads. */
    private void forgetPlan(long jobId) {
        lifecycle.discardPlan(jobId);
        months.unpin(jobId);
    }

    private boolean extend(Lease lease, long micros, String also) {
        return jdbc.sql("UPDATE job SET lease_until = NOW(3) + INTERVAL ? MICROSECOND" + also
                                + " WHERE id = ? AND epoch = ? AND phase = 'VALIDATING'")
                        .params(micros, lease.job().id(), lease.job().epoch())
                        .update()
                == 1;
    }

    private int attemptsOf(long jobId) {
        return jdbc.sql("SELECT attempts FROM job WHERE id = ?")
                .param(jobId)
                .query(Integer.class)
                .single();
    }
}
