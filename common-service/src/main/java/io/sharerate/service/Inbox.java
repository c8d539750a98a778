package io.sharerate.service;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/** Reads consumed records. One that is unreadable goes to its topic's dead-letter topic, and blocks nothing. */
@Component
public class Inbox {
    private static final Logger LOG = LoggerFactory.getLogger(Inbox.class);

    private final KafkaTemplate<String, String> kafka;

    Inbox(KafkaTemplate<String, String> kafka) {
        this.kafka = kafka;
    }

    public static <T> Optional<T> parse(ConsumerRecord<String, String> record, Class<T> type) {
        try {
            return Optional.ofNullable(record.value()).map(value -> Json.read(value, type));
        } catch (JacksonException unreadable) {
            return Optional.empty();
        }
    }

    public <T> List<T> read(List<ConsumerRecord<String, String>> records, Class<T> type) {
        List<T> messages = new ArrayList<>();
        for (ConsumerRecord<String, String> record : records) {
            parse(record, type).ifPresentOrElse(messages::add, () -> setAside(record));
        }
        return messages;
    }

    /**
     * Commits the records' offsets without their leader epochs, which the container would add. An epoch from a topic that
     * was deleted and made again is one that the new topic never reaches, and its consumers would wait for it for ever.
     */
    public static void commit(List<ConsumerRecord<String, String>> records, Consumer<?, ?> consumer) {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        records.forEach(record -> offsets.put(
                new TopicPartition(record.topic(), record.partition()), new OffsetAndMetadata(record.offset() + 1)));
        consumer.commitAsync(offsets, (committed, failure) -> {
            if (failure != null) {
                LOG.debug("These messages may come again, which is harmless: {}", committed, failure);
            }
        });
    }

    private void setAside(ConsumerRecord<String, String> record) {
        LOG.warn("Unreadable message at {}-{}@{}", record.topic(), record.partition(), record.offset());
        try {
            kafka.send(Topics.deadLetters(record.topic()), record.value()).join();
        } catch (RuntimeException e) {
            LOG.warn("It could not be kept as a dead letter: {}", Failures.describe(e));
        }
    }
}
