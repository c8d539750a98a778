package io.sharerate.worker;

import io.sharerate.model.WorkerKind;
import io.sharerate.service.Failures;
import io.sharerate.service.Instance;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Lets the coordinators know that this worker is consuming, so that a waiting job can say when none is. */
@Component
class Heartbeat {
    private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);

    private final JdbcClient jdbc;
    private final Instance instance;
    private final WorkerKind kind;
    private final KafkaListenerEndpointRegistry listeners;
    private boolean left;

    Heartbeat(JdbcClient jdbc, Instance instance, ChunkHandler work, KafkaListenerEndpointRegistry listeners) {
        this.jdbc = jdbc;
        this.instance = instance;
        this.kind = work.kind();
        this.listeners = listeners;
    }

    @Scheduled(fixedDelay = 2000)
    synchronized void beat() {
        if (!left && listeners.getListenerContainers().stream().anyMatch(MessageListenerContainer::isRunning)) {
            write(
                    "INSERT INTO worker VALUES (:name, :kind, NOW(3)) ON DUPLICATE KEY UPDATE kind = :kind, seen_at = NOW(3)");
        }
    }

    @EventListener(ContextClosedEvent.class)
    synchronized void leave() {
        left = true;
        write("DELETE FROM worker WHERE name = :name");
    }

    private void write(String sql) {
        try {
            jdbc.sql(sql)
                    .param("name", instance.name())
                    .param("kind", kind.name())
                    .update();
        } catch (RuntimeException e) {
            LOG.warn("No heartbeat: {}", Failures.describe(e));
        }
    }
}
