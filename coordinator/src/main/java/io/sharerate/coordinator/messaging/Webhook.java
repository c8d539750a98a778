package io.sharerate.coordinator.messaging;

import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobNotice;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.coordinator.job.ReportRepository;
import io.sharerate.model.JobStatus;
import io.sharerate.service.Failures;
import io.sharerate.service.Json;
import io.sharerate.service.LogContext;
import io.sharerate.sheet.Report;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Stores a notice in the transaction that settles a job. Any coordinator then delivers it, at least once. */
@Component
class Webhook {
    private static final Logger LOG = LoggerFactory.getLogger(Webhook.class);
    private static final int AT_A_TIME = 10;
    private static final int LONGEST_BACKOFF_SECONDS = 900;

    /** About a day's worth. */
    private static final int MOST_ATTEMPTS = 105;

    private record Pending(long id, long job, int attempts, String body) {}

    private final JdbcClient jdbc;
    private final JobRepository jobs;
    private final ReportRepository reports;
    private final WebhookClient receiver;
    private final String consoleUrl;

    Webhook(
            JdbcClient jdbc,
            JobRepository jobs,
            ReportRepository reports,
            WebhookClient receiver,
            @Value("${sharerate.console-url:}") String consoleUrl) {
        this.jdbc = jdbc;
        this.jobs = jobs;
        this.reports = reports;
        this.receiver = receiver;
        this.consoleUrl = consoleUrl;
    }

    @EventListener
    void store(JobSettled settled) {
        Job job = settled.job();
        if (receiver.exists() && JobNotice.isDue(job)) {
            List<Hold> holds = job.status() == JobStatus.AWAITING_APPROVAL ? jobs.holds(job.id()) : List.of();
            Report report = holds.stream().anyMatch(Hold::concernsLayout) ? reports.of(job.id()) : Report.EMPTY;
            jdbc.sql("INSERT INTO notice (job_id, body, due_at) VALUES (?, ?, NOW(3))")
                    .params(job.id(), Json.write(JobNotice.of(job, holds, report, consoleUrl)))
                    .update();
        }
    }

    @Scheduled(fixedDelay = 1000)
    void deliverWhatIsDue() throws InterruptedException {
        if (!receiver.exists()) {
            return;
        }
        try {
            for (Pending notice : due()) {
                // Postponing it claims it, and has it sent again should this coordinator die meanwhile.
                boolean claimed = postpone(
                        notice.id(), notice.attempts(), notice.attempts() + 1, 2 * WebhookClient.TIMEOUT.toSeconds());
                if (claimed && !deliver(notice)) {
                    return;
                }
            }
        } catch (RuntimeException e) {
            LOG.warn("The webhook's notices wait: {}", Failures.describe(e));
        }
    }

    private List<Pending> due() {
        return jdbc.sql("SELECT id, job_id, attempts, body FROM notice WHERE due_at <= NOW(3) ORDER BY id LIMIT ?")
                .param(AT_A_TIME)
                .query((row, n) -> new Pending(row.getLong(1), row.getLong(2), row.getInt(3), row.getString(4)))
                .list();
    }

    private boolean deliver(Pending notice) throws InterruptedException {
        int attempt = notice.attempts() + 1;
        Optional<String> trouble = receiver.post(notice.body());
        if (trouble.isEmpty() || attempt >= MOST_ATTEMPTS) {
            jdbc.sql("DELETE FROM notice WHERE id = ?").param(notice.id()).update();
        } else {
            postpone(
                    notice.id(),
                    attempt,
                    attempt,
                    Math.min(LONGEST_BACKOFF_SECONDS, 1L << Math.min(notice.attempts(), 10)));
        }
        trouble.ifPresent(why -> LogContext.forJob(
                notice.job(),
                () -> LOG.warn("The webhook failed on attempt {} of {}: {}", attempt, MOST_ATTEMPTS, why)));
        return trouble.isEmpty();
    }

    /** Returns false if another coordinator has had a go at the notice since its attempts were seen. */
    private boolean postpone(long id, int seenAttempts, int attempts, long seconds) {
        return jdbc.sql(
                                "UPDATE notice SET attempts = ?, due_at = NOW(3) + INTERVAL ? SECOND WHERE id = ? AND attempts = ?")
                        .params(attempts, seconds, id, seenAttempts)
                        .update()
                == 1;
    }
}
