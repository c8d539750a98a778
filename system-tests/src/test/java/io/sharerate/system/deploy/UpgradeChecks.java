package io.sharerate.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;

/** Services can be upgraded one at a time. */
abstract class UpgradeChecks extends SiteChecks {
    private final Metrics metrics = new Metrics(api);

    UpgradeChecks(Site site) {
        super(site);
    }

    @Test
    void messagesOfALaterReleaseAreUnderstood() throws Exception {
        long job = api.publish(month, write(rates)).path("id").asLong();
        String later = "{\"version\":2,\"job\":" + job + ",\"chunk\":1,\"trace\":{\"hops\":[1,2]}}";
        Map<String, Object> kafka = Map.of("bootstrap.servers", stack.kafka());
        try (var producer = new KafkaProducer<>(kafka, new StringSerializer(), new StringSerializer());
                Admin admin = Admin.create(kafka)) {
            await().until(() -> metrics.value("sharerate_consumer_lag{topic=\"acme.register\"}") == 0);
            long acknowledged = acknowledgments(admin);

            producer.send(new ProducerRecord<>("acme.register", later)).get();
            await().until(() -> acknowledgments(admin) > acknowledged);

            for (String topic : List.of("acme.jobs", "acme.acknowledgments")) {
                // Once the unreadable one behind it is set aside, the later release's has been read.
                producer.send(new ProducerRecord<>(topic, "key", later)).get();
                producer.send(new ProducerRecord<>(topic, "key", "unreadable")).get();
            }
        }
        await().untilAsserted(
                        () -> assertThat(api.get("/api/dead-letters").json().findValuesAsString("body"))
                                .containsSequence("unreadable", "unreadable")
                                .doesNotContain(later));
    }

    private static long acknowledgments(Admin admin) throws InterruptedException, ExecutionException {
        return admin
                .listOffsets(Map.of(
                        new TopicPartition("acme.acknowledgments", 0), OffsetSpec.latest(),
                        new TopicPartition("acme.acknowledgments", 1), OffsetSpec.latest()))
                .all()
                .get()
                .values()
                .stream()
                .mapToLong(end -> end.offset())
                .sum();
    }
}
