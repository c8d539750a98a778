package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import io.sharerate.model.Phase;
import io.sharerate.model.Step;
import io.sharerate.model.payload.Compression;
import io.sharerate.service.BatchInserter;
import io.sharerate.service.Sql;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The tables {@code chunk}, {@code chunk_payload}, {@code preview_page} and {@code preview}. The caller holds the job's lock. */
@Component
public class ChunkRepository {
    private static final int MAX_WAITING_READ = 500;

    private static final String STATES = """
            SELECT n, operation, status, execution, rollbacks, TIMESTAMPDIFF(MICROSECOND, COALESCE(due_at, NOW(3)), NOW(3)),
                   split_count + line_count
            FROM chunk FORCE INDEX (by_status) WHERE step = :step AND job_id = :job""";
    private static final String WORKING_JOBS = "FROM job j WHERE j.status = 'RUNNING' AND j.phase <> 'VALIDATING'";
    private static final String STEP_OF_JOB = Arrays.stream(Phase.values())
            .map(phase -> "WHEN '" + phase + "' THEN '" + phase.step() + "'")
            .collect(Collectors.joining(" ", "CASE j.phase ", " END"));
    private static final String ITS_CHUNKS_THAT_ARE = "FROM chunk c FORCE INDEX (by_status) WHERE c.step = "
            + STEP_OF_JOB + " AND c.job_id = j.id AND c.status =";

    /** A chunk with its number in the job. */
    public record NewChunk(int n, PlannedChunk chunk) {}

    /** How far a step has come, and how long ago a chunk of it was last done. */
    public record Progress(StepCounts counts, long quietMillis) {}

    private final JdbcClient jdbc;
    private final BatchInserter rows;

    ChunkRepository(JdbcClient jdbc, BatchInserter rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    /** Stores chunks that write the draft with this revision. */
    public void insert(Job job, int revision, List<NewChunk> chunks) {
        rows.insert(
                "chunk (job_id, n, step, operation, month, revision, partner, split_count, line_count, payload_n)",
                chunks.stream()
                        .map(c -> List.<Object>of(
                                job.id(),
                                c.n(),
                                c.chunk().operation().step().name(),
                                c.chunk().operation().name(),
                                job.month().toString(),
                                revision,
                                c.chunk().partner(),
                                c.chunk().splits(),
                                c.chunk().lines(),
                                c.n()))
                        .toList());
        rows.insert(
                "chunk_payload (job_id, n, splits, new_lines)",
                chunks.stream()
                        .map(c -> List.<Object>of(
                                job.id(),
                                c.n(),
                                Compression.pack(c.chunk().payload().splits()),
                                Compression.pack(c.chunk().payload().lines())))
                        .toList());
    }

    /** Stores the changes that a held job shows. */
    public void insertPreview(long job, List<PreviewPage> pages) {
        rows.insert(
                "preview_page (job_id, n, partner, added, changed, removed, missing, bytes, changes, new_lines)",
                pages.stream()
                        .map(page -> List.<Object>of(
                                job,
                                page.first(),
                                page.partner(),
                                page.added(),
                                page.changed(),
                                page.removed(),
                                page.missing(),
                                page.bytes(),
                                Compression.pack(page.changes()),
                                Compression.pack(page.lines())))
                        .toList());
    }

    void deleteAll(long job) {
        jdbc.sql("DELETE FROM chunk WHERE job_id = ?").param(job).update();
        deletePayloads(job);
        deletePreview(job);
    }

    public void deletePreview(long job) {
        jdbc.sql("DELETE FROM preview_page WHERE job_id = ?").param(job).update();
        jdbc.sql("DELETE FROM preview WHERE job_id = ?").param(job).update();
    }

    void deletePayloads(long job) {
        jdbc.sql("DELETE FROM chunk_payload WHERE job_id = ?").param(job).update();
    }

    /** The step's unfinished chunks, but only the first of those that wait, so that a look costs the same in any job. */
    public List<ChunkState> open(long job, Step step) {
        return jdbc.sql(
                        "(%1$s AND status IN ('SENT', 'FAILED', 'DEAD')) UNION ALL (%1$s AND status = 'WAITING' ORDER BY n LIMIT %2$d) ORDER BY n"
                                .formatted(STATES, MAX_WAITING_READ))
                .params(Map.of("job", job, "step", step.name()))
                .query((row, i) -> new ChunkState(
                        row.getInt(1),
                        Operation.valueOf(row.getString(2)),
                        ChunkStatus.valueOf(row.getString(3)),
                        row.getInt(4),
                        row.getInt(5),
                        row.getLong(6) / 1000,
                        row.getInt(7)))
                .list();
    }

    /** Scans all of the step's chunks. A row is a split or a line, and an attempt that rolled back read its rows too. */
    public Progress progress(Job job, Step step) {
        return jdbc.sql("""
                SELECT COUNT(*), SUM(status = 'DONE'),
                       SUM(IF(execution = :execution AND status = 'DONE', split_count + line_count, 0)),
                       SUM(execution = :execution AND status = 'DONE'), SUM(IF(execution = :execution, rollbacks, 0)),
                       TIMESTAMPDIFF(MICROSECOND, MAX(done_at), NOW(3)),
                       SUM(IF(execution = :execution, (split_count + line_count) * (rollbacks + (status = 'DONE')), 0))
                FROM chunk FORCE INDEX (PRIMARY) WHERE job_id = :job AND step = :step""")
                .params(Map.of("job", job.id(), "step", step.name(), "execution", job.execution()))
                .query((row, i) -> new Progress(
                        new StepCounts(
                                row.getLong(7),
                                row.getLong(3),
                                0,
                                0,
                                row.getLong(4),
                                row.getLong(5),
                                Map.of("chunks", row.getLong(1), "chunksDone", row.getLong(2))),
                        row.getObject(6) == null ? Long.MAX_VALUE : row.getLong(6) / 1000))
                .single();
    }

    /**
     * The working jobs, except those that can only wait for the chunks that they have in flight. A job also waits until
     * a third of the limit is free, because sending a few chunks costs nearly as much as sending many.
     */
    public List<Long> jobsThatCanMove() {
        return jdbc.sql("""
                        SELECT id %s AND (EXISTS (SELECT 1 %2$s 'FAILED') OR (SELECT COUNT(*) %2$s 'SENT') <=
                            IF(EXISTS (SELECT 1 %2$s 'WAITING'), (SELECT chunks_in_flight - chunks_in_flight DIV 3 FROM settings), 0))
                        ORDER BY id""".formatted(WORKING_JOBS, ITS_CHUNKS_THAT_ARE))
                .query((row, n) -> row.getLong(1))
                .list();
    }

    public List<Long> workingJobs() {
        return jdbc.sql("SELECT id " + WORKING_JOBS + " ORDER BY id")
                .query((row, n) -> row.getLong(1))
                .list();
    }

    /** From each working purge, or each other working job, to the number of its chunks in flight. The oldest come first. */
    public Map<Long, Integer> inFlight(boolean purges) {
        Map<Long, Integer> counts = new LinkedHashMap<>();
        jdbc.sql("SELECT id, (SELECT COUNT(*) %s 'SENT') %s AND (kind = 'PURGE') = ? ORDER BY id"
                        .formatted(ITS_CHUNKS_THAT_ARE, WORKING_JOBS))
                .param(purges)
                .query(row -> {
                    counts.put(row.getLong(1), row.getInt(2));
                });
        return counts;
    }

    /**
     * Changes the status of those chunks that still have the one that was seen, and that no worker is at.
     *
     * @return the chunks changed
     */
    public List<ChunkState> move(Job job, List<ChunkState> seen, ChunkStatus to) {
        List<ChunkState> moved = new ArrayList<>();
        for (List<ChunkState> some : Sql.inLists(seen)) {
            Map<Integer, String> now = new HashMap<>();
            jdbc.sql(
                            "SELECT n, status FROM chunk FORCE INDEX (PRIMARY) WHERE job_id = :job AND n IN (:chunks) FOR UPDATE SKIP LOCKED")
                    .params(Map.of("job", job.id(), "chunks", numbers(some)))
                    .query(row -> {
                        now.put(row.getInt(1), row.getString(2));
                    });
            List<ChunkState> same = some.stream()
                    .filter(chunk -> chunk.status().name().equals(now.get(chunk.n())))
                    .toList();
            if (!same.isEmpty()) {
                jdbc.sql(
                                "UPDATE chunk SET status = :to, execution = :execution, due_at = NOW(3) WHERE job_id = :job AND n IN (:chunks)")
                        .params(Map.of("to", to.name(), "execution", job.execution()))
                        .params(Map.of("job", job.id(), "chunks", numbers(same)))
                        .update();
                moved.addAll(same);
            }
        }
        return moved;
    }

    /** Waits for the chunks that workers are at, and calls back the rest. */
    public void recallAll(long job) {
        jdbc.sql("UPDATE chunk SET status = 'WAITING' WHERE job_id = ? AND status = 'SENT'")
                .param(job)
                .update();
    }

    /** Gives the unfinished chunks their attempts afresh, except for the dead ones that are to stay dead. */
    public void revive(long job, Set<Integer> stayDead) {
        jdbc.sql("""
                UPDATE chunk SET status = 'WAITING', attempts = 0, rollbacks = 0, due_at = NULL
                WHERE job_id = :job AND status IN ('WAITING', 'FAILED', 'DEAD') AND n NOT IN (:dead)""")
                .params(Map.of("job", job, "dead", stayDead.isEmpty() ? Set.of(0) : stayDead))
                .update();
    }

    public Set<Integer> dead(long job) {
        return jdbc.sql("SELECT n FROM chunk WHERE job_id = ? AND status = 'DEAD'")
                .param(job)
                .query((row, i) -> row.getInt(1))
                .set();
    }

    /** By the last chunk that died in this execution. If none did, the dead ones are those that a replay left out. */
    public FailureReason describeDead(Job job) {
        return jdbc.sql(
                        "SELECT n, partner, attempts, last_error FROM chunk WHERE job_id = ? AND status IN ('DEAD', 'FAILED') AND execution = ? ORDER BY due_at DESC, n LIMIT 1")
                .params(job.id(), job.execution())
                .query((row, i) -> FailureReason.of(
                                FailureCode.CHUNK_DEAD, row.getString(1), row.getString(2), row.getInt(3))
                        .becauseOf(FailureReason.read(row.getString(4))))
                .optional()
                .orElseGet(() -> FailureReason.of(
                        FailureCode.NOT_REPLAYED, dead(job.id()).size()));
    }

    /**
     * Cancels the open chunks, and only then lists the finished ones, so that none can finish unseen. Each of those gets
     * a chunk that undoes it.
     *
     * @return how many there are to undo
     */
    public int cancelAndPlanUndo(Job job) {
        jdbc.sql("UPDATE chunk SET status = 'CANCELLED' WHERE job_id = ? AND status <> 'DONE'")
                .param(job.id())
                .update();
        return jdbc.sql("""
                INSERT INTO chunk (job_id, n, step, operation, month, revision, partner, split_count, line_count, payload_n)
                SELECT job_id, n + ?, 'UNDO', IF(operation = 'MARK', 'UNMARK', 'UNLOAD'), month, revision, partner, split_count, line_count, n
                FROM chunk WHERE job_id = ? AND status = 'DONE' AND operation IN ('MARK', 'LOAD')""").params(job.context().chunks(), job.id()).update();
    }

    /** What the finished chunks add up to, in the terms of the plan. */
    public JobContext done(Job job) {
        return jdbc.sql("""
                SELECT COUNT(*), SUM(IF(step = 'DELETE', split_count, 0)), SUM(IF(step = 'REGISTER', split_count, 0)), SUM(line_count)
                FROM chunk WHERE job_id = ? AND status = 'DONE'""")
                .param(job.id())
                .query((row, i) -> new JobContext(
                        job.context().draftRevision(), row.getInt(1), row.getLong(2), row.getLong(3), row.getLong(4)))
                .single();
    }

    private static List<Integer> numbers(List<ChunkState> chunks) {
        return chunks.stream().map(ChunkState::n).toList();
    }
}
