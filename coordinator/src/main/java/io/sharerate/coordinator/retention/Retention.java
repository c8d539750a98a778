package io.sharerate.coordinator.retention;

import io.sharerate.coordinator.access.Settings;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.model.DiscardableTable;
import io.sharerate.model.JobKind;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What of a month is past the retention that the settings give. */
@Component
public class Retention {
    // The join to the next revision leaves out the head.
    private static final String OLD_REVISIONS = """
            SELECT r.revision FROM revision r JOIN revision later ON later.month = r.month AND later.revision = r.revision + 1
            WHERE r.month = :month AND NOT r.purged AND NOT r.ever_closed
                AND :revisionDays >= 0 AND later.published_at <= NOW(3) - INTERVAL :revisionDays DAY
                AND r.revision NOT IN (SELECT revision FROM pin WHERE month = :month)""";

    // The head and closed revisions keep their own files, and those of every earlier job that they hold rates of.
    private static final String OLD_UPLOADS = """
            SELECT u.id FROM job j JOIN job_upload ju ON ju.job_id = j.id JOIN upload u ON u.id = ju.upload_id
            WHERE j.month = :month AND u.kept AND :uploadDays >= 0
            GROUP BY u.id
            HAVING COUNT(j.finished_at) = COUNT(*) AND MAX(j.finished_at) <= NOW(3) - INTERVAL :uploadDays DAY
                AND SUM(j.id IN (SELECT job_id FROM revision WHERE month = :month AND revision IN (:vouched))) = 0""";
    private static final String PROTECTED_REVISIONS = """
            SELECT r.revision FROM revision r JOIN head h ON h.month = r.month
            WHERE r.month = :month AND (r.ever_closed OR r.revision = h.revision)""";
    // A restored split has a new row, but the lines that its first job wrote.
    private static final String SOURCES_OF_REVISION = """
            SELECT DISTINCT origin.added_in FROM split s FORCE INDEX (PRIMARY)
            STRAIGHT_JOIN split origin FORCE INDEX (PRIMARY) ON origin.month = s.month AND origin.partner = s.partner
                AND origin.track_id = s.track_id AND origin.right_type = s.right_type AND origin.lines_id = s.lines_id
            WHERE s.month = :month AND s.added_in <= :revision AND s.removed_in > :revision""";

    private static final String UPLOADS_GIVEN_UP = """
            SELECT DISTINCT u.id FROM job j JOIN job_upload ju ON ju.job_id = j.id JOIN upload u ON u.id = ju.upload_id
            WHERE j.month = :month AND NOT u.kept""";
    private static final String OLD_JOBS = """
            SELECT id FROM job WHERE month = :month AND :payloadHours >= 0 AND finished_at <= NOW(3) - INTERVAL :payloadHours HOUR""";

    /** The rows from {@code first} to {@code last} that one upload or job has in a table. */
    public record Pile(DiscardableTable clutter, long owner, int first, int last) {}

    private final JdbcClient jdbc;
    private final SettingsRepository settings;

    Retention(JdbcClient jdbc, SettingsRepository settings) {
        this.jdbc = jdbc;
        this.settings = settings;
    }

    boolean hasAnythingToPurge(YearMonth month) {
        boolean lastPurgeAbandoned = on(
                        month,
                        "SELECT status = 'ABANDONED' FROM job WHERE month = :month AND kind = 'PURGE' ORDER BY id DESC LIMIT 1")
                .query(Boolean.class)
                .optional()
                .orElse(false);
        return lastPurgeAbandoned
                || !numbers(on(month, OLD_REVISIONS)).isEmpty()
                || !clutter(month).isEmpty()
                || !oldUploads(month).isEmpty();
    }

    /** Marks old revisions and uploads as gone, so that nothing starts to use them. The caller holds the month's lock. */
    public void giveUp(YearMonth month) {
        List<Long> uploads = oldUploads(month);
        // Whoever is pinning a revision holds its row, so the pins read after this are all that there will be.
        numbers(on(month, "SELECT revision FROM revision WHERE month = :month FOR UPDATE"));
        for (List<Long> some : Sql.inLists(numbers(on(month, OLD_REVISIONS)))) {
            on(month, "UPDATE revision SET purged = TRUE WHERE month = :month AND revision IN (:some)")
                    .param("some", some)
                    .update();
        }
        for (List<Long> some : Sql.inLists(uploads)) {
            jdbc.sql("UPDATE upload SET kept = FALSE WHERE id IN (:some)")
                    .param("some", some)
                    .update();
        }
    }

    public NavigableSet<Integer> keptRevisions(YearMonth month) {
        return new TreeSet<>(on(month, "SELECT revision FROM revision WHERE month = :month AND NOT purged")
                .query((row, n) -> row.getInt(1))
                .list());
    }

    public List<Pile> clutter(YearMonth month) {
        List<Pile> piles = new ArrayList<>();
        for (DiscardableTable clutter : DiscardableTable.values()) {
            String sql =
                    "SELECT id, (SELECT MIN(n) FROM %1$s WHERE %2$s = id), (SELECT MAX(n) FROM %1$s WHERE %2$s = id) FROM (%3$s) owners"
                            .formatted(
                                    clutter.table(),
                                    clutter.owner(),
                                    clutter == DiscardableTable.UPLOAD_PART ? UPLOADS_GIVEN_UP : OLD_JOBS);
            on(month, sql).query(row -> {
                if (row.getObject(2) != null) {
                    piles.add(new Pile(clutter, row.getLong(1), row.getInt(2), row.getInt(3)));
                }
            });
        }
        return piles;
    }

    /** Left for a later purge, a purge's own payloads would call for one purge after another. */
    @EventListener
    void dropOwnPayloads(JobSettled settled) {
        if (settled.job().kind() == JobKind.PURGE && settled.job().status().isFinished()) {
            jdbc.sql("DELETE FROM chunk_payload WHERE job_id = ?")
                    .param(settled.job().id())
                    .update();
        }
    }

    private List<Long> oldUploads(YearMonth month) {
        Set<Long> vouched = new TreeSet<>(numbers(on(month, PROTECTED_REVISIONS)));
        List<Long> protectedRevisions = List.copyOf(vouched);
        vouched.add(0L);
        List<Long> old = numbers(on(month, OLD_UPLOADS).param("vouched", vouched));
        if (old.isEmpty()) {
            return old;
        }
        protectedRevisions.forEach(revision ->
                vouched.addAll(numbers(on(month, SOURCES_OF_REVISION).param("revision", revision))));
        return numbers(on(month, OLD_UPLOADS).param("vouched", vouched));
    }

    private JdbcClient.StatementSpec on(YearMonth month, String sql) {
        Settings now = settings.get();
        return jdbc.sql(sql)
                .params(Map.of(
                        "month",
                        month.toString(),
                        "revisionDays",
                        now.revisionDays(),
                        "uploadDays",
                        now.uploadDays(),
                        "payloadHours",
                        now.payloadHours()));
    }

    private static List<Long> numbers(JdbcClient.StatementSpec select) {
        return select.query((row, n) -> row.getLong(1)).list();
    }
}
