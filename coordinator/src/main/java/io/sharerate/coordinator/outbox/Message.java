package io.sharerate.coordinator.outbox;

import io.sharerate.service.Json;
import org.jspecify.annotations.Nullable;

/**
 * A message for Kafka.
 *
 * @param slot spreads messages evenly over the partitions; if null, the key decides
 */
public record Message(String topic, String key, @Nullable Integer slot, String body) {
    public static Message of(String topic, String key, Object body) {
        return new Message(topic, key, null, Json.write(body));
    }
}
