package io.sharerate.coordinator.store;

import io.sharerate.service.LogContext;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The threads on which a planner's statements run while it goes on comparing. */
@Component
public class StatementPool {
    private static final int THREADS = 4;

    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, task -> new Thread(task, "plan-io"));

    public <T> CompletableFuture<T> start(Supplier<T> work) {
        return CompletableFuture.supplyAsync(LogContext.carried(work), threads);
    }

    @PreDestroy
    void close() {
        threads.shutdown();
    }
}
