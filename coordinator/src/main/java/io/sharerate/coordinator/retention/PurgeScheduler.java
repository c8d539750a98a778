package io.sharerate.coordinator.retention;

import io.sharerate.coordinator.intake.JobLauncher;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.store.MonthRepository;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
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
    private final Retention retention;
    private final JobLauncher launcher;

    PurgeScheduler(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            MonthRepository months,
            Retention retention,
            JobLauncher launcher) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.months = months;
        this.retention = retention;
        this.launcher = launcher;
    }

    /** For one month, or with null for all. */
    public List<Job> submit(@Nullable YearMonth only, String actor) {
        List<Job> jobs = new ArrayList<>();
        for (YearMonth month : months.all()) {
            if ((only == null || only.equals(month)) && retention.hasAnythingToPurge(month)) {
                transaction.executeWithoutResult(status -> {
                    months.lock(month);
                    if (!isBeingPurged(month)) {
                        jobs.add(launcher.purge(month, actor));
                    }
                });
            }
        }
        return jobs;
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void submitOnSchedule() {
        submit(null, "(schedule)");
    }

    private boolean isBeingPurged(YearMonth month) {
        return jdbc.sql("SELECT COUNT(*) > 0 FROM job WHERE month = ? AND kind = 'PURGE' AND finished_at IS NULL")
                .param(month.toString())
                .query(Boolean.class)
                .single();
    }
}
