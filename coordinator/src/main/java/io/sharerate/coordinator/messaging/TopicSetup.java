package io.sharerate.coordinator.messaging;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.model.WorkerKind;
import io.sharerate.service.Failures;
import io.sharerate.service.Topics;
import io.sharerate.service.startup.KafkaCheck;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Creates the topics that are missing: at the start, and again if Kafka has lost them. */
@Component
public class TopicSetup {
    private static final Logger LOG = LoggerFactory.getLogger(TopicSetup.class);
    private static final int TIMEOUT_MILLIS = 5_000;

    private final Admin admin;
    private final Map<String, Integer> partitions = new TreeMap<>();

    TopicSetup(KafkaAdmin kafka, KafkaCheck check, Topics topics, CoordinatorProperties properties) {
        check.awaitServer();
        admin = Admin.create(kafka.getConfigurationProperties());
        partitions.put(topics.jobs(), 2);
        partitions.put(topics.acknowledgments(), 2);
        for (WorkerKind kind : WorkerKind.values()) {
            partitions.put(topics.commands(kind), properties.partitions());
        }
        topics.consumed().forEach(topic -> partitions.put(Topics.deadLetters(topic), 1));
        partitions.put(topics.published(), 1);
        partitions.put(topics.closed(), 1);
    }

    public Admin admin() {
        return admin;
    }

    public Set<String> names() {
        return partitions.keySet();
    }

    @Scheduled(initialDelay = 5_000, fixedDelay = 5_000)
    @PostConstruct
    void ensure() {
        try {
            Set<String> present = admin.listTopics(new ListTopicsOptions().timeoutMs(TIMEOUT_MILLIS))
                    .names()
                    .get();
            List<NewTopic> missing = partitions.entrySet().stream()
                    .filter(topic -> !present.contains(topic.getKey()))
                    .map(topic -> new NewTopic(topic.getKey(), Optional.of(topic.getValue()), Optional.empty()))
                    .toList();
            if (!missing.isEmpty()) {
                admin.createTopics(missing).all().get(TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
                LOG.info(
                        "Created the topics {}",
                        missing.stream().map(NewTopic::name).toList());
            }
        } catch (ExecutionException | TimeoutException e) {
            LOG.warn("Could not make sure of the topics: {}", Failures.describe(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @PreDestroy
    void close() {
        admin.close(Duration.ZERO);
    }
}
