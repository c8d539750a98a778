package io.sharerate.coordinator.request;

import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;

/**
 * The part of the heap that planning and heavy requests share. Nothing can wait in a circle: a job reserves once, while
 * it holds nothing, and only one request at a time may wait for more than it holds.
 */
@Component
public class MemoryBudget {
    /** What the coordinator takes when it is idle. Of the rest, a third is left to light requests and the collector. */
    private static final long IDLE_BYTES = 96L << 20;

    private static final long POLL_MILLIS = 100;

    private final long total;
    private final Duration maxWait;
    private final Map<Long, Long> waitingJobs = new LinkedHashMap<>();
    private final Map<RequestKind, Integer> running = new EnumMap<>(RequestKind.class);
    private long heldByJobs;
    private long heldByRequests;
    private boolean requestWaitsForMore;

    MemoryBudget() {
        this((Runtime.getRuntime().maxMemory() - IDLE_BYTES) * 2 / 3, Duration.ofSeconds(20));
    }

    MemoryBudget(long total, Duration maxWait) {
        this.total = Math.max(total, 2 * RequestKind.REPORT.bytes);
        this.maxWait = maxWait;
    }

    /** A job's share, which is empty until it reserves. */
    public final class JobShare implements AutoCloseable {
        private final long jobId;
        private long held;

        private JobShare(long jobId) {
            this.jobId = jobId;
        }

        /** Waits as long as it takes. The largest job still leaves room for one report. */
        public void reserve(long estimate) throws InterruptedIOException {
            close();
            long bytes = Math.min(estimate, total - RequestKind.REPORT.bytes);
            synchronized (MemoryBudget.this) {
                waitingJobs.put(jobId, bytes);
                try {
                    while (bytes > free()) {
                        MemoryBudget.this.wait();
                    }
                    heldByJobs += bytes;
                    held = bytes;
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException("Planning was stopped");
                } finally {
                    waitingJobs.remove(jobId);
                }
            }
        }

        @Override
        public void close() {
            synchronized (MemoryBudget.this) {
                heldByJobs -= held;
                held = 0;
                MemoryBudget.this.notifyAll();
            }
        }
    }

    public JobShare forJob(long jobId) {
        return new JobShare(jobId);
    }

    public synchronized boolean isAwaitedBy(long jobId) {
        return waitingJobs.containsKey(jobId);
    }

    /** Waits for the request's turn, or refuses it. The thread must close the reservation. */
    public synchronized Reservation admit(RequestKind kind, BooleanSupplier clientLeft) {
        await(
                () -> running.getOrDefault(kind, 0) < kind.atOnce && (kind.bytes == 0 || hasRoomForNew(kind.bytes)),
                clientLeft);
        running.merge(kind, 1, Integer::sum);
        heldByRequests += kind.bytes;
        return Reservation.open(this, kind, clientLeft);
    }

    /** Reports that keep coming must not starve a job, or a request that has already begun. */
    private boolean hasRoomForNew(long bytes) {
        long left = free() - bytes;
        return left >= 0
                && !requestWaitsForMore
                && waitingJobs.values().stream().noneMatch(job -> job <= total - heldByJobs && job > left);
    }

    synchronized void grow(long bytes, BooleanSupplier clientLeft) {
        if (bytes > free()) {
            if (requestWaitsForMore) {
                throw busy();
            }
            requestWaitsForMore = true;
            try {
                await(() -> bytes <= free(), clientLeft);
            } finally {
                requestWaitsForMore = false;
            }
        }
        heldByRequests += bytes;
    }

    synchronized void release(RequestKind kind, long bytes) {
        running.merge(kind, -1, Integer::sum);
        heldByRequests -= bytes;
        notifyAll();
    }

    long total() {
        return total;
    }

    private long free() {
        return total - heldByJobs - heldByRequests;
    }

    private void await(BooleanSupplier ready, BooleanSupplier clientLeft) {
        long deadline = System.nanoTime() + maxWait.toNanos();
        try {
            while (!ready.getAsBoolean()) {
                if (System.nanoTime() - deadline >= 0) {
                    throw busy();
                }
                wait(POLL_MILLIS);
                Reservation.stopIf(clientLeft);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        }
    }

    /** Nothing has been changed by then, so a program may send even a POST again. */
    public static RefusedException busy() {
        return new RefusedException(ErrorCode.BUSY).with("safeToRepeat", true);
    }
}
