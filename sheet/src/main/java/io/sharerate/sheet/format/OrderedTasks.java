package io.sharerate.sheet.format;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/**
 * Runs a few tasks ahead of one thread, which takes their results in order. Tasks must not wait for each other.
 *
 * <p>That thread has the most to do, so the pool leaves it a core. When it would have to wait, it runs tasks itself.
 */
public final class OrderedTasks<T> implements AutoCloseable {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int SIZE = Math.min(4 * CORES, 24);
    private static final ExecutorService POOL = Executors.newFixedThreadPool(Math.max(1, CORES - 1), task -> {
        Thread thread = new Thread(task, "sheet-worker");
        thread.setDaemon(true);
        return thread;
    });

    private final Deque<FutureTask<T>> running = new ArrayDeque<>();

    public static void stopIfInterrupted() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("Reading was stopped");
        }
    }

    public void add(Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        running.add(future);
        POOL.execute(future);
    }

    public boolean full() {
        return running.size() >= SIZE;
    }

    public boolean isEmpty() {
        return running.isEmpty();
    }

    public T take() throws IOException {
        stopIfInterrupted();
        for (FutureTask<T> task : running) {
            if (running.element().isDone()) {
                break;
            }
            task.run(); // Does nothing if the pool has begun it.
        }
        try {
            return running.remove().get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Reading was stopped");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IOException(e.getCause());
        }
    }

    @Override
    public void close() {
        running.forEach(task -> task.cancel(false));
        running.clear();
    }
}
