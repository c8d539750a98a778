package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.Step;
import io.sharerate.model.message.ChunkMessage;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Kafka repeats, reorders, garbles and loses messages. */
class MessageTest extends FaultTest {
    @Test
    void messagesThatComeTwiceLateAndOutOfOrderChangeNothing() {
        Random random = new Random(1);
        Trial first = correction().holdIn(Step.REGISTER);
        broker().repeat(List.of(first.id()), random);
        broker().awaitConsumed();
        first.assertUnseen();
        first.release();
        first.assertAppliedUnaided();
        Trial second = trial(first.month(), first.wanted().changed(0.5, 2)).holdIn(Step.DELETE);
        Storage halfway = Storage.of(db, first.month());

        var repeated = broker().repeat(List.of(first.id(), second.id()), random);
        // Ahead of their time: commands of the next step, and acknowledgments of chunks that nobody has done.
        for (JsonNode chunk : second.chunks("status=WAITING")) {
            String early = KafkaClient.json(
                    ChunkMessage.of(second.id(), chunk.path("n").asInt()));
            Stream.of(KafkaClient.REGISTER, KafkaClient.ACKNOWLEDGMENTS)
                    .forEach(topic -> broker().sendToEveryPartition(topic, early));
        }
        broker().awaitConsumed();

        assertThat(repeated).extracting(ConsumerRecord::topic).containsAll(KafkaClient.CONSUMED);
        assertThat(second.column("phase")).isEqualTo("DELETING");
        assertThat(Storage.of(db, first.month())).isEqualTo(halfway);
        first.assertApplied();
        second.release();
        second.assertAppliedUnaided();
        var done = List.of(first.chunks(), second.chunks());
        broker().repeat(List.of(first.id(), second.id()), random);
        broker().awaitConsumed();
        assertThat(List.of(first.chunks(), second.chunks())).isEqualTo(done);
        second.assertApplied();
    }

    @Test
    void aJobCompletesThoughItsLastAcknowledgmentIsLost() {
        Trial trial = correction().holdIn(Step.REGISTER);
        broker().block(KafkaClient.ACKNOWLEDGMENTS, true);
        try {
            trial.release();

            trial.assertAppliedUnaided();
            assertThat(broker().messages(KafkaClient.ACKNOWLEDGMENTS, trial.id()))
                    .isNotEmpty()
                    .doesNotContain(KafkaClient.json(trial.command()));
        } finally {
            broker().block(KafkaClient.ACKNOWLEDGMENTS, false);
        }
    }

    @Test
    void jobsCompleteThoughTheTopicsAreDeletedWithACommandInThem() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        stack.freeze("register-worker-1");
        // By then the worker's last fetch has ended, and cannot bring it the command.
        await().until(() -> broker().members(KafkaClient.REGISTER) == 0);
        registering.release();
        await().pollInSameThread()
                .until(() -> broker().messages(KafkaClient.REGISTER, registering.id())
                        .contains(KafkaClient.json(registering.command())));

        Recovery recovery = watch(deleting, registering);
        broker().deleteAllTopics();

        deleting.release();
        stack.resume("register-worker-1");
        recovery.assertJobsMove("the topics' deletion");
        deleting.assertAppliedUnaided();
        registering.assertAppliedUnaided();
    }

    @Test
    void anOffsetFromADeletedTopicDoesNotKeepItsConsumerFromTheNewOne() {
        // The old topics' leaders now have a later epoch than those of new topics will.
        stack.stop("kafka");
        stack.start("kafka");
        Trial straddling = correction().holdIn(Step.DELETE);
        straddling.holdInTransaction();
        broker().deleteAllTopics();
        await("the topics to be made again").until(() -> broker().topics().containsAll(KafkaClient.CONSUMED));
        straddling.release();
        straddling.assertAppliedUnaided();

        // A new member starts from what its group has committed.
        stack.stop("delete-worker-1");
        stack.start("delete-worker-1");
        broker().sendToEveryPartition(KafkaClient.DELETE, KafkaClient.json(straddling.command()));
        broker().awaitConsumed();
    }

    @Test
    void unreadableMessagesBecomeDeadLettersAndBlockNoPartition() {
        List<String> bodies = List.of("not JSON " + month, "{\"job\":\"" + month + "\"}", "[\"" + month + "\"]");
        int sent = 0;
        for (String topic : KafkaClient.CONSUMED) {
            for (String body : bodies) {
                sent += broker().sendToEveryPartition(topic, body);
            }
            broker().sendToEveryPartition(topic, null);
            broker().sendToEveryPartition(topic, KafkaClient.json(ChunkMessage.of(Long.MAX_VALUE, 1)));
        }

        correction().submit().assertAppliedUnaided();

        broker().awaitConsumed();
        assertThat(api.get("/api/dead-letters", "limit=500")
                        .expect(200)
                        .json()
                        .path("items")
                        .valueStream())
                .filteredOn(letter -> bodies.contains(letter.path("body").asString()))
                .hasSizeGreaterThanOrEqualTo(sent)
                .extracting(letter -> letter.path("topic").asString().replace("-dlt", ""))
                .hasSameElementsAs(KafkaClient.CONSUMED);
    }
}
