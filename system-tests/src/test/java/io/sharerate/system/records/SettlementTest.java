package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.Rates;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the manual promises to the systems downstream. */
class SettlementTest extends RecordsTest {
    @Test
    void theManualsQueryTurnsPlaysIntoPayoutsOfOneRevision() throws IOException {
        api.publish(
                month,
                csv(
                        HEADER + ",start_date,end_date",
                        "@,T1,MASTER,H1,60,," + month.atDay(15),
                        "@,T1,MASTER,H3,60," + month.atDay(16) + ",",
                        "@,T1,MASTER,H2,40,,",
                        "@,T1,COPYRIGHT,H4,100,,",
                        "@B,T2,ALL,H5,100,,"));
        api.publish(month, csv(HEADER, "@,T1,MASTER,LATER,100"));
        Matcher query =
                Pattern.compile("```sql\n(SELECT[^`]*FROM play[^`]*);\n```").matcher(apiManual());
        assertThat(query.find()).isTrue();
        String plays = """
                WITH play (track_id, played_on, right_type, amount) AS (
                    SELECT 'T1', DATE '2026-03-15', 'MASTER', 1000 UNION ALL
                    SELECT 'T1', DATE '2026-03-16', 'MASTER', 500 UNION ALL
                    SELECT 'T1', DATE '2026-03-16', 'COPYRIGHT', 70 UNION ALL
                    SELECT 'T2', DATE '2026-03-01', 'PERFORMER', 9 UNION ALL
                    SELECT 'T2', DATE '2026-03-01' - INTERVAL 1 DAY, 'PERFORMER', 5000)
                """;

        List<String> payouts = db.sql((plays + query.group(1)).replace("2026-03", month.toString()))
                .query((row, n) -> row.getString("holder") + " "
                        + row.getBigDecimal("payout").intValueExact())
                .list();

        assertThat(payouts).containsExactlyInAnyOrder("H1 600", "H2 600", "H3 300", "H4 70", "H5 9");
    }

    @Test
    void aNewHeadIsAnnouncedUnderItsMonth() {
        long job = api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100", "@,T2,MASTER,H1,100"))
                .path("id")
                .asLong();
        assertThat(values(
                        firstEvent("sharerate.published"),
                        "/version",
                        "/month",
                        "/revision",
                        "/job",
                        "/added",
                        "/changed",
                        "/removed",
                        "/unchanged"))
                .isEqualTo("1 " + month + " 1 " + job + " 2 0 0 0");
    }

    @Test
    void everyCloseIsAnnouncedAndKeptWithWhoClosedItAndWhy() {
        api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100"));
        Api closer = newUser("operator");
        closer.post(monthPath + "/close", "reason=1차 정산").expect(200);
        api.post(monthPath + "/reopen", "reason=late").expect(200);
        api.publish(month, csv(HEADER, "@,T1,MASTER,H2,100"));
        api.post(monthPath + "/close", "reason=second").expect(200);

        JsonNode closes = read(monthPath + "/closes");
        assertThat(items(closes, "/revision", "/closedBy", "/reason"))
                .containsExactly("2 admin second", "1 " + nameOf(closer) + " 1차 정산");
        assertThat(db.sql("SELECT revision FROM month_close WHERE month = ? AND reopened_at >= closed_at")
                        .param(month.toString())
                        .query(Integer.class)
                        .list())
                .containsExactly(1);
        String[] members = {"/month", "/revision", "/closedAt", "/closedBy", "/reason"};
        assertThat(values(firstEvent("sharerate.closed"), members)).isEqualTo(values(closes.at("/items/1"), members));
    }

    @Test
    void playsAreJoinedByTrackEvenIfTheServersStatisticsDateFromBeforeTheLoad() {
        Rates rates = Rates.of(month, 5_000);
        api.publish(month, rates.write(folder.resolve("first.csv")));
        Database root = stack.admin();
        // As after a first load, when the server has not yet seen that tracks differ.
        root.sql(
                        "UPDATE mysql.innodb_index_stats SET stat_value = 1 WHERE table_name = 'split' AND stat_name LIKE 'n_diff%'")
                .update();
        root.sql("FLUSH TABLES split").update();
        root.sql("CREATE TABLE played CHARSET utf8mb4 SELECT track_id FROM split WHERE month = ? LIMIT 100")
                .param(month.toString())
                .update();
        try {
            api.publish(month, rates.changed(0.01, 1).write(folder.resolve("second.csv")));

            assertThat(root.sql(
                                    "EXPLAIN SELECT SUM(share) FROM played p STRAIGHT_JOIN share_rate r ON r.track_id = p.track_id WHERE r.month = ?")
                            .param(month.toString())
                            .query((row, n) -> row.getString("key"))
                            .list())
                    .contains("by_track");
        } finally {
            root.sql("DROP TABLE played").update();
        }
    }

    private JsonNode firstEvent(String topic) {
        List<String> events = new ArrayList<>();

        try (KafkaConsumer<String, String> consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", stack.kafka(), "auto.offset.reset", "earliest"),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(consumer.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList());
            await().pollInSameThread().until(() -> {
                for (ConsumerRecord<String, String> event : consumer.poll(Duration.ofMillis(100))) {
                    if (month.toString().equals(event.key())) {
                        events.add(event.value());
                    }
                }
                return !events.isEmpty();
            });
        }
        return JsonMapper.shared().readTree(events.get(0));
    }
}
