package io.sharerate.coordinator.retention;

import io.sharerate.coordinator.access.Settings;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.intake.FileRepository;
import io.sharerate.coordinator.job.ChunkRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.model.DiscardableTable;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds a month's revisions, files and payloads that are older than the settings keep them. */
@Component
public class Retention {

    // The head and closed revisions keep their own files, and those of every earlier job that they hold rates of.
    private static final String OLD_UPLOADS = """
            SELECT u.id FROM job j JOIN job_upload ju ON ju.job_id = j.id JOIN upload u ON u.id = ju.upload_id
            WHERE j.month = :month AND u.kept AND :uploadDays >= 0
            GROUP BY u.id
            HAVING COUNT(j.finished_at) = COUNT(*) AND MAX(j.finished_at) <= NOW(3) - INTERVAL :uploadDays DAY
                AND SUM(j.id IN (:protectedJobs)) = 0""";

    // Bytes go with the last upload that has them, whatever its month.
    private static final String PURGED_UPLOADS = """
            SELECT DISTINCT holder.id FROM job j JOIN job_upload ju ON ju.job_id = j.id JOIN upload u ON u.id = ju.upload_id
            LEFT JOIN upload_content c ON c.upload_id = u.id JOIN upload holder ON holder.id = COALESCE(c.content_id, u.id)
            WHERE j.month = :month AND NOT u.kept AND NOT holder.kept AND NOT EXISTS (
                SELECT 1 FROM upload_content oc JOIN upload other ON other.id = oc.upload_id
                WHERE oc.sha256 = u.sha256 AND oc.content_id = holder.id AND other.kept)""";

    private static final String OLD_JOBS = """
            SELECT id FROM job WHERE month = :month AND :payloadHours >= 0 AND finished_at <= NOW(3) - INTERVAL :payloadHours HOUR""";

    /** The rows from {@code first} to {@code last} that one upload or job has in a table. */
    public record RowRange(DiscardableTable table, long owner, int first, int last) {}

    private final FileRepository files;
    private final JdbcClient jdbc;
    private final SettingsRepository settings;
    private final RevisionRepository revisions;
    private final ChunkRepository chunks;

    Retention(
            FileRepository files,
            JdbcClient jdbc,
            SettingsRepository settings,
            RevisionRepository revisions,
            ChunkRepository chunks) {
        this.files = files;
        this.jdbc = jdbc;
        this.settings = settings;
        this.revisions = revisions;
        this.chunks = chunks;
    }

    boolean hasAnythingToPurge(YearMonth month) {
        boolean lastPurgeAbandoned = on(
                        month,
                        "SELECT status = 'ABANDONED' FROM job WHERE month = :month AND kind = 'PURGE' ORDER BY id DESC LIMIT 1")
                .query(Boolean.class)
                .optional()
                .orElse(false);
        return lastPurgeAbandoned
                || !revisions.expired(month, settings.get().revisionDays()).isEmpty()
                || !discardableRows(month).isEmpty()
                || !oldPreviews(month).isEmpty()
                || !oldUploads(month).isEmpty();
    }

    /** Marks old revisions and uploads as gone, so that nothing starts to use them. The caller holds the month's lock. */
    public void markPurged(YearMonth month) {
        List<Long> uploads = oldUploads(month);
        revisions.markExpiredAsPurged(month, settings.get().revisionDays());
        files.markPurged(uploads);
        oldPreviews(month).forEach(chunks::deletePreview);
    }

    public List<RowRange> discardableRows(YearMonth month) {
        List<RowRange> ranges = new ArrayList<>();
        for (DiscardableTable table : DiscardableTable.values()) {
            String sql =
                    "SELECT id, (SELECT MIN(n) FROM %1$s WHERE %2$s = id), (SELECT MAX(n) FROM %1$s WHERE %2$s = id) FROM (%3$s) owners"
                            .formatted(
                                    table.table(),
                                    table.owner(),
                                    table == DiscardableTable.UPLOAD_PART ? PURGED_UPLOADS : OLD_JOBS);
            on(month, sql).query(row -> {
                if (row.getObject(2) != null) {
                    ranges.add(new RowRange(table, row.getLong(1), row.getInt(2), row.getInt(3)));
                }
            });
        }
        return ranges;
    }

    /** Only a check still has its preview once it is finished. */
    private List<Long> oldPreviews(YearMonth month) {
        return on(month, OLD_JOBS + " AND EXISTS (SELECT 1 FROM preview_page p WHERE p.job_id = job.id)")
                .query((row, n) -> row.getLong(1))
                .list();
    }

    /** Reads the rates of the protected revisions only if some file is old enough to go. */
    private List<Long> oldUploads(YearMonth month) {
        Set<Integer> neverPurged = revisions.neverPurged(month);
        if (oldUploadsExcept(month, neverPurged).isEmpty()) {
            return List.of();
        }
        Set<Integer> withSources = new TreeSet<>(neverPurged);
        neverPurged.forEach(revision -> withSources.addAll(revisions.sourcesOf(month, revision)));
        return oldUploadsExcept(month, withSources);
    }

    private List<Long> oldUploadsExcept(YearMonth month, Set<Integer> protectedRevisions) {
        // SQL has no empty list, and no job has the ID 0.
        List<Long> jobs = new ArrayList<>(List.of(0L));
        jobs.addAll(revisions.jobsOf(month, protectedRevisions));
        return on(month, OLD_UPLOADS)
                .param("protectedJobs", jobs)
                .query((row, n) -> row.getLong(1))
                .list();
    }

    private JdbcClient.StatementSpec on(YearMonth month, String sql) {
        Settings now = settings.get();
        return jdbc.sql(sql)
                .params(Map.of(
                        "month", month.toString(), "uploadDays", now.uploadDays(), "payloadHours", now.payloadHours()));
    }
}
