package io.sharerate.coordinator.job;

import io.sharerate.service.BatchInserter;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table {@code job_not_carried}. */
@Component
public class NotCarriedPartners {
    private final JdbcClient jdbc;
    private final BatchInserter rows;

    NotCarriedPartners(JdbcClient jdbc, BatchInserter rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    public void replace(long jobId, Map<String, NotCarried.Cause> partners) {
        jdbc.sql("DELETE FROM job_not_carried WHERE job_id = ?").param(jobId).update();
        rows.insert(
                "job_not_carried (job_id, partner, cause)",
                partners.entrySet().stream()
                        .map(each -> List.<Object>of(
                                jobId, each.getKey(), each.getValue().name()))
                        .toList());
    }

    /** That all of a partner's lines have ended shows only in the plan, which then has no split of it. */
    public List<NotCarried> of(long jobId) {
        return jdbc.sql("""
                SELECT partner, cause FROM job_not_carried WHERE job_id = :job
                UNION ALL SELECT partner, 'ENDED' FROM job_catalog WHERE job_id = :job GROUP BY partner HAVING SUM(added) = 0
                ORDER BY partner""")
                .param("job", jobId)
                .query((row, n) -> new NotCarried(row.getString(1), NotCarried.Cause.valueOf(row.getString(2))))
                .list();
    }
}
