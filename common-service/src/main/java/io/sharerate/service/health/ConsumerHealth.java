package io.sharerate.service.health;

import java.util.function.Predicate;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.listener.MessageListenerContainer;

/** What the probes know about this service's Kafka listeners. Neither check talks to a server. */
@Configuration(proxyBeanMethods = false)
class ConsumerHealth {
    /** An {@link Error} in a listener stops its container for good, and only a restart helps. */
    @Bean
    HealthIndicator consumersRunning(KafkaListenerEndpointRegistry listeners) {
        return all(listeners, MessageListenerContainer::isInExpectedState);
    }

    /** It stays up while Kafka is away, since a coordinator still serves reads and accepts jobs then. */
    @Bean
    HealthIndicator consumersJoined(KafkaListenerEndpointRegistry listeners) {
        return all(listeners, ConsumerHealth::hasJoined);
    }

    /** Its partitions would not tell: with more consumers than partitions, a member has none. */
    private static boolean hasJoined(MessageListenerContainer listener) {
        return listener.metrics().values().stream()
                .flatMap(consumer -> consumer.values().stream())
                .anyMatch(metric -> metric.metricName().name().equals("rebalance-total")
                        && metric.metricValue() instanceof Double count
                        && count > 0);
    }

    private static HealthIndicator all(
            KafkaListenerEndpointRegistry listeners, Predicate<MessageListenerContainer> well) {
        return () -> (listeners.getListenerContainers().stream().allMatch(well) ? Health.up() : Health.down()).build();
    }
}
