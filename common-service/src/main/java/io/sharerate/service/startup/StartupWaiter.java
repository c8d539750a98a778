package io.sharerate.service.startup;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Waits for what a service needs in order to start, for a bounded time, and says what it is waiting for. */
@Component
class StartupWaiter {
    private static final Logger LOG = LoggerFactory.getLogger(StartupWaiter.class);
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final Duration REMINDER = Duration.ofSeconds(15);

    /** Checks once whether a server is ready. It throws {@link StartupFailure} where waiting cannot help. */
    interface Probe {
        /** Empty if all is well. */
        Optional<String> obstacle() throws InterruptedException;
    }

    private final Duration limit;
    private volatile boolean stopping;

    StartupWaiter(@Value("${sharerate.startup-wait}") Duration limit) {
        this.limit = limit;
        // Spring's own hook interrupts a start only while it is blocked for good, and otherwise waits for its end.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopping = true));
    }

    void await(String what, Probe probe) {
        Instant deadline = Instant.now().plus(limit);
        Instant quietUntil = Instant.MIN;
        try {
            for (Optional<String> obstacle = probe.obstacle(); obstacle.isPresent(); obstacle = probe.obstacle()) {
                Instant now = Instant.now();
                if (stopping || now.isAfter(deadline)) {
                    throw new StartupFailure("Gave up waiting for " + what + ": " + obstacle.get());
                }
                if (now.isAfter(quietUntil)) {
                    LOG.info(
                            "Waiting up to {} s for {}: {}",
                            Duration.between(now, deadline).toSeconds() + 1,
                            what,
                            obstacle.get());
                    quietUntil = now.plus(REMINDER);
                }
                Thread.sleep(PAUSE.toMillis());
            }
        } catch (InterruptedException e) {
            // The flag stays cleared: this thread has only the closing of the pools left to do.
            throw new StartupFailure("Interrupted while waiting for " + what + ".");
        }
    }
}
