package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.Watcher;
import java.time.Duration;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReplacementTest extends SystemTest {
    private final Rates rates = Rates.of(month, 20_000);

    private JsonNode publish(YearMonth to, Rates what, String... parameters) {
        return api.publish(to, what.write(folder.resolve("rates.xlsx")), parameters);
    }

    private long distinctLines() {
        return db.sql("SELECT COUNT(DISTINCT lines_id) FROM split WHERE month BETWEEN ? AND ?")
                .params(month.toString(), month.plusMonths(5).toString())
                .query(Long.class)
                .single();
    }

    @Test
    void aReaderSeesEachRevisionWholeAndNothingInBetween() {
        Rates corrected = rates.changed(0.01, 1);
        Rates rewritten = rates.changed(1, 2);
        try (Watcher reader = db.watch(month)) {
            for (Rates revision : List.of(rates, corrected, rewritten)) {
                publish(month, revision, "chunkRows=500");
                assertThat(reader.seen()).last().isEqualTo(revision.digest());
            }
            assertThat(reader.seen())
                    .containsExactly(RatesDigest.EMPTY, rates.digest(), corrected.digest(), rewritten.digest());
        }
    }

    @Test
    void aCorrectionAndTheNextMonthWriteOnlyTheLinesThatDiffer() {
        publish(month, rates);
        long corrected =
                publish(month, rates.changed(0.01, 1)).at("/splits/changed").asLong();
        assertThat(corrected).isBetween(1L, rates.splits() / 50);
        assertThat(distinctLines()).isEqualTo(rates.splits() + corrected);

        JsonNode next = publish(month.plusMonths(1), rates);

        assertThat(next.at("/written/added").asLong()).isEqualTo(rates.splits());
        assertThat(distinctLines()).isEqualTo(rates.splits() + 2 * corrected);
        assertThat(db.digest(month.plusMonths(1))).isEqualTo(rates.digest());
        assertThat(db.digest(month)).isEqualTo(rates.changed(0.01, 1).digest());
    }

    @Test
    void aFileOfOnePartnersPerformersLeavesEverythingElse() {
        publish(month, rates);
        Predicate<Rates.Row> named =
                row -> row.partner().equals(rates.partner(1)) && row.rightType().equals("PERFORMER");
        Rates sent = rates.changed(1, 3).only(named);

        publish(month, sent);

        assertThat(db.digest(month))
                .isEqualTo(rates.only(named.negate()).digest().plus(sent.digest()));
    }

    @Test
    void theSameRatesInAnotherFormatMakeNoRevision() {
        publish(month, rates);
        JsonNode job = api.publish(month, rates.write(folder.resolve("rates.csv")));
        assertThat(job.at("/splits/unchanged").asLong()).isEqualTo(rates.splits());
        assertThat(api.get("/api/months/" + month).json().path("revision").asInt())
                .isEqualTo(1);
    }

    @Test
    void twoWorkersOfEachKindBothTakeChunksOfTheLargestPartner() {
        publish(month, rates);
        stack.start("delete-worker-2", "register-worker-2");
        AtomicInteger edition = new AtomicInteger();
        // The first workers give up partitions only at their next heartbeat.
        await().untilAsserted(() -> {
            long job = publish(month, rates.changed(1, edition.incrementAndGet()), "chunkRows=200")
                    .path("id")
                    .asLong();
            assertThat(api.get("/api/jobs/" + job + "/chunks", "limit=1000")
                            .json()
                            .path("items")
                            .valueStream()
                            .filter(chunk -> chunk.path("partner").asString().equals(rates.partner(0)))
                            .map(chunk -> chunk.path("worker").asString()))
                    .containsOnly("delete-worker-1", "delete-worker-2", "register-worker-1", "register-worker-2");
        });
        assertThat(db.digest(month)).isEqualTo(rates.changed(1, edition.get()).digest());
    }

    @Test
    void eachRevisionIsAnnouncedOnKafka() {
        long job = publish(month, rates).path("id").asLong();
        List<String> events = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(
                Map.<String, Object>of("bootstrap.servers", stack.kafka(), "auto.offset.reset", "earliest"),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(List.of(new TopicPartition("sharerate.published", 0)));
            await().pollInSameThread().until(() -> {
                consumer.poll(Duration.ofMillis(200)).forEach(event -> {
                    if (event.key().equals(month.toString())) {
                        events.add(event.value());
                    }
                });
                return !events.isEmpty();
            });
        }
        assertThat(events).containsOnly("""
                {"version":1,"month":"%s","revision":1,"job":%d,"added":%d,"changed":0,"removed":0,"unchanged":0}""".formatted(month, job, rates.splits()));
    }

    @Test
    void aRowAboveTheHeadFailsTheJobRatherThanAppear() {
        String partner = Stack.freshPartner();
        api.publish(month, Sheets.tracks(folder, partner, 3, 10));
        db.sql(
                        "INSERT INTO split (month, partner, track_id, right_type, added_in, lines_id, filled, digest_high, digest_low) VALUES (?, ?, 'STRAY', 'ALL', 2, 0, 0, 0, 0)")
                .params(month.toString(), partner)
                .update();

        long job = api.submit(month, Sheets.tracks(folder, partner, 3, 20));

        assertThat(api.awaitStatus(job, JobStatus.FAILED).path("failure").asString())
                .contains("STRAY");
        api.post("/api/jobs/" + job + "/abandon").expect(200);
    }
}
