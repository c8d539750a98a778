package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.service.AfterCommit;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Lets a request wait for a job. */
@Component
public class JobWatch {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
    /** How soon a job that another coordinator finished is noticed. This one's own are noticed at once. */
    private static final long LOOK_AGAIN_MILLIS = 200;

    private final AtomicReference<CountDownLatch> nextSettled = new AtomicReference<>(new CountDownLatch(1));
    private final Visibility visibility;

    JobWatch(Visibility visibility) {
        this.visibility = visibility;
    }

    /** Answers as soon as the job is neither queued nor running, or when the time is up. */
    public Job awaitSettled(long id, Duration timeout) throws InterruptedException {
        Instant deadline = Instant.now().plus(Collections.min(List.of(timeout, LONGEST_WAIT)));
        while (true) {
            CountDownLatch settled = Objects.requireNonNull(nextSettled.get());
            Job job = visibility.job(id);
            if (!job.status().isMoving() || !Instant.now().isBefore(deadline)) {
                return job;
            }
            var unused = settled.await(LOOK_AGAIN_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    @EventListener(JobSettled.class)
    void wakeThoseWhoWait() {
        AfterCommit.run(() -> Objects.requireNonNull(nextSettled.getAndSet(new CountDownLatch(1)))
                .countDown());
    }
}
