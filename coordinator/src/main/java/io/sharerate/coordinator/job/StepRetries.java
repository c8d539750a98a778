package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.service.RetryPolicy;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/**
 * How often in a row this coordinator has failed to move a job. It is kept in memory, since writing to the database may
 * be the very thing that fails. Every coordinator tries every job, so each comes to the same count.
 */
@Component
public class StepRetries {
    /** By then another coordinator has ended the job. */
    private static final Duration FORGET_AFTER = Duration.ofHours(1);

    private record Retry(int execution, int failures, FailureReason failure, Instant due) {}

    private final RetryPolicy policy;
    private final Map<Long, Retry> byJob = new ConcurrentHashMap<>();

    StepRetries(RetryPolicy policy) {
        this.policy = policy;
    }

    /** False during the backoff after a failure. */
    public boolean isDue(long jobId) {
        Retry retry = byJob.get(jobId);
        return retry == null || !retry.due().isAfter(Instant.now());
    }

    /** Returns how many attempts of the job's execution have now failed in a row. */
    public int failed(Job job, FailureReason failure) {
        Instant now = Instant.now();
        byJob.values().removeIf(retry -> retry.due().isBefore(now.minus(FORGET_AFTER)));
        int failures = of(job).map(Retry::failures).orElse(0) + 1;
        byJob.put(
                job.id(),
                new Retry(
                        job.execution(), failures, failure, now.plus(policy.microsAfter(failures), ChronoUnit.MICROS)));
        return failures;
    }

    public boolean isExhausted(int failures) {
        return failures >= policy.most();
    }

    public void forget(long jobId) {
        byJob.remove(jobId);
    }

    public Optional<FailureReason> lastFailure(Job job) {
        return of(job).map(Retry::failure);
    }

    private Optional<Retry> of(Job job) {
        return Optional.ofNullable(byJob.get(job.id())).filter(retry -> retry.execution() == job.execution());
    }
}
