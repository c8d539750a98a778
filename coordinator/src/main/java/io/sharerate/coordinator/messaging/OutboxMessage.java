package io.sharerate.coordinator.messaging;

import io.sharerate.service.Json;
import org.jspecify.annotations.Nullable;

/**
 * A message for Kafka.
 *
 * @param slot spreads messages evenly over the partitions; if null, the key decides
 */
public record OutboxMessage(
        String topic, String key, @Nullable Integer slot, String body) {
    public static OutboxMessage of(String topic, String key, Object body) {
        return new OutboxMessage(topic, key, null, Json.write(body));
    }
}
