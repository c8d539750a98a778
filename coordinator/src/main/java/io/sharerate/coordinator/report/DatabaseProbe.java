package io.sharerate.coordinator.report;

import io.sharerate.service.Failures;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Finds out whether the database would take writes, by asking for write locks. It changes nothing. */
@Component
class DatabaseProbe {
    private static final int TIMEOUT_SECONDS = 2;
    private static final String LOCK_CHUNKS =
            "SELECT n FROM chunk FORCE INDEX (PRIMARY) WHERE job_id = :job AND n IN (:chunks) FOR UPDATE SKIP LOCKED";

    private final JdbcClient jdbc;
    private volatile Waiting.@Nullable Cause obstacle;

    DatabaseProbe(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** What holds up every job. */
    Optional<Waiting.Cause> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /** Whether a transaction is open on any of the chunks. */
    boolean isAnyLocked(long job, List<Integer> chunks) {
        try {
            return !chunks.isEmpty() && lockable(job, chunks) < chunks.size();
        } catch (DataAccessException e) {
            return e instanceof QueryTimeoutException;
        }
    }

    /** It also takes an idle coordinator's pool off a server that has become read-only. */
    @Scheduled(fixedDelay = 1000)
    void probe() {
        try {
            lockable(0, List.of(0));
            obstacle = null;
        } catch (QueryTimeoutException e) {
            obstacle = Waiting.Cause.LOCK;
        } catch (DataAccessException e) {
            obstacle = Failures.isReadOnly(e) ? Waiting.Cause.READ_ONLY : null;
        }
    }

    private int lockable(long job, List<Integer> chunks) {
        return jdbc.sql(LOCK_CHUNKS)
                .param("job", job)
                .param("chunks", chunks)
                .withQueryTimeout(TIMEOUT_SECONDS)
                .query((row, n) -> row.getInt(1))
                .list()
                .size();
    }
}
