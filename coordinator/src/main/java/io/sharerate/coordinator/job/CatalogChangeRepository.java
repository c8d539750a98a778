package io.sharerate.coordinator.job;

import io.sharerate.model.RightType;
import io.sharerate.service.BatchInserter;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What each job does to each catalog: {@code job_catalog}, {@code job_catalog_base} and {@code job_not_carried}. */
@Component
public class CatalogChangeRepository {
    private final JdbcClient jdbc;
    private final BatchInserter rows;

    CatalogChangeRepository(JdbcClient jdbc, BatchInserter rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    public void save(long jobId, List<CatalogChange> changes) {
        rows.insert(
                "job_catalog (job_id, partner, right_type, added, changed, removed, unchanged, base_month, missing, confirms)",
                changes.stream()
                        .map(c -> row(
                                jobId,
                                c,
                                c.written(),
                                Objects.toString(c.baseMonth(), null),
                                c.missing(),
                                c.confirms()))
                        .toList());
        rows.insert(
                "job_catalog_base (job_id, partner, right_type, added, changed, removed, unchanged)",
                changes.stream()
                        .filter(c -> !c.splits().equals(c.written()))
                        .map(c -> row(jobId, c, c.splits()))
                        .toList());
    }

    private static List<@Nullable Object> row(
            long jobId, CatalogChange change, SplitCounts counts, @Nullable Object... more) {
        List<@Nullable Object> row = new ArrayList<>(
                List.of(jobId, change.partner(), change.rightType().name()));
        row.addAll(List.of(counts.added(), counts.changed(), counts.removed(), counts.unchanged()));
        row.addAll(Arrays.asList(more));
        return row;
    }

    void delete(long jobId) {
        jdbc.sql("DELETE FROM job_catalog WHERE job_id = ?").param(jobId).update();
        jdbc.sql("DELETE FROM job_catalog_base WHERE job_id = ?").param(jobId).update();
    }

    /** The months that any of the job's catalogs was compared with, in order. */
    public List<YearMonth> baseMonths(long jobId) {
        return jdbc.sql(
                        "SELECT DISTINCT base_month FROM job_catalog WHERE job_id = ? AND base_month IS NOT NULL ORDER BY 1")
                .param(jobId)
                .query((row, n) -> YearMonth.parse(row.getString(1)))
                .list();
    }

    public List<CatalogChange> of(long jobId) {
        return jdbc.sql("""
                SELECT c.*, b.added AS base_added, b.changed AS base_changed, b.removed AS base_removed,
                    b.unchanged AS base_unchanged
                FROM job_catalog c LEFT JOIN job_catalog_base b USING (job_id, partner, right_type)
                WHERE c.job_id = ? ORDER BY c.partner, c.right_type""")
                .param(jobId)
                .query((row, n) -> new CatalogChange(
                        row.getString("partner"),
                        RightType.valueOf(row.getString("right_type")),
                        SplitCounts.read(row, row.getObject("base_added") == null ? "" : "base_"),
                        SplitCounts.read(row, ""),
                        Optional.ofNullable(row.getString("base_month"))
                                .map(YearMonth::parse)
                                .orElse(null),
                        row.getLong("missing"),
                        row.getBoolean("confirms")))
                .list();
    }

    public void replaceNotCarried(long jobId, Map<String, NotCarried.Cause> partners) {
        jdbc.sql("DELETE FROM job_not_carried WHERE job_id = ?").param(jobId).update();
        rows.insert(
                "job_not_carried (job_id, partner, cause)",
                partners.entrySet().stream()
                        .map(each -> List.<Object>of(
                                jobId, each.getKey(), each.getValue().name()))
                        .toList());
    }

    /** That all of a partner's lines have ended shows only in the plan, which then has no split of it. */
    public List<NotCarried> notCarried(long jobId) {
        return jdbc.sql("""
                SELECT partner, cause FROM job_not_carried WHERE job_id = :job
                UNION ALL SELECT partner, 'ENDED' FROM job_catalog WHERE job_id = :job GROUP BY partner HAVING SUM(added) = 0
                ORDER BY partner""")
                .param("job", jobId)
                .query((row, n) -> new NotCarried(row.getString(1), NotCarried.Cause.valueOf(row.getString(2))))
                .list();
    }
}
