package io.sharerate.worker;

import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import io.sharerate.model.payload.Compression;
import io.sharerate.model.payload.Payload;
import io.sharerate.service.Instance;
import io.sharerate.service.RetryPolicy;
import io.sharerate.service.Sql;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A worker's statements on the table {@code chunk}. Each touches only a chunk that is still {@code SENT}. */
@Component
class WorkerChunkRepository {
    private static final String STILL_SENT = " WHERE job_id = :job AND n IN (:chunks) AND status = 'SENT'";

    private final JdbcClient jdbc;
    private final Instance instance;
    private final RetryPolicy attempts;

    WorkerChunkRepository(JdbcClient jdbc, Instance instance, RetryPolicy attempts) {
        this.jdbc = jdbc;
        this.instance = instance;
        this.attempts = attempts;
    }

    List<ChunkSummary> summaries(long job, List<Integer> chunks) {
        return on(job, chunks, """
                SELECT n, operation, status, split_count + line_count, attempts
                FROM chunk WHERE job_id = :job AND n IN (:chunks) ORDER BY n""")
                .query((row, i) -> new ChunkSummary(
                        row.getInt(1),
                        Operation.valueOf(row.getString(2)),
                        ChunkStatus.valueOf(row.getString(3)),
                        row.getInt(4),
                        row.getInt(5)))
                .list();
    }

    void countAttempt(long job, List<Integer> chunks) {
        on(job, chunks, "UPDATE chunk SET attempts = attempts + 1, worker = :worker" + STILL_SENT)
                .param("worker", instance.name())
                .update();
    }

    void uncountAttempt(long job, List<Integer> chunks) {
        on(job, chunks, "UPDATE chunk SET attempts = attempts - 1" + STILL_SENT + " AND attempts > 0")
                .update();
    }

    List<Chunk> lockSent(long job, List<Integer> wanted) {
        List<Integer> locked = on(job, wanted, "SELECT n FROM chunk FORCE INDEX (PRIMARY)" + STILL_SENT + " FOR UPDATE")
                .query((row, i) -> row.getInt(1))
                .list();
        if (locked.isEmpty()) {
            return List.of();
        }
        List<Chunk> chunks = on(job, locked, """
                SELECT c.n, c.month, c.revision, c.partner, c.split_count, c.line_count, p.splits, p.new_lines
                FROM chunk c STRAIGHT_JOIN chunk_payload p ON p.job_id = c.job_id AND p.n = c.payload_n
                WHERE c.job_id = :job AND c.n IN (:chunks) ORDER BY c.n""")
                .query((row, i) -> new Chunk(
                        row.getInt(1),
                        row.getString(2),
                        row.getInt(3),
                        row.getString(4),
                        row.getInt(5),
                        row.getInt(6),
                        new Payload(Compression.unpack(row.getBytes(7)), Compression.unpack(row.getBytes(8)))))
                .list();
        Sql.expect(locked.size(), chunks.size(), "payloads");
        return chunks;
    }

    void markDone(long job, List<Integer> chunks, Duration took) {
        int done = on(
                        job,
                        chunks,
                        "UPDATE chunk SET status = 'DONE', worker = :worker, done_at = NOW(3), millis = :millis"
                                + STILL_SENT)
                .param("worker", instance.name())
                .param("millis", took.toMillis())
                .update();
        Sql.expect(chunks.size(), done, "chunks to mark done");
    }

    /** Hands the chunk back, to be sent again after a backoff or, if it is out of attempts, to be dead-lettered. */
    void recordFailure(long job, int chunk, String error) {
        int tried = summaries(job, List.of(chunk)).get(0).attempts();
        on(job, List.of(chunk), """
                UPDATE chunk SET status = :status, due_at = NOW(3) + INTERVAL :backoff MICROSECOND,
                    rollbacks = rollbacks + 1, last_error = :error""" + STILL_SENT)
                .param("status", (tried < attempts.most() ? ChunkStatus.WAITING : ChunkStatus.FAILED).name())
                .param("backoff", attempts.microsAfter(Math.max(1, tried)))
                .param("error", error)
                .update();
    }

    /** For a chunk whose last attempt left no outcome. If that attempt is still at work, this waits for it. */
    void giveUp(long job, int chunk) {
        on(
                        job,
                        List.of(chunk),
                        "UPDATE chunk SET status = 'FAILED', last_error = :error" + STILL_SENT
                                + " AND attempts >= :most")
                // The coordinator's PlainFailureText knows this sentence, and says it in the reader's language.
                .param("error", "Its worker died during the last of " + attempts.most() + " attempts")
                .param("most", attempts.most())
                .update();
    }

    private JdbcClient.StatementSpec on(long job, List<Integer> chunks, String sql) {
        return jdbc.sql(sql).param("job", job).param("chunks", chunks);
    }
}
