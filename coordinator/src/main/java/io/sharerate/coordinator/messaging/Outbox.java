package io.sharerate.coordinator.messaging;

import io.sharerate.service.AfterCommit;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Writes messages in the transaction that causes them, and has them relayed when it commits. */
@Component
public class Outbox {
    private final OutboxRepository repository;
    private final OutboxRelay relay;

    Outbox(OutboxRepository repository, OutboxRelay relay) {
        this.repository = repository;
        this.relay = relay;
    }

    public void add(List<OutboxMessage> messages) {
        repository.insert(messages);
        AfterCommit.run(
                () -> messages.stream().map(OutboxMessage::topic).distinct().forEach(relay::wake));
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
        return relay.failure(topic);
    }
}
