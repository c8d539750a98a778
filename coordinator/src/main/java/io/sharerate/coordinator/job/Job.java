package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobOutcome;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import java.time.Instant;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table {@code job}: one request to change a month.
 *
 * @param execution the number of its latest execution
 * @param revision the month's head when the job completed
 * @param splits what it does as people see it: a catalog that is new to the month is compared with its base
 * @param written what it does to the month's head
 * @param skipped the splits that {@code skipInvalid} left as they were
 * @param withdrawn whether a user of the partner that sent it abandoned it
 * @param fingerprint stands for the change that the job waits with
 */
public record Job(
        long id,
        YearMonth month,
        JobKind kind,
        JobStatus status,
        Phase phase,
        JobRequest request,
        int runId,
        String submittedBy,
        Instant submittedAt,
        @Nullable Instant finishedAt,
        int execution,
        int epoch,
        JobContext context,
        @Nullable Integer revision,
        SplitCounts splits,
        SplitCounts written,
        long skipped,
        boolean withdrawn,
        long errors,
        long warnings,
        @Nullable String fingerprint,
        @Nullable String approvedFingerprint,
        @Nullable String approvedBy,
        @Nullable FailureReason failure) {

    /** Whether its plan is sealed and its chunks are to be worked on. */
    public boolean isWorking() {
        return status == JobStatus.RUNNING && phase != Phase.VALIDATING;
    }

    public boolean isPlanning() {
        return status == JobStatus.RUNNING && phase == Phase.VALIDATING;
    }

    public boolean isHalted() {
        return status == JobStatus.FAILED || status == JobStatus.STOPPED;
    }

    /** Whether it has no draft, and so runs beside the job that holds its month. */
    public boolean skipsQueue() {
        return kind == JobKind.PURGE || request.check();
    }

    /** A check that found errors has none, since its files were never compared. */
    public boolean hasPreview() {
        return status == JobStatus.AWAITING_APPROVAL || (status == JobStatus.CHECKED && failure == null);
    }

    /** Whether it may change rates, so that a closed month must not let it go on. */
    public boolean headsForChange() {
        return !skipsQueue() && phase != Phase.UNDOING;
    }

    public boolean madeRevision() {
        return status == JobStatus.COMPLETED && written.changesRates();
    }

    /** Also a check that found its upload would be. */
    public boolean isRejectedForErrors() {
        return errors > 0 && !hasPreview() && (status == JobStatus.REJECTED || status == JobStatus.CHECKED);
    }

    /** Whether it ended, and its counts never came true. */
    public boolean endedUnapplied() {
        return status.isFinished() && status != JobStatus.COMPLETED;
    }

    /** {@link JobRepository} filters by the same rule. */
    public JobOutcome outcome() {
        if (status != JobStatus.ABANDONED) {
            return JobOutcome.of(status);
        }
        if (withdrawn) {
            return JobOutcome.WITHDRAWN;
        }
        return fingerprint != null && approvedBy == null ? JobOutcome.DECLINED : JobOutcome.ABANDONED;
    }

    /** What to call the status of one of its executions or steps. A wait that ended in giving up is stored as a wait. */
    public JobOutcome outcomeOf(Execution run, JobStatus stored) {
        boolean givenUp = stored == JobStatus.ABANDONED || stored == JobStatus.AWAITING_APPROVAL;
        return status == JobStatus.ABANDONED && givenUp && run.n() == execution ? outcome() : JobOutcome.of(stored);
    }

    public Job withoutFailure() {
        return new Job(
                id,
                month,
                kind,
                status,
                phase,
                request,
                runId,
                submittedBy,
                submittedAt,
                finishedAt,
                execution,
                epoch,
                context,
                revision,
                splits,
                written,
                skipped,
                withdrawn,
                errors,
                warnings,
                fingerprint,
                approvedFingerprint,
                approvedBy,
                null);
    }

    /** Taking a job back can always be tried again, or its month could never be freed. */
    public boolean mayRestart() {
        return request.restartable() || phase == Phase.UNDOING;
    }
}
