package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.Executions;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.month.Months;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Moves a job with a sealed plan through its phases. It goes by the chunks' rows, and never counts messages. */
@Component
public class Saga {
    private final Lifecycle lifecycle;
    private final Jobs jobs;
    private final Executions executions;
    private final Chunks chunks;
    private final Dispatcher dispatcher;
    private final Publication publication;
    private final Partners partners;

    Saga(
            Lifecycle lifecycle,
            Jobs jobs,
            Executions executions,
            Chunks chunks,
            Dispatcher dispatcher,
            Publication publication,
            Partners partners) {
        this.lifecycle = lifecycle;
        this.jobs = jobs;
        this.executions = executions;
        this.chunks = chunks;
        this.dispatcher = dispatcher;
        this.publication = publication;
        this.partners = partners;
    }

    /** Takes the job as far as it can go now. Safe to call at any time, from any coordinator. */
    public void advance(long jobId) {
        boolean moved = true;
        while (moved) {
            moved = lifecycle.locked(jobId, (month, job) -> move(month, job, true));
        }
    }

    /** The same without reading the finished chunks, unless the step ends. Its counts are left to the sweep. */
    void advanceQuickly(long jobId) {
        if (lifecycle.locked(jobId, (month, job) -> move(month, job, false))) {
            advance(jobId);
        }
    }

    /** Ends the execution once no worker is at any of the job's chunks, and none will start on one. */
    void halt(Job job, JobStatus status, @Nullable String failure) {
        recall(job);
        lifecycle.settle(job, status, failure);
    }

    /** Ends a job that has written nothing, and has any other undone. */
    void abandon(Job job) {
        recall(job);
        if (job.phase() == Phase.VALIDATING || chunks.cancelAndPlanUndo(job) == 0) {
            abandoned(job);
            return;
        }
        jobs.setPhase(job.id(), Phase.UNDOING);
        if (job.isHalted()) {
            lifecycle.run(job);
        } else {
            executions.close(job, JobStatus.STOPPED, null);
            executions.open(job);
        }
    }

    private void recall(Job job) {
        chunks.recallAll(job.id());
        if (job.isWorking() && job.phase() != Phase.DELETED) {
            count(job);
        }
    }

    /** Frees the month of a job that has nothing left in storage. */
    private void abandoned(Job job) {
        partners.forget(job.id());
        lifecycle.settle(job, JobStatus.ABANDONED, null);
    }

    /** Returns whether the job entered a phase that needs a move of its own. */
    private boolean move(Months.Locked month, Job job, boolean counting) {
        if (!job.isWorking()) {
            return false;
        }
        if (month.closed() && job.headsForChange()) {
            halt(
                    job,
                    JobStatus.FAILED,
                    job.month() + " was closed meanwhile. Restart the job once it is reopened, or abandon it.");
            return false;
        }
        if (job.phase() == Phase.DELETED) {
            jobs.setPhase(job.id(), Phase.REGISTERING);
            return move(month, jobs.get(job.id()), true);
        }
        List<ChunkState> open = chunks.open(job.id(), step(job));
        long quietMillis = counting || open.isEmpty() ? count(job).quietMillis() : 0;
        if (open.isEmpty()) {
            return finishStep(job);
        }
        if (!dispatcher.dispatch(job, open, quietMillis)) {
            halt(job, JobStatus.FAILED, chunks.describeDeath(job.id()));
        }
        return false;
    }

    private boolean finishStep(Job job) {
        if (job.phase() == Phase.REGISTERING) {
            JobContext done = chunks.done(job);
            if (!done.equals(job.context())) {
                halt(
                        job,
                        JobStatus.FAILED,
                        "The finished chunks add up to " + done + ", but the plan says " + job.context());
                return false;
            }
        }
        executions.endStep(job, JobStatus.COMPLETED);
        switch (job.phase()) {
            case DELETING -> jobs.setPhase(job.id(), Phase.DELETED);
            case REGISTERING -> {
                publication.publish(job);
                lifecycle.settle(job, JobStatus.COMPLETED, null);
            }
            default -> abandoned(job);
        }
        return job.phase() == Phase.DELETING;
    }

    /** Records how far the job's step has come. */
    private Chunks.Progress count(Job job) {
        Chunks.Progress progress = chunks.progress(job, step(job));
        executions.count(job, step(job), progress.counts());
        return progress;
    }

    private static Step step(Job job) {
        return switch (job.phase()) {
            case DELETING -> Step.DELETE;
            case REGISTERING -> Step.REGISTER;
            case UNDOING -> Step.UNDO;
            default -> throw new IllegalStateException(job.phase() + " has no chunks");
        };
    }
}
