package io.sharerate.coordinator.web.console.page;

import io.sharerate.coordinator.job.Execution;
import io.sharerate.model.Step;
import io.sharerate.model.api.JobResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How fast a job's workers write in its latest execution, and how long the rest would take at that rate. */
public record Pace(long rowsPerSecond, Duration left) {
    /** Null until a chunk is done. */
    public static @Nullable Pace of(List<Execution> executions, JobResponse.Progress progress, Instant now) {
        if (executions.isEmpty()) {
            return null;
        }
        long rows = 0;
        long millis = 0;
        for (JobResponse.StepRun step : executions.get(executions.size() - 1).steps()) {
            if (!step.name().equals(Step.VALIDATE.label())) {
                rows += step.writes();
                millis += Duration.between(step.startedAt(), Objects.requireNonNullElse(step.endedAt(), now))
                        .toMillis();
            }
        }
        if (rows == 0 || millis <= 0) {
            return null;
        }
        return new Pace(
                rows * 1000 / millis, Duration.ofMillis((progress.rows() - progress.rowsDone()) * millis / rows));
    }
}
