package io.sharerate.coordinator.saga;

import io.sharerate.model.WorkerKind;
import io.sharerate.service.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The workers that have shown lately that they are consuming. */
@Component
public class WorkerRegistry {
    public record Worker(String name, WorkerKind kind, Instant seenAt) {}

    private final JdbcClient jdbc;

    WorkerRegistry(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Worker> running() {
        return jdbc.sql("SELECT * FROM worker WHERE seen_at > NOW(3) - INTERVAL 7 SECOND ORDER BY kind, name")
                .query((row, n) -> new Worker(
                        row.getString("name"),
                        WorkerKind.valueOf(row.getString("kind")),
                        Objects.requireNonNull(Sql.instant(row, "seen_at"))))
                .list();
    }

    public Set<WorkerKind> runningKinds() {
        return running().stream().map(Worker::kind).collect(Collectors.toSet());
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void deleteStale() {
        jdbc.sql("DELETE FROM worker WHERE seen_at < NOW(3) - INTERVAL 1 HOUR").update();
    }
}
