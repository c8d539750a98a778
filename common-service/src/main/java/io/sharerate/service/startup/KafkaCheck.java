package io.sharerate.service.startup;

import io.sharerate.service.Failures;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.springframework.core.env.Environment;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/** Sees that Kafka lets this service in. */
@Component
public class KafkaCheck {
    private static final int TIMEOUT_MILLIS = 3_000;

    private final KafkaAdmin kafka;
    private final StartupWaiter waiter;
    private final String server;

    KafkaCheck(KafkaAdmin kafka, StartupWaiter waiter, Environment settings) {
        this.kafka = kafka;
        this.waiter = waiter;
        this.server =
                "Kafka at " + String.join(",", RequiredSettings.values(settings, "spring.kafka.bootstrap-servers"));
    }

    public void awaitServer() {
        awaitTopics(Set.of());
    }

    /** A consumer that subscribes before its topic exists would notice it only seconds later. */
    public void awaitTopics(Set<String> topics) {
        try (Admin admin = connect()) {
            waiter.await(server, () -> obstacle(admin, topics));
        }
    }

    private Admin connect() {
        AtomicReference<Admin> admin = new AtomicReference<>();
        waiter.await(server, () -> {
            try {
                admin.set(Admin.create(kafka.getConfigurationProperties()));
                return Optional.empty();
            } catch (KafkaException e) {
                // A container's name resolves only once it runs.
                if (Failures.describe(e).startsWith("No resolvable bootstrap")) {
                    return Optional.of("The host is unknown.");
                }
                throw new StartupFailure("The settings for " + server + " cannot be used: " + Failures.describe(e));
            }
        });
        return Objects.requireNonNull(admin.get());
    }

    private Optional<String> obstacle(Admin admin, Set<String> topics) throws InterruptedException {
        try {
            Set<String> present = admin.listTopics(new ListTopicsOptions().timeoutMs(TIMEOUT_MILLIS))
                    .names()
                    .get();
            return present.containsAll(topics)
                    ? Optional.empty()
                    : Optional.of(
                            "A coordinator with the same SHARERATE_TOPIC_PREFIX has yet to create " + topics + ".");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof AuthenticationException refusal) {
                throw new StartupFailure("Could not authenticate with " + server + ": " + Failures.describe(refusal));
            }
            return Optional.of("No answer. It is down, or SPRING_KAFKA_SECURITY_PROTOCOL is not the listener's.");
        }
    }
}
