package io.sharerate.coordinator.messaging;

import io.sharerate.service.Failures;
import jakarta.annotation.PreDestroy;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Sends the outbox to Kafka, at least once. Each topic has a relay of its own, so a failing one holds up no other. */
@Component
public class OutboxRelay {
    private static final Logger LOG = LoggerFactory.getLogger(OutboxRelay.class);

    private final OutboxRepository repository;
    private final KafkaTemplate<String, String> kafka;
    private final TopicSetup setup;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "relay"));
    private final Map<String, TopicRelay> topics = new ConcurrentHashMap<>();

    OutboxRelay(OutboxRepository repository, KafkaTemplate<String, String> kafka, TopicSetup setup) {
        this.repository = repository;
        this.kafka = kafka;
        this.setup = setup;
    }

    /** Called on commit. */
    void wake(String topic) {
        if (!threads.isShutdown()) {
            of(topic).wake(threads);
        }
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

    /** Returns once every message committed so far for these topics is in Kafka, and throws if one is refused. */
    public void flush(Collection<String> some) {
        some.forEach(topic -> of(topic).flush());
    }

    @Nullable
    String failure(String topic) {
        return of(topic).failure();
    }

    @PreDestroy
    void close() throws InterruptedException {
        threads.shutdown();
        threads.awaitTermination(5, TimeUnit.SECONDS);
    }

    private TopicRelay of(String topic) {
        return topics.computeIfAbsent(topic, name -> new TopicRelay(name, repository, kafka, setup));
    }
}
