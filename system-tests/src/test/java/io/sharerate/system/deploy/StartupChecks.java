package io.sharerate.system.deploy;

import static io.sharerate.system.deploy.Site.DELETE_WORKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** How a service tells that it cannot work. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class StartupChecks extends SiteChecks {
    StartupChecks(Site site) {
        super(site);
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

        assertThat(lastWords("coordinator-2")).contains("Set SPRING_DATASOURCE_URL, SPRING_KAFKA_BOOTSTRAP_SERVERS.");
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
    void aDatabaseThatIsTooOldIsRefusedBeforeAnythingIsWritten() throws IOException {
        try (Stack old = Stack.separate("old")) {
            assumeTrue(MariaDb.isUsedBy(old));
            // The launcher asks the program, and is told the truth. The running server claims to be Ubuntu 22.04's.
            MariaDb.addOptions(
                    old, folder.resolve("old.sh"), "$([ \"$2\" = --version ] || echo --version=5.5.5-10.6.22-MariaDB)");
            old.start("mysql");
            old.launch("coordinator");

            await().until(() -> old.log("coordinator").contains("Cannot start."));
            assertThat(old.log("coordinator")).contains("MariaDB 10.6 is too old. Use MariaDB 10.11");
            assertThat(old.admin().sql("SHOW TABLES").query(String.class).list())
                    .isEmpty();
        }
    }

    private void launch(String service, Map<String, String> variables) {
        site.configure(service, variables);
        stack.launch(service);
    }

    /** The last line of a service that gives up, having logged no stack trace and no password. */
    private String lastWords(String service) {
        await().untilAsserted(() -> assertThat(stack.log(service)).contains("Cannot start."));
        await().until(() -> !stack.isRunning(service));
        assertThat(stack.log(service)).doesNotContain("\tat ", Site.PASSWORD);
        return stack.log(service).lines().reduce("", (earlier, line) -> line);
    }
}
