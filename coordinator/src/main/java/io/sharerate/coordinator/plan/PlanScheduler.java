package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.PlannerTrigger;
import io.sharerate.coordinator.job.StepRetries;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.saga.Saga;
import io.sharerate.model.message.JobMessage;
import io.sharerate.service.Failures;
import io.sharerate.service.Inbox;
import io.sharerate.service.LogContext;
import io.sharerate.service.Topics;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Plans the jobs that need it, as many at once as this coordinator has memory for. */
@Component
public class PlanScheduler implements PlannerTrigger {
    private static final Logger LOG = LoggerFactory.getLogger(PlanScheduler.class);
    private static final int SMALL_AT_ONCE = 3;
    private static final long SMALL_BYTES = 2 << 20;

    private final LeaseManager leases;
    private final @Nullable MonthLocks locks;
    private final Planner planner;
    private final Saga saga;
    private final StepRetries retries;
    private final Inbox inbox;
    private final Topics topics;

    private final ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "planner"));
    // A large file is read with all cores and much of the heap. Small ones need not wait behind it.
    private final Semaphore large = new Semaphore(1);
    private final Semaphore small = new Semaphore(SMALL_AT_ONCE);
    private final Semaphore purges = new Semaphore(1);
    private final Set<Long> started = ConcurrentHashMap.newKeySet();
    private final Map<Lease, Thread> held = new ConcurrentHashMap<>();

    PlanScheduler(
            LeaseManager leases,
            @Nullable MonthLocks locks,
            Planner planner,
            Saga saga,
            StepRetries retries,
            Inbox inbox,
            Topics topics) {
        this.leases = leases;
        this.locks = locks;
        this.planner = planner;
        this.saga = saga;
        this.retries = retries;
        this.inbox = inbox;
        this.topics = topics;
    }

    public String topic() {
        return topics.jobs();
    }

    public String group() {
        return Topics.group(topic());
    }

    @KafkaListener(id = "jobs", topics = "#{__listener.topic()}", groupId = "#{__listener.group()}")
    void receive(List<ConsumerRecord<String, String>> records, Consumer<?, ?> consumer) {
        if (!inbox.read(records, JobMessage.class).isEmpty()) {
            wake();
        }
        Inbox.commit(records, consumer);
    }

    /** The timer is for lapsed leases and lost events. */
    @Scheduled(fixedDelay = 1000)
    @Override
    public void wake() {
        inBackground(() -> {
            try {
                leases.free().forEach(this::startIfThereIsRoom);
            } catch (RuntimeException e) {
                LOG.warn("Could not look for jobs to plan: {}", Failures.describe(e));
            }
        });
    }

    @Scheduled(fixedDelay = 2000)
    void renewLeases() {
        for (Lease lease : held.keySet()) {
            try {
                if (!leases.renew(lease)) {
                    interrupt(lease);
                }
            } catch (RuntimeException e) {
                LogContext.forJob(
                        lease.job().id(), () -> LOG.warn("Could not renew the lease: {}", Failures.describe(e)));
            }
        }
    }

    @EventListener(ContextClosedEvent.class)
    void leave() {
        synchronized (this) {
            threads.shutdown();
        }
        for (Lease lease : held.keySet()) {
            leases.giveBack(lease);
            interrupt(lease);
        }
    }

    boolean isIdle() {
        return started.isEmpty() && !threads.isShutdown();
    }

    private synchronized void inBackground(Runnable task) {
        if (!threads.isShutdown()) {
            threads.execute(task);
        }
    }

    // Within the map's lock, so that the thread cannot have gone on to something else.
    private void interrupt(Lease lease) {
        held.computeIfPresent(lease, (same, thread) -> {
            thread.interrupt();
            return thread;
        });
    }

    private synchronized void startIfThereIsRoom(LeaseManager.Free job) {
        Semaphore room = job.purge() ? purges : job.bytes() > SMALL_BYTES ? large : small;
        if (started.contains(job.jobId()) || !retries.isDue(job.jobId()) || !room.tryAcquire()) {
            return;
        }
        started.add(job.jobId());
        inBackground(() -> LogContext.forJob(job.jobId(), () -> {
            boolean hadLock = false;
            try {
                hadLock = underLock(job, () -> takeAndPlan(job.jobId()));
            } catch (RuntimeException e) {
                LOG.warn("Left to the next sweep: {}", Failures.describe(e));
            } finally {
                started.remove(job.jobId());
                room.release();
            }
            if (hadLock) {
                wake();
            }
        }));
    }

    private boolean underLock(LeaseManager.Free job, Runnable work) {
        if (locks == null) {
            work.run();
            return true;
        }
        // A purge or a check has a lock of its own, since it is planned beside the month's other job.
        return locks.tryWith(job.month() + (job.purge() ? ":purge" : job.check() ? ":check:" + job.jobId() : ""), work);
    }

    private void takeAndPlan(long jobId) {
        try {
            leases.take(jobId).ifPresent(this::plan);
        } catch (RuntimeException | Error e) {
            if (e instanceof Lease.Lost || Failures.isWaiting(e)) {
                throw e;
            }
            saga.attemptFailed(jobId, e);
        }
    }

    private void plan(Lease lease) {
        Throwable failure = null;
        held.put(lease, Thread.currentThread());
        try {
            planner.plan(lease);
        } catch (IOException | RuntimeException | Error e) {
            failure = e;
        } finally {
            held.remove(lease);
            Thread.interrupted();
        }
        if (failure == null) {
            saga.advance(lease.job().id());
        } else if (Failures.isWaiting(failure)) {
            LOG.warn("Planning waits for the database: {}", Failures.describe(failure));
        } else {
            // This throws if the failure came of losing the lease.
            leases.failed(lease, FailureReason.technical(failure));
            LOG.warn("Planning failed", failure);
        }
    }
}
