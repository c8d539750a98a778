package io.sharerate.coordinator.messaging;

import io.sharerate.service.AfterCommit;
import io.sharerate.service.Failures;
import io.sharerate.service.Json;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Stores what goes to Kafka or the webhook in the transaction that causes it, to be delivered at least once. Each topic
 * and the webhook have a relay of their own, so a failing one holds up no other.
 */
@Component
public class Outbox {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);

    private final OutboxRepository repository;
    private final KafkaTemplate<String, String> kafka;
    private final TopicSetup setup;
    private final WebhookClient webhook;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "relay"));
    private final Map<String, TopicRelay> relays = new ConcurrentHashMap<>();

    Outbox(OutboxRepository repository, KafkaTemplate<String, String> kafka, TopicSetup setup, WebhookClient webhook) {
        this.repository = repository;
        this.kafka = kafka;
        this.setup = setup;
        this.webhook = webhook;
    }

    /** {@link TopicRelay} sends them once the transaction commits. */
    public void add(List<OutboxMessage> messages) {
        repository.insert(messages);
        AfterCommit.run(
                () -> messages.stream().map(OutboxMessage::topic).distinct().forEach(this::wake));
    }

    /** {@link WebhookRelay} posts it as JSON. Where no webhook is set, it is not even made. */
    public void addNotice(long jobId, Supplier<?> notice) {
        if (webhook.exists()) {
            repository.insertNotice(jobId, Json.write(notice.get()));
        }
    }

    /** How long the oldest message has been waiting for Kafka. */
    public Duration age() {
        return repository.age();
    }

    /** The topic's messages that have been waiting for seconds. */
    public List<OutboxMessage> stuck(String topic) {
        return List.copyOf(repository.stuck(topic).values());
    }

    /** Why Kafka last refused this coordinator a message for the topic. */
    public @Nullable String failure(String topic) {
        return relay(topic).failure();
    }

    /** Returns once every message committed so far for these topics is in Kafka, and throws if one is refused. */
    void flush(List<String> topics) {
        topics.forEach(topic -> relay(topic).flush());
    }

    /** For messages that Kafka refused, or whose writer died. */
    @Scheduled(fixedDelay = 1000)
    void sweep() {
        try {
            repository.topics().forEach(this::wake);
        } catch (RuntimeException e) {
            LOG.warn("The outbox waits: {}", Failures.describe(e));
        }
    }

    @PreDestroy
    void close() throws InterruptedException {
        threads.shutdown();
        threads.awaitTermination(5, TimeUnit.SECONDS);
    }

    private void wake(String topic) {
        if (!threads.isShutdown()) {
            relay(topic).wake(threads);
        }
    }

    private TopicRelay relay(String topic) {
        return relays.computeIfAbsent(topic, name -> new TopicRelay(name, repository, kafka, setup));
    }
}
