package io.sharerate.coordinator.job;

import io.sharerate.model.payload.Compression;
import io.sharerate.service.BatchInserter;
import io.sharerate.service.Json;
import io.sharerate.sheet.Report;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What reading each job's files found. */
@Component
public class ReportRepository {
    private final JdbcClient jdbc;
    private final BatchInserter rows;

    ReportRepository(JdbcClient jdbc, BatchInserter rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    public void save(long jobId, Report report) {
        jdbc.sql("DELETE FROM job_report WHERE job_id = ?").param(jobId).update();
        rows.insert(
                "job_report (job_id, report)",
                List.of(List.of(jobId, Compression.pack(Json.MAPPER.writeValueAsBytes(report)))));
        jdbc.sql("UPDATE job SET errors = ?, warnings = ? WHERE id = ?")
                .params(report.errors(), report.warnings(), jobId)
                .update();
    }

    /** Empty for a job that has read no file. */
    public Report of(long jobId) {
        return jdbc.sql("SELECT report FROM job_report WHERE job_id = ?")
                .param(jobId)
                .query((row, n) -> Json.MAPPER.readValue(Compression.unpack(row.getBytes(1)), Report.class))
                .optional()
                .orElse(Report.EMPTY);
    }
}
