package io.sharerate.coordinator.web.console.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.job.Execution;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Step;
import io.sharerate.model.api.JobResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PaceTest {
    private static final Instant START = Instant.parse("2026-03-01T00:00:00Z");
    private static final JobResponse.Progress HALF = new JobResponse.Progress(10, 5, 8_000, 4_000);

    @Test
    void theRateIsThatOfTheWorkersInTheLatestExecution() {
        var earlier = execution(step(Step.DELETE, 0, 500, 1_000));
        var latest = execution(
                step(Step.VALIDATE, 500, 560, 99_000),
                step(Step.DELETE, 560, 561, 1_000),
                step(Step.REGISTER, 561, null, 2_000));

        assertThat(Pace.of(List.of(earlier, latest), HALF, START.plusSeconds(563)))
                .isEqualTo(new Pace(1_000, Duration.ofSeconds(4)));
    }

    @Test
    void thereIsNoRateUntilSomethingIsWritten() {
        assertThat(Pace.of(List.of(execution(step(Step.DELETE, 0, null, 0))), HALF, START.plusSeconds(5)))
                .isNull();
    }

    private static Execution execution(JobResponse.StepRun... steps) {
        return new Execution(1, JobStatus.RUNNING, START, null, null, null, List.of(steps));
    }

    private static JobResponse.StepRun step(Step step, int from, Integer to, long rows) {
        return new JobResponse.StepRun(
                step.label(),
                JobStatus.RUNNING,
                START.plusSeconds(from),
                to == null ? null : START.plusSeconds(to),
                rows,
                rows,
                0,
                0,
                0,
                0,
                Map.of());
    }
}
