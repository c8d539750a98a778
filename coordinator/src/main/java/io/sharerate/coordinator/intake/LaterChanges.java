package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.CatalogHistories;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.JobKind;
import java.time.YearMonth;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds the job that has since changed what a completed job did. */
@Component
public class LaterChanges {
    private static final String CONFIRMED_CATALOG = """
            SELECT MAX(c.added_in), j.partner, j.right_type
            FROM job_catalog j STRAIGHT_JOIN catalog c ON c.month = :month AND c.partner = j.partner AND c.right_type = j.right_type
            WHERE j.job_id = :job AND j.confirms AND c.added_in > :revision""";

    // For each split that the revision touched: what it left there, and what is there now, if they differ.
    private static final String TOUCHED_SPLIT = """
            SELECT MAX(COALESCE(now.added_in, made.removed_in)), j.partner, j.right_type
            FROM job_catalog j
            STRAIGHT_JOIN catalog c ON c.month = :month AND c.partner = j.partner AND c.right_type = j.right_type
                AND c.added_in = :revision AND c.removed_in <= :head
            STRAIGHT_JOIN split t FORCE INDEX (PRIMARY) ON t.month = :month AND t.partner = c.partner AND t.right_type = c.right_type
                AND :revision IN (t.added_in, t.removed_in)
            LEFT JOIN split made FORCE INDEX (PRIMARY) ON made.month = :month AND made.partner = t.partner AND made.track_id = t.track_id
                AND made.right_type = t.right_type AND made.added_in = :revision
            LEFT JOIN split now FORCE INDEX (PRIMARY) ON now.month = :month AND now.partner = t.partner AND now.track_id = t.track_id
                AND now.right_type = t.right_type AND now.added_in <= :head AND now.removed_in > :head
            WHERE j.job_id = :job AND NOT (made.digest_high <=> now.digest_high AND made.digest_low <=> now.digest_low)""";

    private final JdbcClient jdbc;
    private final MonthRepository months;
    private final CatalogHistories histories;

    LaterChanges(JdbcClient jdbc, MonthRepository months, CatalogHistories histories) {
        this.histories = histories;
        this.jdbc = jdbc;
        this.months = months;
    }

    /** Refuses to undo a revision whose splits are no longer as it left them. */
    public void requireUndoable(YearMonth month, int revision) {
        months.requireKept(month, revision);
        if (revision > 1) {
            months.requireKept(month, revision - 1);
        }
        long job = jobOf(month, revision);
        later(TOUCHED_SPLIT, job, month, revision, sentSinceCarried(month, revision))
                .ifPresent(other -> {
                    throw RefusedException.conflict(
                                    "changed-since",
                                    "Job " + other + " has since changed splits that job " + job
                                            + " changed. Undo that first, or restore a revision.")
                            .with("job", job)
                            .with("supersededBy", other);
                });
    }

    /** The latest job that changed anything that this completed one had a say in. */
    Optional<Long> superseder(Job job) {
        int revision = Objects.requireNonNull(job.revision());
        Optional<Long> ofConfirmed = later(CONFIRMED_CATALOG, job.id(), job.month(), revision, Set.of());
        if (ofConfirmed.isPresent() || !job.madeRevision()) {
            return ofConfirmed;
        }
        // A purged revision's splits may be gone, and only its catalogs can tell.
        boolean purged = jdbc.sql("SELECT COUNT(*) > 0 FROM revision WHERE month = ? AND revision IN (?, ?) AND purged")
                .params(job.month().toString(), revision - 1, revision)
                .query(Boolean.class)
                .single();
        return later(
                purged ? CONFIRMED_CATALOG.replace(" AND j.confirms", "") : TOUCHED_SPLIT,
                job.id(),
                job.month(),
                revision,
                Set.of());
    }

    /** A carry-forward only stands in for a partner's file, so its undo leaves the catalogs that have had one since. */
    private Set<CatalogKey> sentSinceCarried(YearMonth month, int revision) {
        Set<CatalogKey> sent = new HashSet<>();
        histories
                .in(month)
                .forEach((catalog, history) -> history.maker(revision)
                        .filter(job -> job.kind() == JobKind.CARRY_FORWARD
                                && history.stands(job)
                                && !history.after(job).isEmpty())
                        .ifPresent(job -> sent.add(catalog)));
        return sent;
    }

    private Optional<Long> later(String sql, long job, YearMonth month, int revision, Set<CatalogKey> except) {
        int later = jdbc
                .sql(sql + " GROUP BY j.partner, j.right_type")
                .params(Map.of("job", job, "month", month.toString(), "revision", revision, "head", months.head(month)))
                .query((row, n) -> except.contains(CatalogKey.read(row)) ? 0 : row.getInt(1))
                .list()
                .stream()
                .reduce(0, Math::max);
        return later == 0 ? Optional.empty() : Optional.of(jobOf(month, later));
    }

    private long jobOf(YearMonth month, int revision) {
        return jdbc.sql("SELECT job_id FROM revision WHERE month = ? AND revision = ?")
                .params(month.toString(), revision)
                .query(Long.class)
                .single();
    }
}
