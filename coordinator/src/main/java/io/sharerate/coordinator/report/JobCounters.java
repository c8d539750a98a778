package io.sharerate.coordinator.report;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import java.util.Arrays;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Counts in memory the jobs that this coordinator has settled since it started. */
@Component
class JobCounters {
    private final MeterRegistry meters;

    JobCounters(MeterRegistry meters) {
        this.meters = meters;
        // Prometheus sees no increase in a series that starts at one.
        for (JobKind kind : JobKind.values()) {
            Arrays.stream(JobStatus.values())
                    .filter(status -> !status.isMoving())
                    .forEach(status -> settled(kind, status));
        }
    }

    @TransactionalEventListener
    void count(JobSettled event) {
        settled(event.job().kind(), event.job().status()).increment();
    }

    private Counter settled(JobKind kind, JobStatus status) {
        return meters.counter("sharerate.jobs.settled", "kind", kind.name(), "status", status.name());
    }
}
