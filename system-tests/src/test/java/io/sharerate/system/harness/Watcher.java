package io.sharerate.system.harness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;

/**
 * A settlement reader that keeps reading a month while a test changes it. A read that fails, because the database is
 * down, has seen nothing.
 *
 * <pre>{@code
 * try (Watcher watcher = db.watch(month)) {
 *     api.publish(month, file);
 *     assertThat(watcher.seen()).containsExactly(before.digest(), after.digest());
 * }
 * }</pre>
 */
public final class Watcher implements AutoCloseable {
    private final Supplier<RatesDigest> read;
    private final List<RatesDigest> seen = new ArrayList<>();
    private volatile boolean closed;

    Watcher(Supplier<RatesDigest> read, Runnable disconnect) {
        this.read = read;
        look();
        Thread thread = new Thread(
                () -> {
                    watch();
                    disconnect.run();
                },
                "watcher");
        thread.setDaemon(true);
        thread.start();
    }

    /** Every change of the digest, in order, from when the watcher was made until this call. */
    public synchronized List<RatesDigest> seen() {
        look();
        return List.copyOf(seen);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void watch() {
        while (!closed) {
            try {
                look();
            } catch (DataAccessException databaseIsDown) {
                LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    private synchronized void look() {
        RatesDigest now = read.get();
        if (seen.isEmpty() || !seen.get(seen.size() - 1).equals(now)) {
            seen.add(now);
        }
    }
}
