package io.sharerate.coordinator.store;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.Phase;
import io.sharerate.service.Sql;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A month's row, which every change to the month locks first, and its head. */
@Component
public class MonthRepository {
    /** The value of {@code removed_in} for a row that has not been removed. */
    public static final int NOT_REMOVED = Integer.MAX_VALUE;

    public record Locked(YearMonth month, @Nullable Long activeJobId, boolean closed) {
        public void requireOpen() {
            if (closed) {
                throw new RefusedException(ErrorCode.MONTH_CLOSED, month);
            }
        }
    }

    /** Where a month stands. {@code phase} is that of the job that holds it. */
    public record Status(
            YearMonth month,
            int revision,
            boolean closed,
            @Nullable Integer closedRevision,
            @Nullable Instant publishedAt,
            @Nullable Long activeJob,
            @Nullable Phase phase) {}

    private static final String STATUSES = """
            SELECT m.month, m.closed, m.closed_revision, m.active_job_id, j.phase, h.revision, r.published_at FROM month m
            LEFT JOIN head h ON h.month = m.month
            LEFT JOIN revision r ON r.month = h.month AND r.revision = h.revision
            LEFT JOIN job j ON j.id = m.active_job_id
            ORDER BY m.month DESC""";

    private final JdbcClient jdbc;

    MonthRepository(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Locks the month until the current transaction ends, creating its row if it has none. */
    public Locked lock(YearMonth month) {
        return select(month, " FOR UPDATE").orElseGet(() -> {
            jdbc.sql("INSERT INTO month (month) VALUES (?) ON DUPLICATE KEY UPDATE month = month")
                    .param(month.toString())
                    .update();
            return select(month, " FOR UPDATE").orElseThrow();
        });
    }

    /** Refuses early, without a lock, what would be refused under it. */
    public void requireOpen(YearMonth month) {
        select(month, "").ifPresent(Locked::requireOpen);
    }

    public boolean isClosed(YearMonth month) {
        return select(month, "").filter(Locked::closed).isPresent();
    }

    public void setActiveJob(YearMonth month, @Nullable Long jobId) {
        jdbc.sql("UPDATE month SET active_job_id = ? WHERE month = ?")
                .param(jobId)
                .param(month.toString())
                .update();
    }

    public Optional<Long> activeJob(YearMonth month) {
        return select(month, "").map(Locked::activeJobId);
    }

    /** Closes the month at a revision, which no purge may take from then on. The caller holds the month's lock. */
    public void close(YearMonth month, int revision) {
        jdbc.sql("UPDATE month SET closed = TRUE, closed_revision = ? WHERE month = ?")
                .params(revision, month.toString())
                .update();
        jdbc.sql("UPDATE revision SET ever_closed = TRUE WHERE month = ? AND revision = ?")
                .params(month.toString(), revision)
                .update();
    }

    public void reopen(YearMonth month) {
        jdbc.sql("UPDATE month SET closed = FALSE, closed_revision = NULL WHERE month = ?")
                .param(month.toString())
                .update();
    }

    /** Every month that has been used, earliest first. */
    public List<YearMonth> all() {
        return jdbc.sql("SELECT month FROM month ORDER BY month")
                .query((row, n) -> YearMonth.parse(row.getString(1)))
                .list();
    }

    /** The revision that readers see, or 0 if nothing was ever published. */
    public int head(YearMonth month) {
        return jdbc.sql("SELECT revision FROM head WHERE month = ?")
                .param(month.toString())
                .query(Integer.class)
                .optional()
                .orElse(0);
    }

    /**
     * Refuses a revision that does not exist or was purged. Within a transaction, no purge can mark the revision until
     * that transaction ends.
     */
    public void requireKept(YearMonth month, int revision) {
        boolean purged = jdbc.sql("SELECT purged FROM revision WHERE month = ? AND revision = ? LOCK IN SHARE MODE")
                .params(month.toString(), revision)
                .query(Boolean.class)
                .optional()
                .orElseThrow(() -> new RefusedException(ErrorCode.NO_SUCH_REVISION, month, revision));
        if (purged) {
            throw new RefusedException(ErrorCode.REVISION_PURGED, revision, month);
        }
    }

    /**
     * The given revision, or else the head. A revision never changes, so reading it needs no transaction: only a purge can
     * disturb it, and a purge marks a revision before it removes anything.
     */
    public Snapshot snapshot(YearMonth month, @Nullable Integer revision) {
        Snapshot snapshot = new Snapshot(month, revision == null ? head(month) : revision);
        requireWhole(snapshot);
        return snapshot;
    }

    /** Called after reading, proves that no purge had taken rows away. */
    public void requireWhole(Snapshot snapshot) {
        if (snapshot.revision() != 0) {
            requireKept(snapshot.month(), snapshot.revision());
        }
    }

    /** Of every month that has been used, latest first. */
    public List<Status> statuses() {
        return jdbc.sql(STATUSES)
                .query((row, n) -> {
                    String phase = row.getString("phase");
                    return new Status(
                            YearMonth.parse(row.getString("month")),
                            row.getInt("revision"),
                            row.getBoolean("closed"),
                            row.getObject("closed_revision", Integer.class),
                            Sql.instant(row, "published_at"),
                            row.getObject("active_job_id", Long.class),
                            phase == null ? null : Phase.valueOf(phase));
                })
                .list();
    }

    private Optional<Locked> select(YearMonth month, String locking) {
        return jdbc.sql("SELECT active_job_id, closed FROM month WHERE month = ?" + locking)
                .param(month.toString())
                .query((row, n) -> new Locked(month, row.getObject(1, Long.class), row.getBoolean(2)))
                .optional();
    }

    /** Keeps a revision from being purged while a job needs it. Revision 0, the empty month, needs no pin. */
    public void pin(long jobId, YearMonth month, int revision) {
        if (revision > 0) {
            requireKept(month, revision);
            jdbc.sql("INSERT INTO pin VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE revision = revision")
                    .params(jobId, month.toString(), revision)
                    .update();
        }
    }

    public void unpin(long jobId) {
        jdbc.sql("DELETE FROM pin WHERE job_id = ?").param(jobId).update();
    }
}
