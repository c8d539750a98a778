package io.sharerate.system.deploy;

import static io.sharerate.system.deploy.Site.COORDINATOR;
import static io.sharerate.system.deploy.Site.DELETE_WORKER;
import static io.sharerate.system.deploy.Site.REGISTER_WORKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.stack.Installation;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One installation as a platform team would run it: least grants, a topic prefix, a webhook and Prometheus. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DeploymentTest {
    private static final String LIVENESS = "/actuator/health/liveness";
    private static final String READINESS = "/actuator/health/readiness";

    @TempDir
    static Path folder;

    private static MockWebhook webhook;
    private static Stack stack;
    private static Site site;
    private static Api api;

    private final YearMonth month = Stack.freshMonth();
    private final Rates rates = Rates.of(month, 1_000);

    @BeforeAll
    static void install() throws IOException {
        webhook = new MockWebhook();
        stack = Stack.separate("deployment");
        api = stack.api();
        site = new Site(stack, folder)
                .with("SPRING_DATASOURCE_URL", stack.state().databaseUrl() + "?password=" + Site.PASSWORD)
                .with("SHARERATE_REDIS_URL", "redis://:" + stack.state().redisPassword() + "@" + stack.redis())
                .with("SHARERATE_REDIS_PASSWORD", "")
                .with("SHARERATE_TOPIC_PREFIX", "acme")
                .with("SHARERATE_WEBHOOK_URL", webhook.url())
                .with("SHARERATE_CONSOLE_URL", "https://rates.example/")
                .with("SHARERATE_ATTEMPTS", "2")
                .with("SHARERATE_BACKOFF", "1ms");
        site.install();
    }

    @AfterAll
    static void remove() {
        stack.close();
        webhook.close();
    }

    @Test
    @Order(1) // While the group has no offsets, for want of which this worker's consumers stop.
    void livenessNoticesAStoppedConsumer() {
        String worker = "delete-worker-2";
        site.configure(worker, Map.of("SPRING_KAFKA_CONSUMER_AUTO_OFFSET_RESET", "none"));
        stack.launch(worker);
        await().until(() -> stack.log(worker).contains("Started DeleteWorker"));

        await().untilAsserted(() -> stack.api(worker).get(LIVENESS).expect(503));
        stack.api(worker).get(READINESS).expect(503);
        stack.api(DELETE_WORKER).get(LIVENESS).expect(200);
        stack.stop(worker);
    }

    @Test
    void aServiceThatCannotStartSaysWhyInOneLine() {
        String nowhere = stack.state().address("nothing");
        launch(
                "coordinator-2",
                Map.of("SPRING_DATASOURCE_URL", "", "SPRING_KAFKA_BOOTSTRAP_SERVERS", "", "SHARERATE_REDIS_URL", ""));
        launch("delete-worker-3", Map.of("SPRING_DATASOURCE_USERNAME", "nobody"));
        launch("register-worker-2", Map.of("SPRING_KAFKA_BOOTSTRAP_SERVERS", nowhere, "SHARERATE_STARTUP_WAIT", "1s"));

        assertThat(lastWords("coordinator-2"))
                .contains("Set SPRING_DATASOURCE_URL, SPRING_KAFKA_BOOTSTRAP_SERVERS, SHARERATE_REDIS_URL.");
        assertThat(lastWords("delete-worker-3"))
                .contains("MySQL at " + stack.state().address("mysql"), "Access denied");
        assertThat(lastWords("register-worker-2")).contains("Gave up waiting for Kafka at " + nowhere);
    }

    @Test
    void noServiceStartsOnANewerSchema() {
        stack.admin().sql("""
                INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success)
                VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 'root', 0, TRUE)""").update();
        try {
            launch("coordinator-3", Map.of());
            launch("register-worker-3", Map.of());

            assertThat(List.of(lastWords("coordinator-3"), lastWords("register-worker-3")))
                    .allMatch(line -> line.contains("has version 999, and this release knows only up to"));
        } finally {
            stack.admin()
                    .sql("DELETE FROM flyway_schema_history WHERE version = '999'")
                    .update();
        }
    }

    @Test
    void theReaderSeesTheViewsAndNothingElse() {
        api.publish(month, write(rates));

        assertThat(site.reader().digest(month)).isEqualTo(rates.digest());
        assertThat(site.reader().sql("SHOW TABLES").query(String.class).list())
                .containsExactlyInAnyOrder("share_rate", "share_rate_revision");
        assertThatThrownBy(
                        () -> site.reader().sql("SELECT * FROM split").query().listOfRows())
                .rootCause()
                .hasMessageContaining("denied");
    }

    @Test
    void aCorrectionIsApprovedAndPurgedWithTheLeastGrantsAndAllButThePurgeIsAnnounced() {
        api.publish(month, write(rates));
        Rates corrected = rates.changed(0.2, 1);
        long job = api.upload(month, write(corrected), "review=true", "note=<!channel> R&B 정정")
                .jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        api.post("/api/jobs/" + job + "/approve");
        api.awaitCompleted(job);

        api.patch("/api/settings", "revisionDays=0", "uploadDays=0", "payloadHours=0")
                .expect(200);
        long purge =
                api.post("/api/purge", "month=" + month).json().findValue("id").asLong();
        api.awaitCompleted(purge);

        assertThat(site.reader().digest(month)).isEqualTo(corrected.digest());
        assertThat(count("split WHERE month = '" + month + "'")).isEqualTo(corrected.splits());
        assertThat(count("preview WHERE job_id = " + job)).isZero();
        await().until(() -> count("notice") == 0);
        assertThat(webhook.about(purge)).isEmpty();
        assertThat(webhook.about(job))
                .allMatch(text -> text.endsWith("Note: &lt;!channel&gt; R&amp;B 정정\nhttps://rates.example/jobs/" + job))
                .satisfiesExactly(
                        text -> assertThat(text).contains("needs approval", "A review was asked for."),
                        text -> assertThat(text).contains("published revision 2"));
        assertThat(stack.log(COORDINATOR)).doesNotContain("Redis at", "without Redis");
    }

    @Test
    void aNoticeIsSentAgainUntilTheWebhookAcceptsIt() throws IOException {
        webhook.answer(500);
        long job =
                api.submit(month, Files.writeString(folder.resolve("bad.csv"), "partner,track_id,share\nA,T1,many\n"));
        await().until(() -> stack.log(COORDINATOR)
                .lines()
                .anyMatch(line -> line.contains("job=" + job + " ") && line.contains("it answered 500")));
        assertThat(metric("sharerate_webhook_pending")).isPositive();

        webhook.answer(200);

        await().until(() -> count("notice") == 0);
        assertThat(webhook.about(job)).singleElement().asString().contains("was rejected");
    }

    @Test
    void aFailedJobShowsInMetricsLogsAndTheWebhookAndIsAbandonedWithTheLeastGrants() throws IOException {
        api.publish(month, write(rates));
        stack.admin()
                .sql("ALTER TABLE split ADD CONSTRAINT refused CHECK (added_in = 1 OR partner <> '" + rates.partner(0)
                        + "')")
                .update();
        long job = api.submit(month, write(rates.changed(0.5, 1)));
        api.awaitStatus(job, JobStatus.FAILED);

        await().untilAsserted(() -> assertThat(metric("sharerate_dead_letters{topic=\"acme.register-dlt\"}"))
                .isOne());
        assertThat(metric("sharerate_jobs{phase=\"REGISTERING\",status=\"FAILED\"}"))
                .isOne();
        assertThat(metric("sharerate_jobs_settled_total{kind=\"UPLOAD\",status=\"FAILED\"}"))
                .isOne();
        assertThat(metric("sharerate_chunks{status=\"DEAD\",step=\"register\"}"))
                .isOne();
        assertThat(metric("sharerate_chunk_retries_total{cause=\"failed\",worker=\"register\"}"))
                .isOne();
        assertThat(metric("sharerate_last_step_seconds{step=\"register\"}")).isPositive();
        assertThat(stack.log(REGISTER_WORKER)).containsPattern("job=" + job + " chunk=\\d+ .*The chunk failed");
        await().untilAsserted(() ->
                assertThat(webhook.about(job)).singleElement().asString().contains("failed", "refused"));
        assertThat(alertedMetrics())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(scrape()).contains("\n" + name));

        assertThat(count("split WHERE added_in = 2 AND month = '" + month + "'"))
                .isPositive();
        api.post("/api/jobs/" + job + "/abandon");
        api.awaitStatus(job, JobStatus.ABANDONED);
        stack.admin().sql("ALTER TABLE split DROP CONSTRAINT refused").update();

        assertThat(count("split WHERE (added_in = 2 OR removed_in = 2) AND month = '" + month + "'"))
                .isZero();
        assertThat(site.reader().digest(month)).isEqualTo(rates.digest());
    }

    @Test
    void messagesOfALaterReleaseAreUnderstood() throws Exception {
        long job = api.publish(month, write(rates)).path("id").asLong();
        String later = "{\"version\":2,\"job\":" + job + ",\"chunk\":1,\"trace\":{\"hops\":[1,2]}}";
        Map<String, Object> kafka = Map.of("bootstrap.servers", stack.kafka());
        try (var producer = new KafkaProducer<>(kafka, new StringSerializer(), new StringSerializer());
                Admin admin = Admin.create(kafka)) {
            await().until(() -> metric("sharerate_consumer_lag{topic=\"acme.register\"}") == 0);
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

    @Test
    @Order(Integer.MAX_VALUE) // It destroys the installation.
    void aDumpTakenMidJobBringsEverythingBackWithEmptyKafkaAndRedis() throws SQLException, IOException {
        api.publish(month, write(rates));
        Rates next = rates.changed(1, 1);
        stack.freeze(REGISTER_WORKER);
        long job = api.submit(month, write(next), "chunkRows=20");
        String chunks = "chunk WHERE step = 'REGISTER' AND job_id = " + job;
        await().until(() -> count(chunks + " AND status = 'SENT'") > 0);
        try (Connection obstacle = stack.admin().connect();
                Statement lock = obstacle.createStatement()) {
            obstacle.setAutoCommit(false);
            lock.execute("SELECT n FROM " + chunks + " ORDER BY n DESC LIMIT 1 FOR UPDATE");
            stack.resume(REGISTER_WORKER);
            await().until(() -> count(chunks + " AND status = 'DONE'") > 0);
            site.backUp();
            assertThat(Api.status(api.job(job))).isEqualTo(JobStatus.RUNNING);
        }

        stack.kill("mysql", "kafka", "redis");
        api.get(READINESS).expect(503);
        Stream.of(Site.SERVICES)
                .forEach(service -> stack.api(service).get(LIVENESS).expect(200));
        stack.close();
        assertThat(Stream.of(Site.SERVICES).map(stack::log))
                .allSatisfy(log -> assertThat(log)
                        .doesNotContain(
                                Site.PASSWORD,
                                MockWebhook.SECRET,
                                stack.token(),
                                stack.state().redisPassword(),
                                "generated security password"));

        try (Stack restored = Stack.separate("restored")) {
            Site elsewhere = new Site(restored, folder).with("SHARERATE_TOPIC_PREFIX", "acme");
            elsewhere.restore();
            await().until(() ->
                    restored.log(COORDINATOR).contains("Redis at redis://" + restored.redis() + " cannot be used"));
            restored.start("redis");

            restored.api().awaitCompleted(job);
            assertThat(elsewhere.reader().digest(month)).isEqualTo(next.digest());
            restored.api()
                    .awaitCompleted(restored.api()
                            .post("/api/months/" + month + "/restore", "revision=1")
                            .jobId());
            assertThat(elsewhere.reader().digest(month)).isEqualTo(rates.digest());
            assertThat(restored.api()
                            .get("/api/jobs/" + job + "/files/1")
                            .expect(200)
                            .bytes())
                    .isEqualTo(Files.readAllBytes(write(next)));
        }
    }

    private static ConditionFactory await() {
        return Awaitility.await().atMost(Api.PATIENCE);
    }

    private static void launch(String service, Map<String, String> variables) {
        site.configure(service, variables);
        stack.launch(service);
    }

    /** The last line of a service that gives up, having logged no stack trace and no password. */
    private static String lastWords(String service) {
        await().untilAsserted(() -> assertThat(stack.log(service)).contains("Cannot start."));
        await().until(() -> !stack.isRunning(service));
        assertThat(stack.log(service)).doesNotContain("\tat ", Site.PASSWORD);
        return stack.log(service).lines().reduce("", (earlier, line) -> line);
    }

    private static Path write(Rates some) {
        return some.write(folder.resolve("rates.csv"));
    }

    private static long count(String rows) {
        return stack.admin()
                .sql("SELECT COUNT(*) FROM " + rows)
                .query(Long.class)
                .single();
    }

    private static String scrape() {
        return api.get("/actuator/prometheus").expect(200).text();
    }

    /** NaN where there is no such series. */
    private static double metric(String series) {
        return scrape().lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .findFirst()
                .orElse(Double.NaN);
    }

    private static List<String> alertedMetrics() throws IOException {
        return Pattern.compile("sharerate_\\w+")
                .matcher(Files.readString(Installation.current().home().resolve("deploy/alerts.yml")))
                .results()
                .map(MatchResult::group)
                .toList();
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
