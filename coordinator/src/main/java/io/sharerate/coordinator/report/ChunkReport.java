package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.PagedQuery;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import io.sharerate.model.Phase;
import io.sharerate.model.Step;
import io.sharerate.model.api.JobResponse;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Shows a job's chunks, one by one and summed up. */
@Component
public class ChunkReport {
    /** {@code millis} is the time of the transaction that finished it, which small chunks share. */
    public record Chunk(
            int n,
            String step,
            Operation operation,
            String partner,
            int splits,
            int lines,
            ChunkStatus status,
            int attempts,
            @Nullable String worker,
            @Nullable Instant doneAt,
            @Nullable Integer millis,
            @Nullable String lastError) {}

    /** How far one partner's chunks have come. */
    public record PartnerChunks(String partner, long chunks, long done, long failed, long rows) {}

    private final JdbcClient jdbc;
    private final JobRepository jobs;

    ChunkReport(JdbcClient jdbc, JobRepository jobs) {
        this.jdbc = jdbc;
        this.jobs = jobs;
    }

    /** A dead chunk has failed too. */
    public Page<Chunk> list(long id, @Nullable ChunkStatus status, Paging paging) {
        if (!isSealed(id)) {
            return new Page<>(0, List.of());
        }
        return new PagedQuery(jdbc, "chunk")
                .where("job_id", id)
                .where(
                        "status = :status OR (status = 'DEAD' AND :status = 'FAILED')",
                        "status",
                        status == null ? null : status.name())
                .page("*", "n", paging, ChunkReport::read);
    }

    /** The largest partners first. */
    public List<PartnerChunks> byPartner(long id) {
        if (!isSealed(id)) {
            return List.of();
        }
        return jdbc.sql("""
                SELECT partner, COUNT(*), SUM(status = 'DONE'), SUM(status IN ('FAILED', 'DEAD')), SUM(split_count + line_count) AS size
                FROM chunk WHERE job_id = ? AND status <> 'CANCELLED' GROUP BY partner ORDER BY size DESC, partner""")
                .param(id)
                .query((row, n) -> new PartnerChunks(
                        row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5)))
                .list();
    }

    @Nullable
    Chunk find(long job, int n) {
        return jdbc.sql("SELECT * FROM chunk WHERE job_id = ? AND n = ?")
                .params(job, n)
                .query(ChunkReport::read)
                .optional()
                .orElse(null);
    }

    JobResponse.Progress progress(Job job) {
        if (job.phase() == Phase.VALIDATING) {
            return new JobResponse.Progress(0, 0, 0, 0);
        }
        return jdbc.sql("""
                SELECT COUNT(*), SUM(status = 'DONE'), SUM(split_count + line_count), SUM(IF(status = 'DONE', split_count + line_count, 0))
                FROM chunk WHERE job_id = ? AND (step = 'UNDO') = ?""")
                .params(job.id(), job.phase() == Phase.UNDOING)
                .query((row, n) ->
                        new JobResponse.Progress(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)))
                .single();
    }

    /** Null unless the job has halted with dead chunks. */
    JobResponse.@Nullable DeadChunks dead(Job job) {
        if (!job.isHalted()) {
            return null;
        }
        long left = jdbc.sql("SELECT COUNT(*) FROM chunk WHERE job_id = ? AND status = 'DEAD'")
                .param(job.id())
                .query(Long.class)
                .single();
        boolean replayWorked = job.failure() != null && job.failure().is(FailureCode.NOT_REPLAYED);
        return left == 0 ? null : new JobResponse.DeadChunks(left, replayWorked);
    }

    /** Until then its chunks may be discarded. */
    private boolean isSealed(long id) {
        return jobs.get(id).phase() != Phase.VALIDATING;
    }

    private static Chunk read(ResultSet row, int n) throws SQLException {
        return new Chunk(
                row.getInt("n"),
                Step.valueOf(row.getString("step")).label(),
                Operation.valueOf(row.getString("operation")),
                row.getString("partner"),
                row.getInt("split_count"),
                row.getInt("line_count"),
                ChunkStatus.valueOf(row.getString("status")),
                row.getInt("attempts"),
                row.getString("worker"),
                Sql.instant(row, "done_at"),
                row.getObject("millis", Integer.class),
                row.getString("last_error"));
    }
}
