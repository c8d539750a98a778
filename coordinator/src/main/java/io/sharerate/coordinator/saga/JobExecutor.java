package io.sharerate.coordinator.saga;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongConsumer;

/**
 * Gives each job its turns on a thread of its own, so that one that waits for a lock holds up no other. However often a
 * job is asked for during a turn, it gets one more.
 */
final class JobExecutor {
    /** Leaves most of the pool's connections to planners and requests. */
    private static final int THREADS = 8;

    private final LongConsumer turn;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, task -> new Thread(task, "saga"));

    /** The jobs that have a thread, and whether each was asked for since its turn began. */
    private final Map<Long, Boolean> askedAgain = new HashMap<>();

    /** The turn must not throw. */
    JobExecutor(LongConsumer turn) {
        this.turn = turn;
    }

    synchronized void ask(long job) {
        if (!threads.isShutdown() && askedAgain.put(job, true) == null) {
            threads.execute(() -> take(job));
        }
    }

    synchronized void close() {
        threads.shutdown();
    }

    private void take(long job) {
        synchronized (this) {
            askedAgain.put(job, false);
        }
        try {
            turn.accept(job);
        } finally {
            end(job);
        }
    }

    private synchronized void end(long job) {
        if (Boolean.TRUE.equals(askedAgain.remove(job))) {
            ask(job);
        }
    }
}
