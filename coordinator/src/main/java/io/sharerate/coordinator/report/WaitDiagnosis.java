package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobLifecycle;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.StepRetries;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.MemoryBudget;
import io.sharerate.coordinator.saga.WorkerRegistry;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.ReplicaLag;
import io.sharerate.model.JobKind;
import io.sharerate.model.Operation;
import io.sharerate.model.WorkerKind;
import io.sharerate.model.message.ChunkMessage;
import io.sharerate.model.message.Published;
import io.sharerate.service.Json;
import io.sharerate.service.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds what keeps a job from moving. */
@Component
class WaitDiagnosis {
    private static final Duration STALLED = Duration.ofSeconds(3);

    /** @param taken whether a worker has ever begun it */
    private record Sent(int n, WorkerKind worker, boolean taken) {}

    private final JdbcClient jdbc;
    private final MemoryBudget memory;
    private final JobRepository jobs;
    private final WorkerRegistry workers;
    private final Outbox outbox;
    private final Topics topics;
    private final SettingsRepository settings;
    private final DatabaseProbe database;
    private final ReplicaLag replicas;
    private final StepRetries retries;
    private final JobLifecycle lifecycle;
    private final MonthRepository months;

    WaitDiagnosis(
            JdbcClient jdbc,
            MemoryBudget memory,
            JobRepository jobs,
            WorkerRegistry workers,
            Outbox outbox,
            Topics topics,
            SettingsRepository settings,
            DatabaseProbe database,
            ReplicaLag replicas,
            StepRetries retries,
            JobLifecycle lifecycle,
            MonthRepository months) {
        this.jdbc = jdbc;
        this.memory = memory;
        this.jobs = jobs;
        this.workers = workers;
        this.outbox = outbox;
        this.topics = topics;
        this.settings = settings;
        this.database = database;
        this.replicas = replicas;
        this.retries = retries;
        this.lifecycle = lifecycle;
        this.months = months;
    }

    @Nullable
    Waiting of(Job job) {
        return switch (job.status()) {
            case QUEUED -> queue(job);
            case AWAITING_APPROVAL -> Waiting.of(Waiting.Cause.APPROVAL);
            case RUNNING -> running(job);
            case COMPLETED -> job.madeRevision() ? event(job) : null;
            default -> null;
        };
    }

    /** The database comes first: while it takes no writes, workers and planners seem to be gone too. */
    private @Nullable Waiting running(Job job) {
        Optional<Waiting> found = database.obstacle()
                .map(Waiting::of)
                .or(() -> retries.lastFailure(job).map(failure -> Waiting.of(Waiting.Cause.RETRY, failure)));
        if (found.isPresent()) {
            return found.get();
        }
        if (lifecycle.hasTransactionOlderThan(STALLED, job.id())) {
            return Waiting.of(Waiting.Cause.LOCK);
        }
        return job.isPlanning() ? planner(job) : chunks(job);
    }

    private Waiting queue(Job job) {
        Job holder = months.activeJob(job.month()).map(jobs::get).orElse(null);
        int place = Math.max(0, jobs.queue(job.month()).indexOf(job.id())) + 1;
        return new Waiting(
                Waiting.Cause.QUEUE,
                place,
                holder == null ? null : holder.id(),
                holder == null ? null : holder.status(),
                null,
                null,
                null);
    }

    private @Nullable Waiting planner(Job job) {
        boolean unheld = jdbc.sql(
                        "SELECT COALESCE(lease_until, queued_at + INTERVAL 1 SECOND) < NOW(3) FROM job WHERE id = ?")
                .param(job.id())
                .query(Boolean.class)
                .single();
        return unheld || memory.isAwaitedBy(job.id()) ? Waiting.of(Waiting.Cause.PLANNER) : null;
    }

    private @Nullable Waiting chunks(Job job) {
        List<Sent> sent = jdbc.sql(
                        "SELECT n, operation, worker IS NOT NULL FROM chunk WHERE job_id = ? AND status = 'SENT'")
                .param(job.id())
                .query((row, n) -> new Sent(
                        row.getInt(1), Operation.valueOf(row.getString(2)).worker(), row.getBoolean(3)))
                .list();
        if (sent.isEmpty()) {
            return throttled().or(() -> nothingSent(job)).orElse(null);
        }
        List<WorkerKind> needed = sent.stream().map(Sent::worker).distinct().toList();
        Set<WorkerKind> running = workers.runningKinds();
        for (WorkerKind kind : needed) {
            if (!running.contains(kind)) {
                return Waiting.forWorker(Waiting.Cause.NO_WORKER, kind);
            }
            String topic = topics.commands(kind);
            if (outbox.stuck(topic).stream()
                    .anyMatch(command ->
                            Json.read(command.body(), ChunkMessage.class).job() == job.id())) {
                return Waiting.forTopic(Waiting.Cause.KAFKA, topic, outbox.failure(topic));
            }
        }
        Optional<Waiting> throttled = throttled();
        if (throttled.isPresent() || !hasStalled(job)) {
            return throttled.orElse(null);
        }
        return database.isAnyLocked(
                        job.id(), sent.stream().filter(Sent::taken).map(Sent::n).toList())
                ? Waiting.of(Waiting.Cause.LOCK)
                : Waiting.forWorker(Waiting.Cause.BUSY_WORKERS, needed.get(0));
    }

    private Optional<Waiting> throttled() {
        return replicas.lagging().map(which -> Waiting.of(Waiting.Cause.REPLICA, which));
    }

    private Optional<Waiting> nothingSent(Job job) {
        Optional<Waiting> retry = jdbc.sql(
                        "SELECT last_error FROM chunk WHERE job_id = ? AND status = 'WAITING' AND rollbacks > 0 LIMIT 1")
                .param(job.id())
                .query((row, n) -> Waiting.of(Waiting.Cause.RETRY, FailureReason.read(row.getString(1))))
                .optional();
        boolean purge = job.kind() == JobKind.PURGE;
        long ahead = jdbc.sql("""
                        SELECT COUNT(*) FROM job
                        WHERE status = 'RUNNING' AND phase <> 'VALIDATING' AND kind <> 'PURGE' AND (id < ? OR ?)""").params(job.id(), purge).query(Long.class).single();
        return ahead >= (purge ? 1 : settings.get().chunksInFlight())
                ? Optional.of(Waiting.of(Waiting.Cause.LIMIT))
                : retry;
    }

    private boolean hasStalled(Job job) {
        return jdbc.sql("""
                        SELECT EXISTS (SELECT 1 FROM step WHERE job_id = :job AND status = 'RUNNING' AND started_at < NOW(3) - INTERVAL :seconds SECOND)
                           AND NOT EXISTS (SELECT 1 FROM chunk WHERE job_id = :job AND done_at > NOW(3) - INTERVAL :seconds SECOND)""")
                .param("job", job.id())
                .param("seconds", STALLED.toSeconds())
                .query(Boolean.class)
                .single();
    }

    private @Nullable Waiting event(Job job) {
        String topic = topics.published();
        return outbox.stuck(topic).stream()
                        .anyMatch(event ->
                                Json.read(event.body(), Published.class).job() == job.id())
                ? Waiting.forTopic(Waiting.Cause.EVENT, topic, outbox.failure(topic))
                : null;
    }
}
