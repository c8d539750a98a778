package io.sharerate.coordinator.outbox;

import io.sharerate.service.AfterCommit;
import io.sharerate.service.Instance;
import io.sharerate.service.Rows;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Writes messages in the transaction that causes them, and has them relayed when it commits. */
@Component
public class Outbox {
    private final Rows rows;
    private final JdbcClient jdbc;
    private final Relay relay;
    private final Instance instance;

    Outbox(Rows rows, JdbcClient jdbc, Relay relay, Instance instance) {
        this.rows = rows;
        this.jdbc = jdbc;
        this.relay = relay;
        this.instance = instance;
    }

    public void add(List<Message> messages) {
        rows.insert(
                "outbox (topic, message_key, slot, body, writer)",
                messages.stream()
                        .map(m ->
                                Arrays.<@Nullable Object>asList(m.topic(), m.key(), m.slot(), m.body(), instance.id()))
                        .toList());
        AfterCommit.run(relay::wake);
    }

    /** How long the oldest message has been waiting for Kafka. */
    public Duration age() {
        return jdbc.sql("SELECT TIMESTAMPDIFF(MICROSECOND, written_at, NOW(3)) FROM outbox ORDER BY id LIMIT 1")
                .query((row, n) -> Duration.ofMillis(row.getLong(1) / 1000))
                .optional()
                .orElse(Duration.ZERO);
    }
}
