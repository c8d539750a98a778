package io.sharerate.service;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** How often a chunk, or the planning of a job, is tried, and how long it waits in between. */
@Component
public record RetryPolicy(
        @Value("${sharerate.attempts:5}") int most,
        @Value("${sharerate.backoff:500ms}") Duration backoff) {
    public long microsAfter(int attempts) {
        return (backoff.toNanos() / 1000) << Math.min(attempts - 1, 6);
    }
}
