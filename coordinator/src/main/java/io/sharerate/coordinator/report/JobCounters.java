package io.sharerate.coordinator.report;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.coordinator.saga.ChunksDispatched;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.WorkerKind;
import java.util.Arrays;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Counts in memory what this coordinator has done since it started. */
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
        for (WorkerKind worker : WorkerKind.values()) {
            count(new ChunksDispatched(worker, 0, 0, 0));
        }
    }

    @TransactionalEventListener
    void count(JobSettled event) {
        settled(event.job().kind(), event.job().status()).increment();
    }

    @TransactionalEventListener
    void count(ChunksDispatched event) {
        String worker = event.worker().label();
        meters.counter("sharerate.chunks.sent", "worker", worker).increment((double) event.sent());
        meters.counter("sharerate.chunk.retries", "worker", worker, "cause", "failed")
                .increment((double) event.retried());
        meters.counter("sharerate.chunk.retries", "worker", worker, "cause", "overdue")
                .increment((double) event.overdue());
    }

    private Counter settled(JobKind kind, JobStatus status) {
        return meters.counter("sharerate.jobs.settled", "kind", kind.name(), "status", status.name());
    }
}
