package io.sharerate.coordinator.messaging;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.message.ChunkMessage;
import io.sharerate.service.Failures;
import io.sharerate.service.Inbox;
import io.sharerate.service.Topics;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.stereotype.Component;

/** Reads the dead-letter topics from their start. A letter stays there; its chunk's row says whether it still waits. */
@Component
public class DeadLetterReader {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration TIMEOUT_FOR_PAGE = Duration.ofSeconds(3);
    private static final int MAX_BODY_LENGTH = 500;

    /** A dead letter. One that names no job was unreadable. */
    public record Letter(
            String topic,
            long offset,
            Instant at,
            @Nullable Long job,
            @Nullable Integer chunk,
            String body) {}

    private final ConsumerFactory<String, String> consumers;
    private final Outbox outbox;
    private final Topics topics;

    /** One thread, since each reading lasts until its own timeout while Kafka is away. */
    private final ExecutorService forPages = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "dead-letters");
        thread.setDaemon(true);
        return thread;
    });

    DeadLetterReader(ConsumerFactory<String, String> consumers, Outbox outbox, Topics topics) {
        this.consumers = consumers;
        this.outbox = outbox;
        this.topics = topics;
    }

    /** The newest first. */
    public List<Letter> all() {
        List<Letter> letters = new ArrayList<>();
        // Closing waits for the last fetch, which finds nothing more.
        Properties shortFetch = new Properties();
        shortFetch.setProperty(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "10");
        try (Consumer<String, String> consumer = consumers.createConsumer(null, null, null, shortFetch)) {
            List<String> names =
                    topics.consumed().stream().map(Topics::deadLetters).toList();
            outbox.flush(names);
            List<TopicPartition> partitions = names.stream()
                    .flatMap(topic -> consumer.partitionsFor(topic, TIMEOUT).stream())
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, TIMEOUT);
            Instant deadline = Instant.now().plus(TIMEOUT);
            while (ends.entrySet().stream()
                    .anyMatch(end -> consumer.position(end.getKey(), TIMEOUT) < end.getValue())) {
                if (Instant.now().isAfter(deadline)) {
                    throw new KafkaException("Kafka stopped answering");
                }
                consumer.poll(Duration.ofMillis(200)).forEach(record -> letters.add(letter(record)));
            }
        } catch (KafkaException | org.springframework.kafka.KafkaException e) {
            throw new RefusedException(ErrorCode.DEAD_LETTERS_UNREADABLE, Failures.describe(e));
        }
        letters.sort(Comparator.comparing(Letter::at).reversed());
        return letters;
    }

    public Set<Integer> chunksOf(long job) {
        return all().stream()
                .filter(letter -> Objects.equals(letter.job(), job))
                .map(letter -> Objects.requireNonNull(letter.chunk()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The same for a page that has more to show, and so does not wait out an outage. */
    public Set<Integer> chunksOfPromptly(long job) {
        try {
            // A reading that has timed out before its turn is skipped.
            return CompletableFuture.supplyAsync(() -> chunksOf(job), forPages)
                    .orTimeout(TIMEOUT_FOR_PAGE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            throw new RefusedException(ErrorCode.KAFKA_SILENT);
        }
    }

    private static Letter letter(ConsumerRecord<String, String> record) {
        Optional<ChunkMessage> command = Inbox.parse(record, ChunkMessage.class);
        String body = Objects.requireNonNullElse(record.value(), "");
        return new Letter(
                record.topic(),
                record.offset(),
                Instant.ofEpochMilli(record.timestamp()),
                command.map(ChunkMessage::job).orElse(null),
                command.map(ChunkMessage::chunk).orElse(null),
                body.substring(0, Math.min(MAX_BODY_LENGTH, body.length())));
    }
}
