package io.sharerate.coordinator.plan;

import io.sharerate.service.Failures;
import io.sharerate.service.Topics;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.redisson.Redisson;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.Config;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Conditional;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * A Redis lock for each month, which spares coordinators from going for the same job. It is advisory: the lease keeps a
 * job right, so planning goes on without it while Redis is away.
 */
@Component
@Conditional(RedisSettings.UrlIsSet.class)
public class MonthLocks {
    private static final Logger LOG = LoggerFactory.getLogger(MonthLocks.class);
    private static final int EXPIRY_MILLIS = 8_000;
    private static final int TIMEOUT_MILLIS = 1_000;
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(5);

    private final RedissonClient redis;
    private final Topics topics;
    private final String address;
    private volatile Instant pausedUntil = Instant.MIN;

    MonthLocks(Topics topics, RedisSettings settings) {
        Config config = settings.config()
                .setLazyInitialization(true)
                .setLockWatchdogTimeout(EXPIRY_MILLIS)
                .setCodec(StringCodec.INSTANCE)
                .setThreads(2)
                .setNettyThreads(2);
        config.useSingleServer()
                .setConnectTimeout(TIMEOUT_MILLIS)
                .setTimeout(TIMEOUT_MILLIS)
                .setRetryAttempts(0)
                .setConnectionMinimumIdleSize(1)
                .setSubscriptionConnectionMinimumIdleSize(0);
        this.redis = Redisson.create(config);
        this.topics = topics;
        this.address = settings.address();
    }

    /** Says at the start what is wrong with Redis, without holding the start up. */
    @Scheduled(initialDelay = 0)
    void check() {
        try {
            redis.getLock(topics.prefix() + ":plan:check").isLocked();
        } catch (RuntimeException e) {
            LOG.warn(
                    "Redis at {} cannot be used, and jobs run without it meanwhile: {}", address, Failures.describe(e));
        }
    }

    /** Runs the work unless another thread or coordinator has the lock of this name, and returns whether it ran. */
    boolean tryWith(String name, Runnable work) {
        RLock lock = null;
        if (Instant.now().isAfter(pausedUntil)) {
            try {
                lock = redis.getLock(topics.prefix() + ":plan:" + name);
                // Without a lease time, Redisson renews the lock for as long as this thread holds it.
                if (!lock.tryLock()) {
                    return false;
                }
            } catch (RuntimeException e) {
                LOG.warn("Planning without Redis: {}", Failures.describe(e));
                pausedUntil = Instant.now().plus(PAUSE_AFTER_FAILURE);
                lock = null;
            }
        }
        try {
            work.run();
            return true;
        } finally {
            if (lock != null) {
                release(lock);
            }
        }
    }

    @PreDestroy
    void close() {
        redis.shutdown(0, 1, TimeUnit.SECONDS);
    }

    private static void release(RLock lock) {
        try {
            lock.unlock();
        } catch (RuntimeException e) {
            LOG.warn("The lock {} had expired, or Redis is away: {}", lock.getName(), Failures.describe(e));
        }
    }
}
