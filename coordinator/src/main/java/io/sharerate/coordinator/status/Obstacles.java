package io.sharerate.coordinator.status;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.job.Workers;
import io.sharerate.coordinator.outbox.Outbox;
import io.sharerate.coordinator.setting.SettingsStore;
import io.sharerate.model.Operation;
import io.sharerate.model.WorkerKind;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds what keeps a job from moving. */
@Component
class Obstacles {
    private static final Duration SLOW_OUTBOX = Duration.ofSeconds(3);

    private final JdbcClient jdbc;
    private final Jobs jobs;
    private final Workers workers;
    private final Outbox outbox;
    private final SettingsStore settings;

    Obstacles(JdbcClient jdbc, Jobs jobs, Workers workers, Outbox outbox, SettingsStore settings) {
        this.jdbc = jdbc;
        this.jobs = jobs;
        this.workers = workers;
        this.outbox = outbox;
        this.settings = settings;
    }

    @Nullable
    Waiting of(Job job) {
        return switch (job.status()) {
            case QUEUED -> queue(job);
            case AWAITING_APPROVAL -> Waiting.of(Waiting.Cause.APPROVAL);
            case RUNNING -> job.isPlanning() ? planner(job) : chunks(job);
            default -> null;
        };
    }

    private Waiting queue(Job job) {
        Job holder = jdbc.sql("SELECT active_job_id FROM month WHERE month = ? AND active_job_id IS NOT NULL")
                .param(job.month().toString())
                .query(Long.class)
                .optional()
                .map(jobs::get)
                .orElse(null);
        int place = Math.max(0, jobs.queue(job.month()).indexOf(job.id())) + 1;
        return new Waiting(
                Waiting.Cause.QUEUE,
                place,
                holder == null ? null : holder.id(),
                holder == null ? null : holder.status(),
                null);
    }

    private @Nullable Waiting planner(Job job) {
        boolean unheld = jdbc.sql(
                        "SELECT COALESCE(lease_until, queued_at + INTERVAL 1 SECOND) < NOW(3) FROM job WHERE id = ?")
                .param(job.id())
                .query(Boolean.class)
                .single();
        return unheld ? Waiting.of(Waiting.Cause.PLANNER) : null;
    }

    private @Nullable Waiting chunks(Job job) {
        List<WorkerKind> needed = jdbc.sql("SELECT DISTINCT operation FROM chunk WHERE job_id = ? AND status = 'SENT'")
                .param(job.id())
                .query((row, n) -> Operation.valueOf(row.getString(1)).worker())
                .list();
        if (needed.isEmpty()) {
            long older = jdbc.sql(
                            "SELECT COUNT(*) FROM job WHERE status = 'RUNNING' AND phase <> 'VALIDATING' AND id < ?")
                    .param(job.id())
                    .query(Long.class)
                    .single();
            return older >= settings.get().chunksInFlight() ? Waiting.of(Waiting.Cause.LIMIT) : null;
        }
        Set<WorkerKind> running = workers.runningKinds();
        return needed.stream()
                .filter(kind -> !running.contains(kind))
                .findFirst()
                .map(kind -> new Waiting(Waiting.Cause.NO_WORKER, null, null, null, kind))
                .orElseGet(() -> outbox.age().compareTo(SLOW_OUTBOX) > 0 ? Waiting.of(Waiting.Cause.KAFKA) : null);
    }
}
