package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Step;
import io.sharerate.model.api.JobResponse.StepRun;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;

/** The attempts at a job, and their steps. */
@Component
public class ExecutionRepository {

    private final JdbcClient jdbc;

    ExecutionRepository(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void open(Job job) {
        jdbc.sql("UPDATE job SET execution = ? WHERE id = ?")
                .params(job.execution() + 1, job.id())
                .update();
        jdbc.sql("INSERT INTO execution (job_id, n, status, started_at) VALUES (?, ?, 'RUNNING', NOW(3))")
                .params(job.id(), job.execution() + 1)
                .update();
    }

    /** Ends the job's execution and its step, if they are still running. A job that runs on, to be undone, stops them. */
    void close(Job job) {
        JobStatus status = job.status() == JobStatus.RUNNING ? JobStatus.STOPPED : job.status();
        endStep(job, status == JobStatus.REJECTED ? JobStatus.FAILED : status);
        boolean noop = status == JobStatus.COMPLETED
                && job.kind() != JobKind.PURGE
                && !job.written().changesRates();
        jdbc.sql(
                        "UPDATE execution SET status = ?, exit_code = ?, failure = ?, ended_at = NOW(3) WHERE job_id = ? AND n = ? AND status = 'RUNNING'")
                .params(status.name(), noop ? Execution.NOOP : status.name())
                .param(FailureReason.write(job.failure()))
                .params(job.id(), job.execution())
                .update();
    }

    /** Starts the step in the job's execution, or brings its counts up to date. */
    public void count(Job job, Step step, StepCounts counts) {
        jdbc.sql("""
                INSERT INTO step VALUES (:job, :execution, :name, 'RUNNING', NOW(3), NULL,
                    :reads, :writes, :filtered, :skipped, :commits, :rollbacks, :context)
                ON DUPLICATE KEY UPDATE read_count = :reads, write_count = :writes, filter_count = :filtered,
                    skip_count = :skipped, commit_count = :commits, rollback_count = :rollbacks, context = :context""")
                .params(Map.of("job", job.id(), "execution", job.execution(), "name", step.name()))
                .params(Map.of("reads", counts.reads(), "writes", counts.writes(), "filtered", counts.filtered()))
                .params(Map.of(
                        "skipped", counts.skipped(), "commits", counts.commits(), "rollbacks", counts.rollbacks()))
                .param("context", Json.write(new TreeMap<>(counts.context())))
                .update();
    }

    void endStep(Job job, JobStatus status) {
        jdbc.sql(
                        "UPDATE step SET status = ?, ended_at = NOW(3) WHERE job_id = ? AND execution = ? AND status = 'RUNNING'")
                .params(status.name(), job.id(), job.execution())
                .update();
    }

    public List<Execution> of(long jobId) {
        Map<Integer, List<StepRun>> steps = new HashMap<>();
        jdbc.sql("SELECT * FROM step WHERE job_id = ? ORDER BY execution, name")
                .param(jobId)
                .query(row -> {
                    steps.computeIfAbsent(row.getInt("execution"), n -> new ArrayList<>())
                            .add(readStep(row));
                });
        return jdbc.sql("SELECT * FROM execution WHERE job_id = ? ORDER BY n")
                .param(jobId)
                .query((row, i) -> new Execution(
                        row.getInt("n"),
                        JobStatus.valueOf(row.getString("status")),
                        Objects.requireNonNull(Sql.instant(row, "started_at")),
                        Sql.instant(row, "ended_at"),
                        row.getString("exit_code"),
                        FailureReason.read(row.getString("failure")),
                        steps.getOrDefault(row.getInt("n"), List.of())))
                .list();
    }

    private static StepRun readStep(ResultSet row) throws SQLException {
        return new StepRun(
                Step.valueOf(row.getString("name")).label(),
                JobStatus.valueOf(row.getString("status")),
                Objects.requireNonNull(Sql.instant(row, "started_at")),
                Sql.instant(row, "ended_at"),
                row.getLong("read_count"),
                row.getLong("write_count"),
                row.getLong("filter_count"),
                row.getLong("skip_count"),
                row.getLong("commit_count"),
                row.getLong("rollback_count"),
                Json.MAPPER.readValue(row.getString("context"), new TypeReference<Map<String, Long>>() {}));
    }
}
