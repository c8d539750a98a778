package io.sharerate.coordinator.store;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.service.startup.StartupFailure;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Watches the named replicas through a heartbeat that the primary writes and they replay. That needs no grant on
 * replication, and works however the replica is fed.
 */
@Component
public class ReplicaLag {
    private static final Logger LOG = LoggerFactory.getLogger(ReplicaLag.class);
    private static final String TIMEOUT_MILLIS = "2000";
    private static final String BEAT = """
            INSERT INTO counter VALUES ('heartbeat', UNIX_TIMESTAMP(NOW(3)) * 1000)
            ON DUPLICATE KEY UPDATE value = UNIX_TIMESTAMP(NOW(3)) * 1000""";

    private final JdbcClient primary;
    private final Duration limit;
    private final Map<String, SingleConnectionDataSource> replicas = new LinkedHashMap<>();
    private volatile @Nullable FailureReason lagging;

    ReplicaLag(JdbcClient primary, JdbcConnectionDetails account, CoordinatorProperties properties) {
        this.primary = primary;
        this.limit = properties.maxReplicaLag();
        properties.replicas().forEach(address -> replicas.put(address, connection(account, address)));
    }

    /** Which replica is too far behind, or does not answer. */
    public Optional<FailureReason> lagging() {
        return Optional.ofNullable(lagging);
    }

    @Scheduled(fixedDelay = 500)
    void measure() {
        if (replicas.isEmpty()) {
            return;
        }
        try {
            Optional<FailureReason> found = lastBeat(primary)
                    .flatMap(beat -> replicas.entrySet().stream()
                            .flatMap(replica -> lag(replica.getKey(), replica.getValue(), beat).stream())
                            .findFirst());
            if (found.isPresent() != (lagging != null)) {
                LOG.info(
                        "{}",
                        found.map(why -> "Chunks are slowed down. " + Wording.API.say(why))
                                .orElse("The replicas have caught up."));
            }
            lagging = found.orElse(null);
            primary.sql(BEAT).update();
        } catch (DataAccessException e) {
            LOG.debug("No heartbeat while the primary takes no writes", e);
        }
    }

    @PreDestroy
    void close() {
        replicas.values().forEach(SingleConnectionDataSource::destroy);
    }

    private Optional<FailureReason> lag(String address, SingleConnectionDataSource replica, long beat) {
        try {
            Optional<Long> replayed = lastBeat(JdbcClient.create(replica));
            if (replayed.isEmpty()) {
                return Optional.of(FailureReason.of(FailureCode.REPLICA_SILENT, address));
            }
            Duration behind = Duration.ofMillis(beat - replayed.get());
            return behind.compareTo(limit) > 0
                    ? Optional.of(FailureReason.of(FailureCode.REPLICA_BEHIND, address, behind.toSeconds()))
                    : Optional.empty();
        } catch (DataAccessException e) {
            replica.resetConnection();
            return Optional.of(
                    FailureReason.of(FailureCode.REPLICA_AWAY, address).becauseOf(FailureReason.technical(e)));
        }
    }

    private static Optional<Long> lastBeat(JdbcClient server) {
        return server.sql("SELECT value FROM counter WHERE name = 'heartbeat'")
                .query((row, n) -> row.getLong(1))
                .optional();
    }

    /** With the primary's account, database and TLS settings. */
    private static SingleConnectionDataSource connection(JdbcConnectionDetails account, String address) {
        if (!address.matches("([\\w.-]+|\\[[\\p{XDigit}:]+])(:\\d{1,5})?")) {
            throw new StartupFailure(
                    "SHARERATE_REPLICAS must have the form HOST:PORT, or several of those with commas.");
        }
        var source = new SingleConnectionDataSource(
                account.getJdbcUrl().replaceFirst("(?<=//|@)[^/@]+(?=/)", address), true);
        source.setUsername(account.getUsername());
        source.setPassword(account.getPassword());
        Properties timeouts = new Properties();
        timeouts.putAll(Map.of("connectTimeout", TIMEOUT_MILLIS, "socketTimeout", TIMEOUT_MILLIS));
        source.setConnectionProperties(timeouts);
        return source;
    }
}
