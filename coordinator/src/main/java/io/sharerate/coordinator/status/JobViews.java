package io.sharerate.coordinator.status;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.job.Executions;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.upload.Upload;
import io.sharerate.coordinator.upload.Uploads;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Operation;
import io.sharerate.model.Phase;
import io.sharerate.model.Step;
import io.sharerate.service.AfterCommit;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Shows jobs and their chunks. */
@Component
public class JobViews {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
    /** How soon a job that another coordinator finished is noticed. This one's own are noticed at once. */
    private static final long LOOK_AGAIN_MILLIS = 200;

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
    private final Jobs jobs;
    private final Uploads uploads;
    private final Executions executions;
    private final Obstacles obstacles;
    private final AtomicReference<CountDownLatch> nextSettled = new AtomicReference<>(new CountDownLatch(1));

    JobViews(JdbcClient jdbc, Jobs jobs, Uploads uploads, Executions executions, Obstacles obstacles) {
        this.jdbc = jdbc;
        this.jobs = jobs;
        this.uploads = uploads;
        this.executions = executions;
        this.obstacles = obstacles;
    }

    public JobView of(Job job) {
        List<Upload> files = uploads.of(job.id());
        return new JobView(
                job,
                IntStream.range(0, files.size())
                        .mapToObj(i -> new JobView.File(
                                i + 1,
                                files.get(i).name(),
                                files.get(i).size(),
                                files.get(i).sha256(),
                                files.get(i).kept()))
                        .toList(),
                obstacles.of(job),
                job.fingerprint() == null ? List.of() : jobs.holds(job.id()),
                progress(job),
                actions(job),
                executions.of(job.id()));
    }

    /** Answers as soon as the job is neither queued nor running, or when the time is up. */
    public JobView awaitSettled(long id, Duration patience) throws InterruptedException {
        Instant deadline = Instant.now().plus(Collections.min(List.of(patience, LONGEST_WAIT)));
        while (true) {
            CountDownLatch settled = Objects.requireNonNull(nextSettled.get());
            Job job = jobs.get(id);
            if (!job.status().isMoving() || !Instant.now().isBefore(deadline)) {
                return of(job);
            }
            var unused = settled.await(LOOK_AGAIN_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    public Page<Chunk> chunks(long id, @Nullable ChunkStatus status, Paging paging) {
        String from = " FROM chunk WHERE job_id = :job" + (status == null ? "" : " AND status = :status");
        Map<String, Object> values = Map.of(
                "job",
                jobs.get(id).id(),
                "status",
                String.valueOf(status),
                "skip",
                paging.skip(),
                "take",
                paging.take());
        return new Page<>(
                jdbc.sql("SELECT COUNT(*)" + from)
                        .params(values)
                        .query(Long.class)
                        .single(),
                jdbc.sql("SELECT *" + from + " ORDER BY n LIMIT :skip, :take")
                        .params(values)
                        .query(JobViews::readChunk)
                        .list());
    }

    /** The largest partners first. */
    public List<PartnerChunks> chunksByPartner(long id) {
        return jdbc.sql("""
                SELECT partner, COUNT(*), SUM(status = 'DONE'), SUM(status IN ('FAILED', 'DEAD')), SUM(split_count + line_count) AS size
                FROM chunk WHERE job_id = ? AND status <> 'CANCELLED' GROUP BY partner ORDER BY size DESC, partner""")
                .param(id)
                .query((row, n) -> new PartnerChunks(
                        row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5)))
                .list();
    }

    @EventListener(JobSettled.class)
    void wakeThoseWhoWait() {
        AfterCommit.run(() -> Objects.requireNonNull(nextSettled.getAndSet(new CountDownLatch(1)))
                .countDown());
    }

    private JobView.Progress progress(Job job) {
        if (job.phase() == Phase.VALIDATING) {
            return new JobView.Progress(0, 0, 0, 0);
        }
        return jdbc.sql("""
                SELECT COUNT(*), SUM(status = 'DONE'), SUM(split_count + line_count), SUM(IF(status = 'DONE', split_count + line_count, 0))
                FROM chunk WHERE job_id = ? AND (step = 'UNDO') = ?""")
                .params(job.id(), job.phase() == Phase.UNDOING)
                .query((row, n) -> new JobView.Progress(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)))
                .single();
    }

    private List<String> actions(Job job) {
        boolean resumable = job.isHalted() && job.mayRestart();
        Map<String, Boolean> allowed = new LinkedHashMap<>();
        allowed.put("approve", job.status() == JobStatus.AWAITING_APPROVAL);
        allowed.put("stop", job.status().isMoving());
        allowed.put("restart", resumable);
        allowed.put(
                "replay",
                resumable
                        && chunks(job.id(), ChunkStatus.DEAD, new Paging(0, 1)).total() > 0);
        allowed.put("abandon", !job.status().isFinished() && !(job.isWorking() && job.phase() == Phase.UNDOING));
        allowed.put("undo", job.madeRevision());
        allowed.values().removeIf(isAllowed -> !isAllowed);
        return List.copyOf(allowed.keySet());
    }

    private static Chunk readChunk(ResultSet row, int n) throws SQLException {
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
