package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.model.api.JobResponse;
import io.sharerate.service.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The partners and files of many jobs at once, for a list of them. */
@Component
public class JobListReport {
    /** One file can hold thousands of partners. */
    private static final int PARTNERS_NAMED = 3;

    public record Item(Job job, JobResponse.Partners partners, List<JobResponse.File> files) {}

    private final JdbcClient jdbc;

    JobListReport(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Item> of(List<Job> jobs) {
        Map<Long, JobResponse.Partners> partners = partners(jobs);
        Map<Long, List<JobResponse.File>> files = files(ids(jobs));
        return jobs.stream()
                .map(job -> new Item(
                        job, partners.getOrDefault(job.id(), named(job)), files.getOrDefault(job.id(), List.of())))
                .toList();
    }

    public JobResponse.Partners partnersOf(Job job) {
        return partners(List.of(job)).getOrDefault(job.id(), named(job));
    }

    Map<Long, List<JobResponse.File>> files(List<Long> ids) {
        Map<Long, List<JobResponse.File>> files = new HashMap<>();
        for (List<Long> some : Sql.inLists(ids)) {
            jdbc.sql("""
                    SELECT f.job_id, f.n, u.name, u.size, u.sha256, u.kept
                    FROM job_upload f JOIN upload u ON u.id = f.upload_id WHERE f.job_id IN (:jobs) ORDER BY f.n""").param("jobs", some).query(row -> {
                files.computeIfAbsent(row.getLong(1), job -> new ArrayList<>())
                        .add(new JobResponse.File(
                                row.getInt(2), row.getString(3), row.getLong(4), row.getString(5), row.getBoolean(6)));
            });
        }
        return files;
    }

    /** Those with the most changes come first. */
    private Map<Long, JobResponse.Partners> partners(List<Job> jobs) {
        Map<Long, JobResponse.Partners> partners = new HashMap<>();
        for (List<Long> some : Sql.inLists(ids(jobs))) {
            jdbc.sql("""
                    SELECT job_id, partner, total FROM (
                      SELECT job_id, partner, COUNT(*) OVER (PARTITION BY job_id) AS total,
                             ROW_NUMBER() OVER (PARTITION BY job_id ORDER BY changes DESC, partner) AS place
                      FROM (SELECT job_id, partner, SUM(added + changed + removed) AS changes
                            FROM job_catalog WHERE job_id IN (:jobs) GROUP BY job_id, partner) sums) ranked
                    WHERE place <= :named ORDER BY job_id, place""").params(Map.of("jobs", some, "named", PARTNERS_NAMED)).query(row -> {
                long total = row.getLong(3);
                partners.computeIfAbsent(row.getLong(1), job -> new JobResponse.Partners(total, new ArrayList<>()))
                        .first()
                        .add(row.getString(2));
            });
        }
        return partners;
    }

    /** A job that has compared nothing has only the partner of its request. */
    private static JobResponse.Partners named(Job job) {
        JobSource source = job.request().source();
        List<String> named = Stream.ofNullable(
                        source.settings() == null
                                ? source.partner()
                                : source.settingsOrDefault().partner())
                .toList();
        return new JobResponse.Partners(named.size(), named);
    }

    private static List<Long> ids(List<Job> jobs) {
        return jobs.stream().map(Job::id).toList();
    }
}
