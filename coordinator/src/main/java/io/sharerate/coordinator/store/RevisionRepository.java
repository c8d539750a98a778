package io.sharerate.coordinator.store;

import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.service.Sql;
import java.time.Instant;
import java.time.YearMonth;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A month's revisions: publishing the next, finding what later ones changed, and marking old ones as purged. */
@Component
public class RevisionRepository {
    private static final String END_CATALOGS = """
            UPDATE job_catalog j STRAIGHT_JOIN catalog c ON c.month = :month AND c.partner = j.partner AND c.right_type = j.right_type
            SET c.removed_in = :revision
            WHERE j.job_id = :job AND j.added + j.changed + j.removed > 0 AND c.removed_in > :revision""";
    private static final String START_CATALOGS = """
            INSERT INTO catalog (month, partner, right_type, added_in, splits)
            SELECT :month, partner, right_type, :revision, added + changed + unchanged
            FROM job_catalog WHERE job_id = :job AND added + changed + removed > 0""";
    private static final String ADD_REVISION =
            "INSERT INTO revision (month, revision, job_id, published_at) VALUES (:month, :revision, :job, NOW(3))";
    private static final String MOVE_HEAD =
            "INSERT INTO head VALUES (:month, :revision) ON DUPLICATE KEY UPDATE revision = :revision";

    private static final String LATER_CATALOG = """
            SELECT MAX(c.added_in), j.partner, j.right_type
            FROM job_catalog j STRAIGHT_JOIN catalog c ON c.month = :month AND c.partner = j.partner AND c.right_type = j.right_type
            WHERE j.job_id = :job AND (j.confirms OR NOT :onlyConfirmed) AND c.added_in > :revision
            GROUP BY j.partner, j.right_type""";

    private static final String CATALOGS_CHANGED_SINCE = """
            job_catalog j STRAIGHT_JOIN catalog c ON j.job_id = :job AND c.month = :month AND c.partner = j.partner
              AND c.right_type = j.right_type AND c.added_in = :revision AND c.removed_in <= :head""";

    private static final String ALL_THEIR_SPLITS = CATALOGS_CHANGED_SINCE
            + " STRAIGHT_JOIN split t FORCE INDEX (PRIMARY) ON t.month = :month AND t.partner = c.partner AND t.right_type = c.right_type";

    // Of any right: a condition that the key cannot serve would let the scan run on past the limit.
    private static final String THEIR_FIRST_SPLITS = """
            (SELECT s.partner, s.track_id, s.right_type, s.added_in, s.removed_in FROM (SELECT DISTINCT c.partner FROM %s) p
             STRAIGHT_JOIN split s FORCE INDEX (PRIMARY) ON s.month = :month AND s.partner = p.partner LIMIT :rows) t""".formatted(CATALOGS_CHANGED_SINCE);

    // For each split that the revision touched: what it left there, and what is there now, if they differ.
    // A split is looked up only by a row that has ended, and by one of them, so the unchanged ones cost only the scan.
    private static final String TOUCHED_SPLIT = """
            SELECT MAX(COALESCE(now.added_in, made.removed_in)), t.partner, t.right_type FROM %%s
            LEFT JOIN split made FORCE INDEX (PRIMARY) ON made.month = :month AND made.partner = t.partner AND made.track_id = t.track_id
              AND made.right_type = t.right_type AND made.added_in = :revision
            LEFT JOIN split now FORCE INDEX (PRIMARY) ON now.month = :month AND now.partner = t.partner AND now.track_id = t.track_id
              AND now.right_type = t.right_type AND %s
            WHERE :revision IN (t.added_in, t.removed_in) AND t.removed_in <= :head
              AND (t.added_in = :revision OR made.added_in IS NULL)
              AND NOT (made.digest_high <=> now.digest_high AND made.digest_low <=> now.digest_low)
            GROUP BY t.partner, t.right_type""".formatted(Snapshot.holds("now", ":head"));

    // The join to the next revision leaves out the head.
    private static final String EXPIRED = """
            SELECT r.revision FROM revision r JOIN revision later ON later.month = r.month AND later.revision = r.revision + 1
            WHERE r.month = :month AND NOT r.purged AND NOT r.ever_closed
                AND :days >= 0 AND later.published_at <= NOW(3) - INTERVAL :days DAY
                AND r.revision NOT IN (SELECT revision FROM pin WHERE month = :month)""";
    private static final String PROTECTED_REVISIONS = """
            SELECT r.revision FROM revision r JOIN head h ON h.month = r.month
            WHERE r.month = :month AND (r.ever_closed OR r.revision = h.revision)""";
    // A restored split has a new row, but the lines that its first job wrote.
    private static final String SOURCES_OF_REVISION = """
            SELECT DISTINCT origin.added_in FROM split s FORCE INDEX (PRIMARY)
            STRAIGHT_JOIN split origin FORCE INDEX (PRIMARY) ON origin.month = s.month AND origin.partner = s.partner
                AND origin.track_id = s.track_id AND origin.right_type = s.right_type AND origin.lines_id = s.lines_id
            WHERE %s""".formatted(Snapshot.SPLITS);

    public record Row(int revision, Instant publishedAt, long job, boolean everClosed, boolean purged) {}

    private final JdbcClient jdbc;

    RevisionRepository(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * Makes the job's draft the month's head, which the view {@code share_rate} of V1__rates.sql shows from this commit on.
     * The caller holds the month's lock.
     */
    public void publish(YearMonth month, int revision, long jobId) {
        for (String statement : List.of(END_CATALOGS, START_CATALOGS, ADD_REVISION, MOVE_HEAD)) {
            in(month, statement).param("revision", revision).param("job", jobId).update();
        }
    }

    /** Latest first. */
    public Page<Row> list(YearMonth month, LongPredicate ofJobs, Paging paging) {
        return paging.cut(in(month, "SELECT * FROM revision WHERE month = :month ORDER BY revision DESC")
                .query((row, n) -> new Row(
                        row.getInt("revision"),
                        Objects.requireNonNull(Sql.instant(row, "published_at")),
                        row.getLong("job_id"),
                        row.getBoolean("ever_closed"),
                        row.getBoolean("purged")))
                .list()
                .stream()
                .filter(made -> ofJobs.test(made.job()))
                .toList());
    }

    /** When the partner's rates last changed, in each month that has had any. */
    public Map<YearMonth, Instant> lastChanges(String partner) {
        Map<YearMonth, Instant> changes = new HashMap<>();
        jdbc.sql("""
                SELECT r.month, MAX(r.published_at) AS at FROM head h
                STRAIGHT_JOIN catalog c ON c.month = h.month AND c.partner = ?
                STRAIGHT_JOIN revision r ON r.month = c.month AND r.revision = c.added_in GROUP BY r.month""").param(partner).query(row -> {
            changes.put(YearMonth.parse(row.getString(1)), Objects.requireNonNull(Sql.instant(row, "at")));
        });
        return changes;
    }

    /** The revision that was the head at that moment. */
    public int headAt(YearMonth month, Instant moment) {
        return in(month, "SELECT COALESCE(MAX(revision), 0) FROM revision WHERE month = :month AND published_at <= :at")
                .param("at", Sql.literal(moment))
                .query(Integer.class)
                .single();
    }

    /** The job that made a revision, if there is such a revision. */
    public Optional<Long> jobOf(YearMonth month, int revision) {
        return jobsOf(month, List.of(revision)).stream().findFirst();
    }

    public List<Long> jobsOf(YearMonth month, Collection<Integer> revisions) {
        return revisions.isEmpty()
                ? List.of()
                : in(month, "SELECT job_id FROM revision WHERE month = :month AND revision IN (:revisions)")
                        .param("revisions", revisions)
                        .query((row, n) -> row.getLong(1))
                        .list();
    }

    /** For each catalog of the job that has changed after the revision, the last revision that changed it. */
    public Map<CatalogKey, Integer> laterChangesToCatalogs(
            long jobId, YearMonth month, int revision, boolean onlyConfirmed) {
        return byCatalog(in(month, LATER_CATALOG)
                .params(Map.of("job", jobId, "revision", revision, "onlyConfirmed", onlyConfirmed)));
    }

    /** The same for only those splits that the job's revision touched, and that the head no longer has as it left them. */
    public Map<CatalogKey, Integer> laterChangesToSplits(long jobId, YearMonth month, int revision, int head) {
        return byCatalog(in(month, TOUCHED_SPLIT.formatted(ALL_THEIR_SPLITS))
                .params(Map.of("job", jobId, "revision", revision, "head", head)));
    }

    /** As many of those as show in the first rows of the catalogs that have changed since. */
    public Map<CatalogKey, Integer> laterChangesToFirstSplits(
            long jobId, YearMonth month, int revision, int head, int rows) {
        return byCatalog(in(month, TOUCHED_SPLIT.formatted(THEIR_FIRST_SPLITS))
                .params(Map.of("job", jobId, "revision", revision, "head", head, "rows", rows)));
    }

    /** The revisions that have not been purged. */
    public NavigableSet<Integer> kept(YearMonth month) {
        return numbers(in(month, "SELECT revision FROM revision WHERE month = :month AND NOT purged"));
    }

    /** The head, and the revisions that the month was ever closed at. No purge takes them. */
    public NavigableSet<Integer> neverPurged(YearMonth month) {
        return numbers(in(month, PROTECTED_REVISIONS));
    }

    /** The revisions that first wrote the rates that this one holds. It reads all of its splits. */
    public NavigableSet<Integer> sourcesOf(YearMonth month, int revision) {
        return numbers(in(month, SOURCES_OF_REVISION).param("revision", revision));
    }

    /** The revisions that were superseded so many days ago and that nothing protects. None if the days are negative. */
    public NavigableSet<Integer> expired(YearMonth month, int days) {
        return numbers(in(month, EXPIRED).param("days", days));
    }

    /** Marks the expired revisions, so that nothing starts to use them. The caller holds the month's lock. */
    public void markExpiredAsPurged(YearMonth month, int days) {
        // Whoever is pinning a revision holds its row, so the pins read after this are all that there will be.
        numbers(in(month, "SELECT revision FROM revision WHERE month = :month FOR UPDATE"));
        for (List<Integer> some : Sql.inLists(List.copyOf(expired(month, days)))) {
            in(month, "UPDATE revision SET purged = TRUE WHERE month = :month AND revision IN (:some)")
                    .param("some", some)
                    .update();
        }
    }

    private JdbcClient.StatementSpec in(YearMonth month, String sql) {
        return jdbc.sql(sql).param("month", month.toString());
    }

    private static NavigableSet<Integer> numbers(JdbcClient.StatementSpec select) {
        return new TreeSet<>(select.query((row, n) -> row.getInt(1)).list());
    }

    private static Map<CatalogKey, Integer> byCatalog(JdbcClient.StatementSpec select) {
        Map<CatalogKey, Integer> revisions = new HashMap<>();
        select.query(row -> {
            revisions.put(CatalogKey.read(row), row.getInt(1));
        });
        return revisions;
    }
}
