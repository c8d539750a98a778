package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.PagedQuery;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.payload.Compression;
import io.sharerate.service.BatchInserter;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import io.sharerate.sheet.Report;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The tables {@code job}, {@code job_upload}, {@code job_sender} and {@code job_report}. Whoever changes a job holds its row's lock. */
@Component
public class JobRepository {
    /** The condition that a job meets if it only checks its files. */
    static final String CHECK = "(JSON_UNQUOTE(JSON_EXTRACT(request, '$.check')) <=> 'true')";

    /** The condition that an unfinished job meets, unless it is a check, for which nothing has to wait. */
    public static final String UNFINISHED = Arrays.stream(JobStatus.values())
            .filter(status -> !status.isFinished())
            .map(status -> "'" + status + "'")
            .collect(Collectors.joining(", ", "status IN (", ") AND NOT " + CHECK));

    /** As {@link Job#outcome} has it. */
    private static final String OUTCOME = """
            CASE WHEN status <> 'ABANDONED' THEN status
                 WHEN JSON_CONTAINS_PATH(context, 'one', '$.withdrawn') THEN 'WITHDRAWN'
                 WHEN fingerprint IS NOT NULL AND approved_by IS NULL THEN 'DECLINED'
                 ELSE status END""";

    private static final String OF_PARTNER = """
            EXISTS (SELECT 1 FROM job_catalog c WHERE c.job_id = job.id AND c.partner IN (:names))
            OR JSON_VALUE(request, '$.source.partner') COLLATE utf8mb4_bin IN (:names)
            OR JSON_VALUE(request, '$.source.settings.partner') COLLATE utf8mb4_bin IN (:names)""";

    private static final String OF_FILE = """
            EXISTS (SELECT 1 FROM job_upload f JOIN upload u ON u.id = f.upload_id WHERE f.job_id = job.id
                    AND (LOCATE(LOWER(:composed), LOWER(u.name)) OR LOCATE(LOWER(:decomposed), LOWER(u.name))))""";

    private static final String COLUMNS = """
            id, month, kind, status, phase, request, run_id, submitted_by, submitted_at, finished_at, execution,
            epoch, context, revision, added, changed, removed, unchanged, errors, warnings, fingerprint,
            approved_fingerprint, approved_by, failure""";

    private final BatchInserter rows;
    private final JdbcClient jdbc;

    JobRepository(BatchInserter rows, JdbcClient jdbc) {
        this.rows = rows;
        this.jdbc = jdbc;
    }

    public long insert(
            YearMonth month, JobKind kind, JobRequest request, @Nullable String identity, int runId, String actor) {
        var key = new GeneratedKeyHolder();
        jdbc.sql("""
                INSERT INTO job (month, kind, status, phase, request, identity, run_id, submitted_by, submitted_at, queued_at, context)
                VALUES (?, ?, 'QUEUED', 'VALIDATING', ?, ?, ?, ?, NOW(3), NOW(6), ?)""")
                .params(month.toString(), kind.name(), Json.write(request))
                .param(identity)
                .params(runId, actor, Json.write(JobContext.UNPLANNED))
                .update(key);
        long id = Objects.requireNonNull(key.getKey()).longValue();
        if (request.sender() != null) {
            jdbc.sql("INSERT INTO job_sender (sender, job_id) VALUES (?, ?)")
                    .params(request.sender(), id)
                    .update();
        }
        return id;
    }

    /** The jobs that a partner's users sent. */
    public Set<Long> sentBy(String partner) {
        return Set.copyOf(jdbc.sql("SELECT job_id FROM job_sender WHERE sender = ?")
                .param(partner)
                .query((row, n) -> row.getLong(1))
                .list());
    }

    public void attachFiles(long id, List<Long> uploadIds) {
        rows.insert(
                "job_upload (job_id, n, upload_id)",
                IntStream.range(0, uploadIds.size())
                        .mapToObj(i -> List.of(id, i + 1L, uploadIds.get(i)))
                        .toList());
    }

    public Job get(long id) {
        return one("WHERE id = ?", id).orElseThrow(() -> new RefusedException(ErrorCode.NO_SUCH_JOB, id));
    }

    /** Of one or more IDs. */
    public Map<Long, Job> byId(List<Long> ids) {
        return jdbc
                .sql("SELECT " + COLUMNS + " FROM job WHERE id IN (:ids)")
                .param("ids", ids)
                .query(JobRepository::read)
                .list()
                .stream()
                .collect(Collectors.toMap(Job::id, job -> job));
    }

    public Job lock(long id) {
        return one("WHERE id = ? FOR UPDATE", id).orElseThrow();
    }

    /** The latest run of an upload, passing over those that came to nothing or are being taken back. */
    public Optional<Job> latestRun(String identity) {
        return one(
                "WHERE identity = ? AND status NOT IN ('REJECTED', 'ABANDONED') AND phase <> 'UNDOING' ORDER BY id DESC LIMIT 1",
                identity);
    }

    /**
     * The highest run ID of the month's uploads of any of these files, however they were read. 0 if there is none.
     *
     * @param sender a partner, which must not learn that another has sent the same bytes; null for staff
     */
    public int lastRunId(YearMonth month, List<String> sha256s, @Nullable String sender) {
        return jdbc.sql("""
                SELECT COALESCE(MAX(j.run_id), 0)
                FROM job j JOIN job_upload ju ON ju.job_id = j.id JOIN upload u ON u.id = ju.upload_id
                WHERE j.month = :month AND u.sha256 IN (:files) AND j.identity IS NOT NULL
                          AND (:sender IS NULL OR EXISTS (SELECT 1 FROM job_catalog c WHERE c.job_id = j.id AND c.partner = :sender))
                    AND j.status NOT IN ('REJECTED', 'ABANDONED') AND j.phase <> 'UNDOING'""")
                .params(Map.of("month", month.toString(), "files", sha256s))
                .param("sender", sender)
                .query(Integer.class)
                .single();
    }

    /** How many jobs but purges have completed in this month and all earlier ones. The number only grows. */
    public long completedUpTo(YearMonth month) {
        return jdbc.sql("SELECT COUNT(*) FROM job WHERE month <= ? AND status = 'COMPLETED' AND kind <> 'PURGE'")
                .param(month.toString())
                .query(Long.class)
                .single();
    }

    /** The jobs that wait for the month, in their order. */
    public List<Long> queue(YearMonth month) {
        return queued(month, false);
    }

    public void setReport(long jobId, Report report) {
        jdbc.sql("DELETE FROM job_report WHERE job_id = ?").param(jobId).update();
        rows.insert(
                "job_report (job_id, report)",
                List.of(List.of(jobId, Compression.pack(Json.MAPPER.writeValueAsBytes(report)))));
        jdbc.sql("UPDATE job SET errors = ?, warnings = ? WHERE id = ?")
                .params(report.errors(), report.warnings(), jobId)
                .update();
    }

    /** Empty for a job that has read no file. */
    public Report report(long jobId) {
        return jdbc.sql("SELECT report FROM job_report WHERE job_id = ?")
                .param(jobId)
                .query((row, n) -> Json.MAPPER.readValue(Compression.unpack(row.getBytes(1)), Report.class))
                .optional()
                .orElse(Report.EMPTY);
    }

    /** @param skippingQueue whether to list those that {@link Job#skipsQueue skip the queue}, or the others */
    List<Long> queued(YearMonth month, boolean skippingQueue) {
        return jdbc.sql("SELECT id FROM job WHERE month = ? AND status = 'QUEUED' AND (kind = 'PURGE' OR " + CHECK
                        + ") = ? ORDER BY queued_at, id")
                .params(month.toString(), skippingQueue)
                .query((row, n) -> row.getLong(1))
                .list();
    }

    /** Whether the month has had any job but checks: of a sender, or with null of anybody. */
    public boolean isUsed(YearMonth month, @Nullable String sender) {
        return jdbc.sql("SELECT EXISTS (SELECT 1 FROM job WHERE month = :month AND NOT " + CHECK
                        + " AND (:sender IS NULL OR id IN (SELECT job_id FROM job_sender WHERE sender = :sender)))")
                .param("month", month.toString())
                .param("sender", sender)
                .query(Boolean.class)
                .single();
    }

    /**
     * The newest first.
     *
     * @param spellings the other names of the filter's partner
     */
    public Page<Job> list(JobFilter filter, List<String> spellings, @Nullable String sender, Paging paging) {
        PagedQuery query = new PagedQuery(jdbc, sender == null ? "job" : "job_sender JOIN job ON id = job_id")
                .where("sender", sender)
                .where("month", filter.month())
                .where("status", filter.status())
                .where(OUTCOME + " = :outcome", "outcome", Objects.toString(filter.outcome(), null));
        if (filter.partner() != null) {
            query.whereAll(
                    OF_PARTNER,
                    Map.of(
                            "names",
                            Stream.concat(Stream.of(filter.partner()), spellings.stream())
                                    .toList()));
        }
        if (filter.file() != null) {
            // A Mac sends Korean file names decomposed.
            query.whereAll(
                    OF_FILE,
                    Map.of(
                            "composed", Normalizer.normalize(filter.file(), Normalizer.Form.NFC),
                            "decomposed", Normalizer.normalize(filter.file(), Normalizer.Form.NFD)));
        }
        return query.page(COLUMNS, "id DESC", paging, JobRepository::read);
    }

    /** It also ends any planner's lease, by raising the epoch. */
    void setStatus(Job job, JobStatus status, @Nullable FailureReason failure) {
        int moved = jdbc.sql("""
                UPDATE job SET status = :status, failure = :failure, finished_at = IF(:finished, NOW(3), NULL),
                    queued_at = IF(:status = 'QUEUED', NOW(6), queued_at),
                    epoch = epoch + 1, lease_owner = NULL, lease_until = NULL, attempts = 0
                WHERE id = :id AND status = :from""")
                .param("status", status.name())
                .param("failure", FailureReason.write(failure))
                .param("finished", status.isFinished())
                .param("id", job.id())
                .param("from", job.status().name())
                .update();
        Sql.expect(1, moved, "jobs to move");
    }

    void endLease(long id) {
        jdbc.sql("UPDATE job SET epoch = epoch + 1, lease_owner = NULL, lease_until = NULL WHERE id = ?")
                .param(id)
                .update();
    }

    void setPhase(long id, Phase phase) {
        jdbc.sql("UPDATE job SET phase = ? WHERE id = ?")
                .params(phase.name(), id)
                .update();
    }

    public void setRevision(long id, int revision) {
        jdbc.sql("UPDATE job SET revision = ? WHERE id = ?")
                .params(revision, id)
                .update();
    }

    public void setPlan(long id, SplitCounts splits, SplitCounts written, long skipped, JobContext context) {
        ObjectNode stored = Json.MAPPER.valueToTree(context);
        stored.putPOJO("splits", splits).put("skipped", skipped);
        jdbc.sql("UPDATE job SET added = ?, changed = ?, removed = ?, unchanged = ?, context = ? WHERE id = ?")
                .params(
                        written.added(),
                        written.changed(),
                        written.removed(),
                        written.unchanged(),
                        Json.write(stored),
                        id)
                .update();
    }

    public void setWithdrawn(long id) {
        jdbc.sql("UPDATE job SET context = JSON_SET(context, '$.withdrawn', TRUE) WHERE id = ?")
                .param(id)
                .update();
    }

    public void setHolds(long id, List<Hold> holds, String fingerprint) {
        jdbc.sql("UPDATE job SET holds = ?, fingerprint = ?, approved_by = NULL WHERE id = ?")
                .params(Json.write(holds), fingerprint, id)
                .update();
    }

    public List<Hold> holds(long id) {
        return jdbc.sql("SELECT holds FROM job WHERE id = ? AND holds IS NOT NULL")
                .param(id)
                .query((row, n) -> List.of(Json.read(row.getString(1), Hold[].class)))
                .optional()
                .orElse(List.of());
    }

    public void setApproved(long id, String actor) {
        jdbc.sql("UPDATE job SET approved_fingerprint = fingerprint, approved_by = ? WHERE id = ?")
                .params(actor, id)
                .update();
    }

    /** A row's counts against the base, which are kept in its context. Release 0.1.0 counted only what it wrote. */
    private static SplitCounts splits(ResultSet row, JsonNode context) throws SQLException {
        JsonNode splits = context.get("splits");
        return splits == null ? SplitCounts.read(row, "") : Json.MAPPER.treeToValue(splits, SplitCounts.class);
    }

    private Optional<Job> one(String where, Object value) {
        return jdbc.sql("SELECT " + COLUMNS + " FROM job " + where)
                .param(value)
                .query(JobRepository::read)
                .optional();
    }

    private static Job read(ResultSet row, int n) throws SQLException {
        JsonNode context = Json.MAPPER.readTree(row.getString("context"));
        return new Job(
                row.getLong("id"),
                YearMonth.parse(row.getString("month")),
                JobKind.valueOf(row.getString("kind")),
                JobStatus.valueOf(row.getString("status")),
                Phase.valueOf(row.getString("phase")),
                Json.read(row.getString("request"), JobRequest.class),
                row.getInt("run_id"),
                row.getString("submitted_by"),
                Objects.requireNonNull(Sql.instant(row, "submitted_at")),
                Sql.instant(row, "finished_at"),
                row.getInt("execution"),
                row.getInt("epoch"),
                Json.MAPPER.treeToValue(context, JobContext.class),
                row.getObject("revision", Integer.class),
                splits(row, context),
                SplitCounts.read(row, ""),
                context.path("skipped").asLong(0),
                context.path("withdrawn").asBoolean(false),
                row.getLong("errors"),
                row.getLong("warnings"),
                row.getString("fingerprint"),
                row.getString("approved_fingerprint"),
                row.getString("approved_by"),
                FailureReason.read(row.getString("failure")));
    }
}
