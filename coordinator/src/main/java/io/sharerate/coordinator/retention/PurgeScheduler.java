package io.sharerate.coordinator.retention;

import io.sharerate.coordinator.intake.JobLauncher;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.store.MonthRepository;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Submits a purge for each month that has something past its retention: every hour, and when an admin asks. */
@Component
public class PurgeScheduler {
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final MonthRepository months;
    private final JobRepository jobs;
    private final Retention retention;
    private final JobLauncher launcher;

    PurgeScheduler(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            MonthRepository months,
            JobRepository jobs,
            Retention retention,
            JobLauncher launcher) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.months = months;
        this.jobs = jobs;
        this.retention = retention;
        this.launcher = launcher;
    }

    /** The purges that a request has started, and those that it found unfinished and so could not start again. */
    public record Purges(List<Job> started, List<Job> unfinished) {
        public List<Job> all() {
            return Stream.concat(started.stream(), unfinished.stream()).toList();
        }
    }

    /** For one month, or with null for all. */
    public Purges submit(@Nullable YearMonth only, String actor) {
        List<Job> started = new ArrayList<>();
        Map<Long, Job> found = new TreeMap<>();
        // Once a purge has marked its revisions, its month may seem to have nothing to purge.
        unfinished(only).forEach(job -> found.put(job.id(), job));
        for (YearMonth month : months.all()) {
            if ((only == null || only.equals(month)) && retention.hasAnythingToPurge(month)) {
                transaction.executeWithoutResult(status -> {
                    months.lock(month);
                    List<Job> running = unfinished(month);
                    running.forEach(job -> found.put(job.id(), job));
                    if (running.isEmpty()) {
                        started.add(launcher.purge(month, actor));
                    }
                });
            }
        }
        return new Purges(started, List.copyOf(found.values()));
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void submitOnSchedule() {
        submit(null, "(schedule)");
    }

    /** Of one month, or with null of all. */
    public List<Job> unfinished(@Nullable YearMonth month) {
        return jdbc
                .sql("SELECT id FROM job WHERE kind = 'PURGE' AND (:month IS NULL OR month = :month) AND "
                        + JobRepository.UNFINISHED + " ORDER BY id")
                .param("month", Objects.toString(month, null))
                .query((row, n) -> row.getLong(1))
                .list()
                .stream()
                .map(jobs::get)
                .toList();
    }
}
