package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.JobKind;
import io.sharerate.model.RightType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
            FROM job_upload own JOIN upload mine ON mine.id = own.upload_id
            JOIN upload u ON u.sha256 = mine.sha256 JOIN job_upload ju ON ju.upload_id = u.id
            JOIN revision r ON r.job_id = ju.job_id AND r.month > :month
            JOIN catalog c ON c.month = r.month AND c.added_in = r.revision AND c.removed_in = :never
            WHERE own.job_id = :job AND NOT EXISTS (SELECT 1 FROM revision e WHERE e.month = :month AND e.ever_closed)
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
        return Stream.concat(superseded(job, tallies), ofLaterMonths(job, tallies))
                .toList();
    }

    /** A catalog that the month lacks may well be filled from a later file, so only changes to its own rates count. */
    private Stream<Hold> ofLaterMonths(Job job, List<CatalogTally> tallies) {
        Map<CatalogKey, String> laterMonths = new HashMap<>();
        jdbc.sql(IN_LATER_MONTHS)
                .params(Map.of("month", job.month().toString(), "job", job.id(), "never", MonthRepository.NOT_REMOVED))
                .query(row -> {
                    laterMonths.put(
                            new CatalogKey(row.getString(1), RightType.valueOf(row.getString(2))), row.getString(3));
                });
        return tallies.stream()
                .map(CatalogTally::summary)
                .filter(change -> change.written().changed() + change.written().removed() > 0)
                .map(change -> laterMonths.get(new CatalogKey(change.partner(), change.rightType())))
                .filter(Objects::nonNull)
                .distinct()
                .map(month -> Hold.of(Hold.Cause.LATER_MONTHS_FILE, null, month));
    }

    /** One hold for each later job whose catalogs this job would change. */
    private Stream<Hold> superseded(Job job, List<CatalogTally> tallies) {
        Map<CatalogKey, Long> laterJobs = new HashMap<>();
        jdbc.sql(CHANGED_SINCE)
                .params(Map.of("month", job.month().toString(), "job", job.id()))
                // A partner must not learn that another has sent the same bytes.
                .param("sender", job.request().sender())
                .query(row -> {
                    laterJobs.put(
                            new CatalogKey(row.getString(1), RightType.valueOf(row.getString(2))), row.getLong(3));
                });
        return tallies.stream()
                .filter(CatalogTally::changesRates)
                .map(CatalogTally::summary)
                .map(change -> laterJobs.get(new CatalogKey(change.partner(), change.rightType())))
                .filter(Objects::nonNull)
                .distinct()
                .map(laterJob -> Hold.of(Hold.Cause.SUPERSEDED, null, laterJob.toString()));
    }
}
