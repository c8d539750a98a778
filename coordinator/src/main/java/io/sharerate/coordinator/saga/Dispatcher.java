package io.sharerate.coordinator.saga;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.job.ChunkRepository;
import io.sharerate.coordinator.job.ChunkState;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.OutboxMessage;
import io.sharerate.coordinator.store.ReplicaLag;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.JobKind;
import io.sharerate.model.WorkerKind;
import io.sharerate.model.message.ChunkMessage;
import io.sharerate.service.AfterCommit;
import io.sharerate.service.Json;
import io.sharerate.service.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Carries out a {@link Dispatch}: changes the chunks' rows and queues their commands, in one transaction. */
@Component
class Dispatcher {
    /** While a replica lags, a job sends one chunk at a time with this pause, so that a dead replica stops no job. */
    private static final long THROTTLED_PAUSE_MILLIS = 5_000;

    private final ChunkRepository chunks;
    private final ReplicaLag replicas;
    private final SettingsRepository settings;
    private final WorkerRegistry workers;
    private final Outbox outbox;
    private final Topics topics;
    private final MeterRegistry meters;

    Dispatcher(
            ChunkRepository chunks,
            ReplicaLag replicas,
            SettingsRepository settings,
            WorkerRegistry workers,
            Outbox outbox,
            Topics topics,
            MeterRegistry meters) {
        this.chunks = chunks;
        this.replicas = replicas;
        this.settings = settings;
        this.workers = workers;
        this.outbox = outbox;
        this.topics = topics;
        this.meters = meters;
        // Prometheus sees no increase in a series that starts at one.
        count(List.of());
    }

    /** Returns false if the step has to fail. A worker's {@code CommandListener} takes each command from here. */
    boolean dispatch(Job job, List<ChunkState> open, long quietMillis) {
        boolean purge = job.kind() == JobKind.PURGE;
        // A purge takes no room from other jobs, and leaves them the workers.
        int limit =
                purge && !chunks.inFlight(false).isEmpty() ? 0 : settings.get().chunksInFlight();
        Map<Long, Integer> inFlight = chunks.inFlight(purge);
        int share = Dispatch.share(limit, List.copyOf(inFlight.keySet()), job.id());
        int room =
                limit - inFlight.values().stream().mapToInt(Integer::intValue).sum();
        if (replicas.lagging().isPresent()) {
            share = Math.min(share, 1);
            room = quietMillis > THROTTLED_PAUSE_MILLIS ? room : 0;
        }
        Dispatch dispatch = Dispatch.decide(open, quietMillis, job.execution(), share, room);

        chunks.move(job, dispatch.recall(), ChunkStatus.WAITING);
        List<ChunkState> send = new ArrayList<>(dispatch.send());
        if (!dispatch.overdue().isEmpty()) {
            send.addAll(perhapsLost(job, dispatch.overdue()));
        }
        List<OutboxMessage> messages = new ArrayList<>();
        // Starting anywhere gives a command that is sent again another partition than the one that it was stuck on.
        int slot = ThreadLocalRandom.current().nextInt(1_000);
        List<ChunkState> sent = chunks.move(job, send, ChunkStatus.SENT);
        AfterCommit.run(() -> count(sent));
        for (List<ChunkState> group : Dispatch.deal(sent)) {
            for (ChunkState chunk : group) {
                messages.add(command(topics.commands(chunk.operation().worker()), slot, job, chunk));
            }
            slot++;
        }
        for (ChunkState chunk : chunks.move(job, dispatch.deadLetter(), ChunkStatus.DEAD)) {
            messages.add(
                    command(Topics.deadLetters(topics.commands(chunk.operation().worker())), slot++, job, chunk));
        }
        if (!messages.isEmpty()) {
            outbox.add(messages);
        }
        return !dispatch.mustFail();
    }

    /** A command is not lost while it waits in the outbox, or in the topic of a worker that is not running. */
    private List<ChunkState> perhapsLost(Job job, List<ChunkState> overdue) {
        Set<WorkerKind> running = workers.runningKinds();
        Set<String> unsent = running.stream()
                .flatMap(kind -> outbox.stuck(topics.commands(kind)).stream())
                .map(OutboxMessage::key)
                .collect(Collectors.toSet());
        return overdue.stream()
                .filter(chunk -> running.contains(chunk.operation().worker()))
                .filter(chunk ->
                        !unsent.contains(ChunkMessage.of(job.id(), chunk.n()).key()))
                .toList();
    }

    private static OutboxMessage command(String topic, int slot, Job job, ChunkState chunk) {
        ChunkMessage command = ChunkMessage.of(job.id(), chunk.n());
        return new OutboxMessage(topic, command.key(), slot, Json.write(command));
    }

    /** The chunks are as they were before they were sent. */
    private void count(List<ChunkState> sent) {
        for (WorkerKind kind : WorkerKind.values()) {
            Counter all = meters.counter("sharerate.chunks.sent", "worker", kind.label());
            Counter failed = meters.counter("sharerate.chunk.retries", "worker", kind.label(), "cause", "failed");
            Counter overdue = meters.counter("sharerate.chunk.retries", "worker", kind.label(), "cause", "overdue");
            sent.stream().filter(chunk -> chunk.operation().worker() == kind).forEach(chunk -> {
                all.increment();
                failed.increment(chunk.status() == ChunkStatus.WAITING && chunk.rollbacks() > 0 ? 1 : 0);
                overdue.increment(chunk.status() == ChunkStatus.SENT ? 1 : 0);
            });
        }
    }
}
