package io.sharerate.coordinator.saga;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongConsumer;

/**
 * Runs a task for each job on a thread of its own, so that a job that waits for a lock holds up no other. Requests that come during a run are merged into one more run.
 */
final class JobExecutor {
    /** Leaves most of the pool's connections to planners and requests. */
    private static final int THREADS = 8;

    private final LongConsumer task;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, work -> new Thread(work, "saga"));

    /** The jobs that have a thread, and whether each was requested since its run began. */
    private final Map<Long, Boolean> requestedAgain = new HashMap<>();

    /** The task must not throw. */
    JobExecutor(LongConsumer task) {
        this.task = task;
    }

    synchronized void request(long job) {
        if (!threads.isShutdown() && requestedAgain.put(job, true) == null) {
            threads.execute(() -> run(job));
        }
    }

    synchronized void close() {
        threads.shutdown();
    }

    private void run(long job) {
        synchronized (this) {
            requestedAgain.put(job, false);
        }
        try {
            task.accept(job);
        } finally {
            end(job);
        }
    }

    private synchronized void end(long job) {
        if (Boolean.TRUE.equals(requestedAgain.remove(job))) {
            request(job);
        }
    }
}
