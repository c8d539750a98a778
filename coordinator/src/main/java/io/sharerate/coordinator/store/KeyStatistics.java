package io.sharerate.coordinator.store;

import io.sharerate.service.Failures;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Has the server sample the rates' keys anew. It does so by itself only some time after a load, and until then it may
 * join plays to the view by reading the whole month for each play.
 */
@Component
public class KeyStatistics {
    private static final Logger LOG = LoggerFactory.getLogger(KeyStatistics.class);
    private static final int TIMEOUT_MILLIS = 1_000;

    private final JdbcTemplate jdbc;
    // On a connection of its own, because the statement would commit the caller's transaction.
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "statistics"));

    KeyStatistics(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** It takes milliseconds and waits for no reader. Should it take long or fail, the caller goes on without it. */
    public void refresh() {
        try {
            CompletableFuture.runAsync(() -> jdbc.execute("ANALYZE /* sharerate publish */ TABLE split, line"), thread)
                    .orTimeout(TIMEOUT_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            LOG.warn("The tables' statistics may be stale: {}", Failures.describe(e));
        }
    }

    @PreDestroy
    void close() {
        thread.shutdown();
    }
}
