package io.sharerate.coordinator.outbox;

import io.sharerate.service.Failures;
import io.sharerate.service.Instance;
import jakarta.annotation.PreDestroy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Sends the outbox to Kafka, at least once. It holds no lock meanwhile, so a frozen relay stops nobody. */
@Component
public class Relay {
    private static final Logger LOG = LoggerFactory.getLogger(Relay.class);
    private static final int BATCH = 500;

    private final JdbcClient jdbc;
    private final KafkaTemplate<String, String> kafka;
    private final TopicSetup topics;
    private final Instance instance;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "relay"));
    private final AtomicBoolean awake = new AtomicBoolean();

    Relay(JdbcClient jdbc, KafkaTemplate<String, String> kafka, TopicSetup topics, Instance instance) {
        this.jdbc = jdbc;
        this.kafka = kafka;
        this.topics = topics;
        this.instance = instance;
    }

    /** Called on commit. The timer is for messages that Kafka refused, or whose writer died. */
    @Scheduled(fixedDelay = 1000)
    void wake() {
        if (!thread.isShutdown() && !awake.getAndSet(true)) {
            thread.execute(() -> {
                awake.set(false);
                try {
                    relay(2);
                } catch (RuntimeException e) {
                    LOG.warn("The outbox waits: {}", Failures.describe(e));
                }
            });
        }
    }

    /** Returns once every message committed so far is in Kafka. */
    public void flush() {
        relay(0);
    }

    @PreDestroy
    void close() throws InterruptedException {
        thread.shutdown();
        thread.awaitTermination(5, TimeUnit.SECONDS);
    }

    /** @param othersAfterSeconds how long another coordinator has to relay its own messages */
    private synchronized void relay(int othersAfterSeconds) {
        Map<Long, Message> batch = new LinkedHashMap<>();
        do {
            batch.clear();
            jdbc.sql("""
                    SELECT id, topic, message_key, slot, body FROM outbox
                    WHERE writer = ? OR written_at <= NOW(3) - INTERVAL ? SECOND ORDER BY id LIMIT ?""").params(instance.id(), othersAfterSeconds, BATCH).query(row -> {
                batch.put(
                        row.getLong(1),
                        new Message(
                                row.getString(2), row.getString(3), row.getObject(4, Integer.class), row.getString(5)));
            });
            if (!batch.isEmpty()) {
                send(batch.values());
                jdbc.sql("DELETE FROM outbox WHERE id IN (:ids)")
                        .param("ids", batch.keySet())
                        .update();
            }
        } while (batch.size() == BATCH);
    }

    private void send(Collection<Message> messages) {
        try {
            Map<String, Integer> partitions = new HashMap<>();
            List<CompletableFuture<?>> sent = new ArrayList<>();
            for (Message message : messages) {
                Integer slot = message.slot();
                sent.add(
                        slot == null
                                ? kafka.send(message.topic(), message.key(), message.body())
                                : kafka.send(
                                        message.topic(),
                                        slot
                                                % partitions.computeIfAbsent(
                                                        message.topic(),
                                                        topic -> kafka.partitionsFor(topic)
                                                                .size()),
                                        message.key(),
                                        message.body()));
            }
            sent.forEach(CompletableFuture::join);
        } catch (RuntimeException e) {
            topics.ensure();
            throw e;
        }
    }
}
