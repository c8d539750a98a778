package io.sharerate.system.deploy;

import static io.sharerate.system.deploy.Site.COORDINATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Rates;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The least grants allow all the work, and no more. */
abstract class GrantChecks extends SiteChecks {
    private final MockWebhook webhook;

    GrantChecks(Site site, MockWebhook webhook) {
        super(site);
        this.webhook = webhook;
    }

    @Test
    void theReaderSeesTheViewsAndNothingElse() {
        api.publish(month, write(rates));

        assertThat(site.reader().digest(month)).isEqualTo(rates.digest());
        assertThat(site.reader().sql("SHOW TABLES").query(String.class).list())
                .containsExactlyInAnyOrder("share_rate", "share_rate_revision", "month_close");
        assertThatThrownBy(
                        () -> site.reader().sql("SELECT * FROM split").query().listOfRows())
                .rootCause()
                .hasMessageContaining("denied");
    }

    @Test
    void theReaderSettlesAMonthAndAdjustsItWithTheExampleQueries() throws IOException {
        new SettlementScenario(site, folder).play();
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
        assertThat(count("preview_page WHERE job_id = " + job)).isZero();
        await().until(() -> count("notice") == 0);
        assertThat(webhook.about(purge)).isEmpty();
        assertThat(webhook.about(job))
                .allMatch(text ->
                        text.endsWith("Note: &lt;!channel&gt; R&amp;B 정정\n<https://rates.example/jobs/" + job + ">"))
                .satisfiesExactly(
                        text -> assertThat(text).contains("needs approval", "A review was asked for."),
                        text -> assertThat(text).contains("published revision 2"));
        assertThat(stack.log(COORDINATOR)).doesNotContain("Redis at", "without Redis");
    }
}
