package io.sharerate.coordinator.job;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The transactions that this coordinator has open on jobs. MySQL shows its lock waits only to an administrator. */
@Component
public class OpenTransactions {
    private record Open(long jobId, Instant since) {}

    private final Map<Object, Open> open = new ConcurrentHashMap<>();

    public <T> T track(long jobId, Supplier<T> transaction) {
        Object token = new Object();
        open.put(token, new Open(jobId, Instant.now()));
        try {
            return transaction.get();
        } finally {
            open.remove(token);
        }
    }

    public boolean anyOlderThan(Duration age, long jobId) {
        Instant before = Instant.now().minus(age);
        return open.values().stream()
                .anyMatch(each -> each.jobId() == jobId && each.since().isBefore(before));
    }
}
