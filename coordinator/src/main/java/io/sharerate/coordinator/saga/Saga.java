package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.ChunkRepository;
import io.sharerate.coordinator.job.ChunkState;
import io.sharerate.coordinator.job.ExecutionRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.JobEvent;
import io.sharerate.coordinator.job.JobLifecycle;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.job.StepRetries;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.OutboxMessage;
import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.store.KeyStatistics;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.message.Published;
import io.sharerate.service.Failures;
import io.sharerate.service.LogContext;
import io.sharerate.service.Sql;
import io.sharerate.service.Topics;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Moves a job with a sealed plan through its phases. It goes by the chunks' rows, and never counts messages. */
@Component
public class Saga {
    private static final Logger LOG = LoggerFactory.getLogger(Saga.class);

    private final MonthRepository months;
    private final RevisionRepository revisions;
    private final KeyStatistics statistics;
    private final Outbox outbox;
    private final Topics topics;
    private final JobLifecycle lifecycle;
    private final StepRetries retries;
    private final JobRepository jobs;
    private final ExecutionRepository executions;
    private final ChunkRepository chunks;
    private final Dispatcher dispatcher;

    Saga(
            MonthRepository months,
            RevisionRepository revisions,
            KeyStatistics statistics,
            Outbox outbox,
            Topics topics,
            JobLifecycle lifecycle,
            StepRetries retries,
            JobRepository jobs,
            ExecutionRepository executions,
            ChunkRepository chunks,
            Dispatcher dispatcher) {
        this.months = months;
        this.revisions = revisions;
        this.statistics = statistics;
        this.outbox = outbox;
        this.topics = topics;
        this.lifecycle = lifecycle;
        this.retries = retries;
        this.jobs = jobs;
        this.executions = executions;
        this.chunks = chunks;
        this.dispatcher = dispatcher;
    }

    /** Takes the job as far as it can go now. Safe to call at any time, from any coordinator. */
    public void advance(long jobId) {
        boolean moved = true;
        while (moved) {
            moved = attempt(jobId, true);
        }
    }

    /** The same without reading the finished chunks, unless the step ends. Its counts are left to the sweep. */
    void advanceWithoutCounting(long jobId) {
        if (attempt(jobId, false)) {
            advance(jobId);
        }
    }

    /** Has a running job back off after an attempt that threw, and fails it once it is out of attempts. */
    public void attemptFailed(long jobId, Throwable thrown) {
        Job tried = jobs.get(jobId);
        FailureReason failure = FailureReason.technical(thrown);
        int failures = retries.failed(tried, failure);
        LogContext.forJob(
                jobId,
                () -> LOG.warn(
                        "Attempt {} failed: {}", failures, failure.technicalDetail(), failures == 1 ? thrown : null));
        if (!retries.isExhausted(failures)) {
            return;
        }
        try {
            ifStillRunning(tried, job -> halt(job, JobEvent.FAIL, failure));
        } catch (RuntimeException e) {
            // What fails may be the step's counts or the webhook's notice, so the job ends without them.
            ifStillRunning(tried, job -> {
                chunks.recallAll(jobId);
                lifecycle.apply(job, JobEvent.FAIL_WITHOUT_NOTICE, failure);
            });
        }
        retries.forget(jobId);
    }

    /** Ends the execution once no worker is at any of the job's chunks, and none will start on one. */
    void halt(Job job, JobEvent event, @Nullable FailureReason failure) {
        recall(job);
        lifecycle.apply(job, event, failure);
    }

    /** Ends a job that has written nothing, and has any other undone. */
    void abandon(Job job) {
        recall(job);
        boolean wrote = job.phase() != Phase.VALIDATING && chunks.cancelAndPlanUndo(job) > 0;
        lifecycle.apply(job, wrote ? JobEvent.START_UNDOING : JobEvent.ABANDON);
    }

    /** One move, in a transaction. Throws only if it had to wait for the database, which is no attempt. */
    private boolean attempt(long jobId, boolean counting) {
        if (!retries.isDue(jobId)) {
            return false;
        }
        try {
            boolean moved = lifecycle.locked(jobId, (month, job) -> move(month, job, counting));
            retries.forget(jobId);
            return moved;
        } catch (RuntimeException | Error e) {
            if (Failures.isWaiting(e)) {
                throw e;
            }
            attemptFailed(jobId, e);
            return false;
        }
    }

    private void ifStillRunning(Job tried, Consumer<Job> move) {
        lifecycle.locked(tried.id(), (month, job) -> {
            if (job.status() == JobStatus.RUNNING && job.execution() == tried.execution()) {
                move.accept(job);
            }
            return job;
        });
    }

    private void recall(Job job) {
        chunks.recallAll(job.id());
        if (job.isWorking() && job.phase().runsChunks()) {
            count(job);
        }
    }

    /** Returns whether the job has just reached DELETED, from which it moves on in another transaction. */
    private boolean move(MonthRepository.Locked month, Job job, boolean counting) {
        if (!job.isWorking()) {
            return false;
        }
        if (month.closed() && job.headsForChange()) {
            halt(
                    job,
                    JobEvent.FAIL,
                    FailureReason.of(FailureCode.CLOSED_MEANWHILE, job.month().toString()));
            return false;
        }
        if (job.phase() == Phase.DELETED) {
            lifecycle.apply(job, JobEvent.START_REGISTERING);
            return move(month, jobs.get(job.id()), true);
        }
        List<ChunkState> open = chunks.open(job.id(), job.phase().step());
        long quietMillis = counting || open.isEmpty() ? count(job).quietMillis() : 0;
        if (open.isEmpty()) {
            boolean deleted = finishStep(job);
            // Where either step is empty, a commit between the two would only cost time.
            return deleted && (hasBothSteps(job) || move(month, jobs.get(job.id()), true));
        }
        if (!dispatcher.dispatch(job, open, quietMillis)) {
            halt(job, JobEvent.FAIL, chunks.describeDead(job));
        }
        return false;
    }

    private static boolean hasBothSteps(Job job) {
        return job.context().splitsToDelete() > 0 && job.context().splitsToRegister() > 0;
    }

    private boolean finishStep(Job job) {
        if (job.phase() == Phase.REGISTERING) {
            JobContext done = chunks.done(job);
            if (!done.equals(job.context())) {
                halt(
                        job,
                        JobEvent.FAIL,
                        FailureReason.of(
                                FailureCode.COUNTS_DIFFER,
                                done.toString(),
                                job.context().toString()));
                return false;
            }
        }
        lifecycle.apply(job, JobEvent.FINISH_STEP);
        if (job.phase() == Phase.REGISTERING) {
            publish(job);
        }
        return job.phase() == Phase.DELETING;
    }

    /** Makes the finished draft the month's head, in the transaction that completes its job. */
    private void publish(Job job) {
        int revision = months.head(job.month());
        SplitCounts n = job.written();
        if (n.changesRates()) {
            statistics.refresh();
            revision++;
            Sql.expect(job.context().draftRevision(), revision, "as the next revision");
            String month = job.month().toString();
            revisions.publish(job.month(), revision, job.id());
            var event = new Published(1, month, revision, job.id(), n.added(), n.changed(), n.removed(), n.unchanged());
            outbox.add(List.of(OutboxMessage.of(topics.published(), month, event)));
        }
        jobs.setRevision(job.id(), revision);
        lifecycle.apply(jobs.get(job.id()), JobEvent.PUBLISH);
    }

    /** Records how far the job's step has come. */
    private ChunkRepository.Progress count(Job job) {
        ChunkRepository.Progress progress = chunks.progress(job, job.phase().step());
        executions.count(job, job.phase().step(), progress.counts());
        return progress;
    }
}
