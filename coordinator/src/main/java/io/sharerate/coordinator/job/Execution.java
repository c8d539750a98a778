package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse.StepRun;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attempt at a job. */
public record Execution(
        int n,
        JobStatus status,
        Instant startedAt,
        @Nullable Instant endedAt,
        @Nullable String exitCode,
        @Nullable FailureReason failure,
        List<StepRun> steps) {

    /** The exit code of one that completed and changed nothing. Any other's is its status. */
    static final String NOOP = "NOOP";

    public boolean changedNothing() {
        return NOOP.equals(exitCode);
    }

    public Execution withoutFailure() {
        return new Execution(n, status, startedAt, endedAt, exitCode, null, steps);
    }
}
