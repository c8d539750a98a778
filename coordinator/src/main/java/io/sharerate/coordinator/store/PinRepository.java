package io.sharerate.coordinator.store;

import java.time.YearMonth;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The revisions that unfinished jobs read or share lines with, which a purge must keep. */
@Component
public class PinRepository {
    private final JdbcClient jdbc;
    private final MonthRepository months;

    PinRepository(JdbcClient jdbc, MonthRepository months) {
        this.jdbc = jdbc;
        this.months = months;
    }

    /** Refuses a revision that a purge has already marked. Revision 0, the empty month, needs no pin. */
    public void add(long jobId, YearMonth month, int revision) {
        if (revision > 0) {
            months.requireKept(month, revision);
            jdbc.sql("INSERT INTO pin VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE revision = revision")
                    .params(jobId, month.toString(), revision)
                    .update();
        }
    }

    public void release(long jobId) {
        jdbc.sql("DELETE FROM pin WHERE job_id = ?").param(jobId).update();
    }
}
