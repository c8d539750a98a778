package io.sharerate.coordinator.messaging;

import io.sharerate.service.Failures;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.KafkaException;
import org.springframework.kafka.core.KafkaTemplate;

/**
 * Relays one topic's messages. One that Kafka refuses backs off by itself, and only later ones with its key wait behind
 * it. No lock in MySQL is held meanwhile, so a frozen relay stops nobody.
 */
final class TopicRelay {
    private static final Logger LOG = LoggerFactory.getLogger(TopicRelay.class);

    /** How long another coordinator has to relay its own messages. */
    private static final int OTHERS_AFTER_SECONDS = 2;

    private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
    private static final int DOUBLINGS = 3;
    private static final Duration REMINDER = Duration.ofMinutes(1);

    private record Backoff(long id, int failures, Instant until) {}

    private final String topic;
    private final OutboxRepository repository;
    private final KafkaTemplate<String, String> kafka;
    private final TopicSetup setup;
    private final AtomicBoolean awake = new AtomicBoolean();
    private final Map<String, Backoff> backoffByKey = new HashMap<>();
    private Instant quietUntil = Instant.MIN;
    private volatile @Nullable String failure;

    TopicRelay(String topic, OutboxRepository repository, KafkaTemplate<String, String> kafka, TopicSetup setup) {
        this.topic = topic;
        this.repository = repository;
        this.kafka = kafka;
        this.setup = setup;
    }

    /** However often it is called during a pass, one more follows. */
    void wake(Executor threads) {
        if (!awake.getAndSet(true)) {
            threads.execute(this::pass);
        }
    }

    synchronized void flush() {
        backoffByKey.clear();
        if (!sendAll(0)) {
            throw new KafkaException(topic + ": " + failure);
        }
    }

    /** Why Kafka last refused a message. */
    @Nullable
    String failure() {
        return failure;
    }

    private synchronized void pass() {
        awake.set(false);
        try {
            retryOne();
            sendAll(OTHERS_AFTER_SECONDS);
        } catch (RuntimeException e) {
            LOG.warn("The outbox waits: {}", Failures.describe(e));
        }
    }

    /** Retries only one refused message a pass, as the topic may refuse all. Once one gets through, all are retried. */
    private void retryOne() {
        backoffByKey.values().stream()
                .min(Comparator.comparing(Backoff::until))
                .filter(backoff -> backoff.until().isBefore(Instant.now()))
                .ifPresent(backoff -> {
                    if (send(repository.find(backoff.id()))) {
                        backoffByKey.clear();
                    }
                });
    }

    private boolean sendAll(int othersAfterSeconds) {
        Map<Long, OutboxMessage> batch;
        do {
            batch = repository.next(topic, backoffByKey.keySet(), othersAfterSeconds);
            if (!send(batch)) {
                return false;
            }
        } while (batch.size() == OutboxRepository.BATCH);
        return true;
    }

    /** Returns whether Kafka took them all. Those that it took leave the outbox either way. */
    private boolean send(Map<Long, OutboxMessage> messages) {
        Map<Long, CompletableFuture<?>> answers = new LinkedHashMap<>();
        for (var message : messages.entrySet()) {
            try {
                answers.put(message.getKey(), produce(message.getValue()));
            } catch (RuntimeException e) {
                // The producer has waited seconds for the topic, and would do so again for each of the rest.
                answers.put(message.getKey(), CompletableFuture.failedFuture(e));
                break;
            }
        }
        List<Long> taken = new ArrayList<>();
        messages.forEach((id, message) -> {
            CompletableFuture<?> answer = answers.get(id);
            try {
                if (answer != null) {
                    answer.join();
                    taken.add(id);
                }
            } catch (CompletionException e) {
                backOff(id, message.key(), Failures.describe(e));
            }
        });
        repository.delete(taken);
        if (taken.size() < messages.size()) {
            setup.ensure();
        }
        return taken.size() == messages.size();
    }

    private CompletableFuture<?> produce(OutboxMessage message) {
        Integer slot = message.slot();
        return slot == null
                ? kafka.send(topic, message.key(), message.body())
                : kafka.send(topic, slot % kafka.partitionsFor(topic).size(), message.key(), message.body());
    }

    private void backOff(long id, String key, String reason) {
        Instant now = Instant.now();
        Backoff before = backoffByKey.get(key);
        int failures = before == null ? 0 : Math.min(DOUBLINGS, before.failures() + 1);
        backoffByKey.put(
                key,
                new Backoff(
                        before == null ? id : before.id(),
                        failures,
                        now.plus(FIRST_BACKOFF.multipliedBy(1L << failures))));
        failure = reason;
        if (now.isAfter(quietUntil)) {
            LOG.warn("Kafka does not take messages for {}: {}", topic, reason);
            quietUntil = now.plus(REMINDER);
        }
    }
}
