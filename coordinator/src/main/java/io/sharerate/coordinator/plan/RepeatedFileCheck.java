package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.JobKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps a file that its month has had before from taking back what came since, and a later month's file from going to an
 * earlier one by mistake. Only the plan shows what a file would change, so this is not asked when it is submitted.
 */
@Component
class RepeatedFileCheck {
    // For each catalog, the last job that changed it after one of this job's files was applied, and without that file.
    // An edit stands against the file by itself.
    private static final String CHANGED_SINCE = """
            SELECT c.partner, c.right_type, MAX(later.job_id)
            FROM (SELECT u.sha256, MIN(earlier.revision) AS revision
                  FROM job earlier JOIN job_upload ju ON ju.job_id = earlier.id JOIN upload u ON u.id = ju.upload_id
                  WHERE earlier.month = :month AND earlier.status = 'COMPLETED' AND u.sha256 IN (
                      SELECT u.sha256 FROM job_upload ju JOIN upload u ON u.id = ju.upload_id WHERE ju.job_id = :job)
                    AND (:sender IS NULL OR EXISTS (SELECT 1 FROM job_catalog e WHERE e.job_id = earlier.id AND e.partner = :sender))
                  GROUP BY u.sha256) applied
            JOIN revision later ON later.month = :month AND later.revision > applied.revision
            JOIN job j ON j.id = later.job_id AND j.kind NOT IN ('EDIT', 'END_EDIT')
            JOIN job_catalog c ON c.job_id = later.job_id AND c.added + c.changed + c.removed > 0
            WHERE NOT EXISTS (SELECT 1 FROM job_upload ju JOIN upload u ON u.id = ju.upload_id
                              WHERE ju.job_id = later.job_id AND u.sha256 = applied.sha256)
            GROUP BY c.partner, c.right_type""";

    // The catalogs of later months whose last change came from one of this job's files. A month is reopened on purpose.
    private static final String IN_LATER_MONTHS = """
            SELECT c.partner, c.right_type, MIN(c.month)
            FROM catalog c STRAIGHT_JOIN revision r ON r.month = c.month AND r.revision = c.added_in
            STRAIGHT_JOIN job_upload ju ON ju.job_id = r.job_id STRAIGHT_JOIN upload u ON u.id = ju.upload_id
            WHERE c.month > :month AND c.removed_in = :never AND u.sha256 IN (
                    SELECT u.sha256 FROM job_upload ju JOIN upload u ON u.id = ju.upload_id WHERE ju.job_id = :job)
              AND NOT EXISTS (SELECT 1 FROM revision e WHERE e.month = :month AND e.ever_closed)
            GROUP BY c.partner, c.right_type""";

    // For each catalog, the last job that was submitted after this one and has completed in its month.
    private static final String SUBMITTED_LATER = """
            SELECT c.partner, c.right_type, MAX(j.id) FROM job j JOIN job_catalog c ON c.job_id = j.id
            WHERE j.month = :month AND j.id > :job AND j.status = 'COMPLETED'
            GROUP BY c.partner, c.right_type""";

    private final JdbcClient jdbc;

    RepeatedFileCheck(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    List<Hold> holds(Job job, List<CatalogTally> tallies) {
        // Only a rerun gets a later run ID than 1.
        if (job.kind() != JobKind.UPLOAD || job.runId() > 1) {
            return List.of();
        }
        // A catalog that the month lacks may well be filled from a later file, so only changes to its own rates count.
        Predicate<CatalogTally> changesOwnRates = tally -> {
            SplitCounts written = tally.summary().written();
            return written.changed() + written.removed() > 0;
        };
        return Stream.concat(
                        lookUp(CHANGED_SINCE, job, tallies, CatalogTally::changesRates)
                                .map(laterJob -> Hold.of(Hold.Cause.SUPERSEDED, null, laterJob)),
                        lookUp(IN_LATER_MONTHS, job, tallies, changesOwnRates)
                                .map(month -> Hold.of(Hold.Cause.LATER_MONTHS_FILE, null, month)))
                .toList();
    }

    /** Whether a job that was submitted after this one has completed on a catalog that this one would change. */
    boolean isOvertaken(Job job, List<CatalogTally> tallies) {
        return lookUp(SUBMITTED_LATER, job, tallies, CatalogTally::changesRates)
                .findAny()
                .isPresent();
    }

    /** The different values of the query's third column for the catalogs concerned. With none, it is not run. */
    private Stream<String> lookUp(
            String query, Job job, List<CatalogTally> tallies, Predicate<CatalogTally> concerned) {
        List<CatalogKey> catalogs =
                tallies.stream().filter(concerned).map(CatalogTally::key).toList();
        Map<CatalogKey, String> found = new HashMap<>();
        if (!catalogs.isEmpty()) {
            jdbc.sql(query)
                    .params(Map.of(
                            "month", job.month().toString(), "job", job.id(), "never", MonthRepository.NOT_REMOVED))
                    // A partner must not learn that another has sent the same bytes.
                    .param("sender", job.request().sender())
                    .query(row -> {
                        found.put(CatalogKey.read(row), row.getString(3));
                    });
        }
        return catalogs.stream().map(found::get).filter(Objects::nonNull).distinct();
    }
}
