package io.sharerate.coordinator.report;

import io.sharerate.coordinator.messaging.TopicSetup;
import io.sharerate.service.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.springframework.stereotype.Component;

/** How many messages each consumer group has yet to read. */
@Component
public class ConsumerLag {
    private static final int TIMEOUT_SECONDS = 3;

    /** The lag of one topic's group. */
    public record Lag(String topic, String group, long lag) {}

    private final Admin admin;
    private final Topics topics;

    ConsumerLag(TopicSetup setup, Topics topics) {
        this.admin = setup.admin();
        this.topics = topics;
    }

    /** Empty if Kafka does not answer. */
    public List<Lag> all() {
        return of(topics.consumed());
    }

    /** No group consumes a dead-letter topic, so its lag is its size. Empty if Kafka does not answer. */
    public List<Lag> deadLetters() {
        return of(topics.consumed().stream().map(Topics::deadLetters).toList());
    }

    private List<Lag> of(List<String> names) {
        try {
            List<Lag> lags = new ArrayList<>();
            for (String topic : names) {
                lags.add(new Lag(topic, Topics.group(topic), lag(topic)));
            }
            return lags;
        } catch (ExecutionException | TimeoutException e) {
            return List.of();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return List.of();
        }
    }

    private long lag(String topic) throws ExecutionException, TimeoutException, InterruptedException {
        List<TopicPartition> partitions = Objects.requireNonNull(
                        answer(admin.describeTopics(List.of(topic)).allTopicNames())
                                .get(topic))
                .partitions()
                .stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList();
        Map<TopicPartition, OffsetAndMetadata> committed =
                answer(admin.listConsumerGroupOffsets(Topics.group(topic)).partitionsToOffsetAndMetadata());
        Map<TopicPartition, Long> starts = offsets(partitions, OffsetSpec.earliest());
        long lag = 0;
        for (var end : offsets(partitions, OffsetSpec.latest()).entrySet()) {
            OffsetAndMetadata read = committed.get(end.getKey());
            lag += Math.max(
                    0,
                    end.getValue() - Math.max(starts.getOrDefault(end.getKey(), 0L), read == null ? 0 : read.offset()));
        }
        return lag;
    }

    private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec which)
            throws ExecutionException, TimeoutException, InterruptedException {
        return answer(admin.listOffsets(partitions.stream()
                                .collect(Collectors.toMap(partition -> partition, partition -> which)))
                        .all())
                .entrySet()
                .stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, offset -> offset.getValue().offset()));
    }

    private static <T> T answer(KafkaFuture<T> asked)
            throws ExecutionException, TimeoutException, InterruptedException {
        return asked.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }
}
