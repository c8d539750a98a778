package io.sharerate.coordinator.job;

import io.sharerate.model.RightType;
import io.sharerate.service.Rows;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table {@code job_catalog}. */
@Component
public class CatalogChanges {
    private final JdbcClient jdbc;
    private final Rows rows;

    CatalogChanges(JdbcClient jdbc, Rows rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    public void save(long jobId, List<CatalogChange> changes) {
        rows.insert(
                "job_catalog (job_id, partner, right_type, added, changed, removed, unchanged, base_month, missing, confirms)",
                changes.stream()
                        .map(c -> Arrays.<@Nullable Object>asList(
                                jobId,
                                c.partner(),
                                c.rightType().name(),
                                c.splits().added(),
                                c.splits().changed(),
                                c.splits().removed(),
                                c.splits().unchanged(),
                                Objects.toString(c.baseMonth(), null),
                                c.missing(),
                                c.confirms()))
                        .toList());
    }

    public List<CatalogChange> of(long jobId) {
        return jdbc.sql("SELECT * FROM job_catalog WHERE job_id = ? ORDER BY partner, right_type")
                .param(jobId)
                .query((row, n) -> new CatalogChange(
                        row.getString("partner"),
                        RightType.valueOf(row.getString("right_type")),
                        Counts.read(row),
                        Optional.ofNullable(row.getString("base_month"))
                                .map(YearMonth::parse)
                                .orElse(null),
                        row.getLong("missing"),
                        row.getBoolean("confirms")))
                .list();
    }
}
