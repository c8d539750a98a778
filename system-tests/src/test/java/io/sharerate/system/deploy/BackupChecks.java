package io.sharerate.system.deploy;

import static io.sharerate.system.deploy.Site.COORDINATOR;
import static io.sharerate.system.deploy.Site.REGISTER_WORKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.console.Visitor;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A dump of MySQL alone is a whole backup. This destroys the installation. */
abstract class BackupChecks extends SiteChecks {
    BackupChecks(Site site) {
        super(site);
    }

    @Test
    void aDumpTakenMidJobBringsEverythingBackWithEmptyKafkaAndRedis() throws SQLException, IOException {
        api.publish(month, write(rates));
        Rates next = rates.changed(1, 1);
        long job = halfDone(write(next));
        site.backUp();
        assertThat(Api.status(api.job(job))).isEqualTo(JobStatus.RUNNING);

        stack.kill("mysql", "kafka", "redis");
        stack.resume(REGISTER_WORKER);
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

        // The new host minds the case of table names where the old one did not, and has a proxy before its database.
        site.lowerTableNames();
        try (Stack restored = Stack.separate("restored");
                MockProxySql proxy = new MockProxySql(restored.state().port("mysql"))) {
            Site elsewhere = site.on(restored)
                    .with("SHARERATE_TOPIC_PREFIX", "acme")
                    .with(REGISTER_WORKER, "SPRING_DATASOURCE_URL", proxy.url());
            elsewhere.restore();
            await().until(() ->
                    restored.log(COORDINATOR).contains("Redis at redis://" + restored.redis() + " cannot be used"));
            restored.start("redis");

            restored.api().awaitCompleted(job);
            assertThat(elsewhere.reader().digest(month)).isEqualTo(next.digest());
            if (MariaDb.isUsedBy(restored)) {
                assertThat(proxy.refusals()).as("at most one for each consumer").isBetween(1, 2);
            }
            assertThat(new Visitor(restored.url(COORDINATOR))
                            .signIn("token=" + restored.token())
                            .isSignedIn())
                    .isTrue();
            restored.api()
                    .awaitCompleted(restored.api()
                            .post("/api/months/" + month + "/restore", "revision=1", "force=true")
                            .jobId());
            assertThat(elsewhere.reader().digest(month)).isEqualTo(rates.digest());
            assertThat(restored.api()
                            .get("/api/jobs/" + job + "/files/1")
                            .expect(200)
                            .bytes())
                    .isEqualTo(Files.readAllBytes(write(next)));
        }
    }

    /** Submits a job, and leaves the register worker frozen with some chunks done and some sent. */
    private long halfDone(Path file) throws SQLException {
        // One at a time, or the worker could take them all into one transaction.
        api.patch("/api/settings", "chunksInFlight=1").expect(200);
        stack.freeze(REGISTER_WORKER);
        long job = api.submit(month, file, "chunkRows=100");
        String chunks = "chunk WHERE step = 'REGISTER' AND job_id = " + job + " AND status = ";
        await().until(() -> count(chunks + "'SENT'") > 0);
        int held = stack.admin()
                .sql("SELECT MAX(n) FROM " + chunks + "'WAITING'")
                .query(Integer.class)
                .single();
        try (Connection obstacle = stack.admin().connect();
                Statement lock = obstacle.createStatement()) {
            obstacle.setAutoCommit(false);
            lock.execute("SELECT n FROM chunk WHERE job_id = " + job + " AND n = " + held + " FOR UPDATE");
            stack.resume(REGISTER_WORKER);
            await().until(() -> count(chunks + "'DONE'") > 0);
            stack.freeze(REGISTER_WORKER);
        }
        api.patch("/api/settings", "chunksInFlight=256").expect(200);
        await().until(() -> count(chunks + "'SENT'") > 0);
        return job;
    }
}
