package io.sharerate.coordinator.messaging;

import io.sharerate.service.BatchInserter;
import io.sharerate.service.Instance;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The tables {@code outbox}, for Kafka, and {@code notice}, for the webhook. Each is read oldest first. */
@Component
class OutboxRepository {
    static final int BATCH = 500;

    private static final String SELECT = "SELECT id, topic, message_key, slot, body FROM outbox WHERE ";
    private static final String STUCK = "topic = :topic AND written_at <= NOW(3) - INTERVAL 3 SECOND ORDER BY id";
    private static final String NEXT = """
            topic = :topic AND message_key NOT IN (:keys)
              AND (writer = :me OR written_at <= NOW(3) - INTERVAL :seconds SECOND) ORDER BY id LIMIT %d""".formatted(BATCH);

    record Notice(long id, long job, int attempts, String body) {}

    private final BatchInserter rows;
    private final JdbcClient jdbc;
    private final Instance instance;

    OutboxRepository(BatchInserter rows, JdbcClient jdbc, Instance instance) {
        this.rows = rows;
        this.jdbc = jdbc;
        this.instance = instance;
    }

    void insert(List<OutboxMessage> messages) {
        rows.insert(
                "outbox (topic, message_key, slot, body, writer)",
                messages.stream()
                        .map(m ->
                                Arrays.<@Nullable Object>asList(m.topic(), m.key(), m.slot(), m.body(), instance.id()))
                        .toList());
    }

    List<String> topics() {
        return jdbc.sql("SELECT DISTINCT topic FROM outbox")
                .query((row, n) -> row.getString(1))
                .list();
    }

    Map<Long, OutboxMessage> next(String topic, Set<String> exceptKeys, int othersAfterSeconds) {
        Set<String> keys = exceptKeys.isEmpty() ? Set.of("") : exceptKeys;
        return select(NEXT, Map.of("topic", topic, "keys", keys, "me", instance.id(), "seconds", othersAfterSeconds));
    }

    /** Empty if another coordinator has relayed it. */
    Map<Long, OutboxMessage> find(long id) {
        return select("id = :id", Map.of("id", id));
    }

    Map<Long, OutboxMessage> stuck(String topic) {
        return select(STUCK, Map.of("topic", topic));
    }

    void delete(List<Long> ids) {
        if (!ids.isEmpty()) {
            jdbc.sql("DELETE FROM outbox WHERE id IN (:ids)").param("ids", ids).update();
        }
    }

    Duration age() {
        return jdbc.sql("SELECT TIMESTAMPDIFF(MICROSECOND, written_at, NOW(3)) FROM outbox ORDER BY id LIMIT 1")
                .query((row, n) -> Duration.ofMillis(row.getLong(1) / 1000))
                .optional()
                .orElse(Duration.ZERO);
    }

    void insertNotice(long jobId, String body) {
        jdbc.sql("INSERT INTO notice (job_id, body, due_at) VALUES (?, ?, NOW(3))")
                .params(jobId, body)
                .update();
    }

    List<Notice> dueNotices() {
        return jdbc.sql("SELECT id, job_id, attempts, body FROM notice WHERE due_at <= NOW(3) ORDER BY id LIMIT 10")
                .query((row, n) -> new Notice(row.getLong(1), row.getLong(2), row.getInt(3), row.getString(4)))
                .list();
    }

    /** Returns false if another coordinator has tried the notice since its attempts were read. */
    boolean postponeNotice(long id, int seenAttempts, int attempts, long seconds) {
        String sql =
                "UPDATE notice SET attempts = ?, due_at = NOW(3) + INTERVAL ? SECOND WHERE id = ? AND attempts = ?";
        return jdbc.sql(sql).params(attempts, seconds, id, seenAttempts).update() == 1;
    }

    void deleteNotice(long id) {
        jdbc.sql("DELETE FROM notice WHERE id = ?").param(id).update();
    }

    private Map<Long, OutboxMessage> select(String condition, Map<String, ?> values) {
        Map<Long, OutboxMessage> messages = new LinkedHashMap<>();
        jdbc.sql(SELECT + condition).params(values).query(row -> {
            messages.put(
                    row.getLong(1),
                    new OutboxMessage(
                            row.getString(2), row.getString(3), row.getObject(4, Integer.class), row.getString(5)));
        });
        return messages;
    }
}
