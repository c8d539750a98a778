package io.sharerate.system.deploy;

import static io.sharerate.system.deploy.Site.COORDINATOR;
import static io.sharerate.system.deploy.Site.REGISTER_WORKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.stack.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the metrics, the logs and the webhook say when things go wrong. */
abstract class MonitoringChecks extends SiteChecks {
    private final Metrics metrics = new Metrics(api);
    private final MockWebhook webhook;

    MonitoringChecks(Site site, MockWebhook webhook) {
        super(site);
        this.webhook = webhook;
    }

    @Test
    void aNoticeIsSentAgainUntilTheWebhookAcceptsIt() throws IOException {
        webhook.answer(500);
        long job =
                api.submit(month, Files.writeString(folder.resolve("bad.csv"), "partner,track_id,share\nA,T1,many\n"));
        await().until(() -> stack.log(COORDINATOR)
                .lines()
                .anyMatch(line -> line.contains("job=" + job + " ") && line.contains("it answered 500")));
        assertThat(metrics.value("sharerate_webhook_pending")).isPositive();

        webhook.answer(200);

        await().until(() -> count("notice") == 0);
        assertThat(webhook.about(job)).singleElement().asString().contains("was rejected");
    }

    @Test
    void aNoticeSaysHowAWaitingFileWasReadAndKeepsUnreadValuesToItself() throws IOException {
        Path file = Files.writeString(
                folder.resolve("new.csv"),
                "partner,track_id,right_type,holder,share,Account\nA,T1,master,W,100,110-22\n");
        long job = api.upload(month, file).jobId();

        await().untilAsserted(() -> assertThat(webhook.about(job))
                .singleElement()
                .asString()
                .contains("needs approval", "Column not read (column F)", "Account", "as track_id (T1)")
                .doesNotContain("110-22"));
        api.post("/api/jobs/" + job + "/abandon");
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

        await().untilAsserted(() -> assertThat(metrics.value("sharerate_dead_letters{topic=\"acme.register-dlt\"}"))
                .isOne());
        assertThat(metrics.value("sharerate_jobs{phase=\"REGISTERING\",status=\"FAILED\"}"))
                .isOne();
        assertThat(metrics.value("sharerate_jobs_settled_total{kind=\"UPLOAD\",status=\"FAILED\"}"))
                .isOne();
        assertThat(metrics.value("sharerate_chunks{status=\"DEAD\",step=\"register\"}"))
                .isOne();
        assertThat(metrics.value("sharerate_chunk_retries_total{cause=\"failed\",worker=\"register\"}"))
                .isOne();
        assertThat(metrics.value("sharerate_last_step_seconds{step=\"register\"}"))
                .isPositive();
        assertThat(stack.log(REGISTER_WORKER)).containsPattern("job=" + job + " chunk=\\d+ .*The chunk failed");
        await().untilAsserted(() ->
                assertThat(webhook.about(job)).singleElement().asString().contains("failed", "refused"));
        assertThat(alertedMetrics())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(metrics.scrape()).contains("\n" + name));

        assertThat(count("split WHERE added_in = 2 AND month = '" + month + "'"))
                .isPositive();
        api.post("/api/jobs/" + job + "/abandon");
        api.awaitStatus(job, JobStatus.ABANDONED);
        stack.admin().sql("ALTER TABLE split DROP CONSTRAINT refused").update();

        assertThat(count("split WHERE (added_in = 2 OR removed_in = 2) AND month = '" + month + "'"))
                .isZero();
        assertThat(site.reader().digest(month)).isEqualTo(rates.digest());
    }

    private static List<String> alertedMetrics() throws IOException {
        return Pattern.compile("sharerate_\\w+")
                .matcher(Files.readString(Installation.current().home().resolve("deploy/alerts.yml")))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
