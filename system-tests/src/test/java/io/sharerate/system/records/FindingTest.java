package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.console.Visitor;
import io.sharerate.system.fault.DatabaseFaults;
import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Finding a job, what a revision did, and what the workers did. */
class FindingTest extends RecordsTest {
    @Test
    void jobsAreShownAndFoundByPartnerAndFile() throws IOException {
        // A Mac spells Korean file names letter by letter.
        String fromMac = Normalizer.normalize("정산 March.csv", Normalizer.Form.NFD);
        long both = publish(fromMac, "@,T1,MASTER,H,100", "@B,T2,MASTER,H,100", "@B,T3,MASTER,H,100");
        long one = publish("100%_final.csv", "@,T1,MASTER,G,100");
        long rejected = api.upload(month, file("bad.csv", "@B,T2,MASTER,H,most"), "partner=" + partner + "B")
                .jobId();
        api.awaitStatus(rejected, JobStatus.REJECTED);

        assertThat(found("partner=" + partner.toLowerCase(Locale.ROOT))).containsExactly(one, both);
        assertThat(found("partner=" + partner + "B")).containsExactly(rejected, both);
        assertThat(found("partner=null")).isEmpty();
        assertThat(found("file=정산 MARCH")).containsExactly(both);
        assertThat(found("file=%")).containsExactly(one);
        assertThat(found("file=")).hasSize(3);
        assertThat(items(read("/api/jobs", "month=" + month), "/partners/total", "/partners/first/0"))
                .containsExactly("1 " + partner + "B", "1 " + partner, "2 " + partner + "B");
        assertThat(page("/jobs", "month=" + month, "partner=" + partner + "B", "file=march"))
                .contains(fromMac, partner + "B, " + partner)
                .doesNotContain("bad.csv", "final.csv");
        assertThat(Cli.of(api)
                        .run("jobs", "--partner", partner, "--file", "final")
                        .expect(0)
                        .out())
                .contains(partner, "100%_final.csv")
                .hasLineCount(2);
    }

    @Test
    void historySaysWhichJobWasUndoneAndWhichPartnerRestored() throws IOException {
        publish("first.csv", "@,T1,MASTER,H,100");
        long second = publish("second.csv", "@,T1,MASTER,G,100");
        api.awaitCompleted(
                api.post("/api/jobs/" + second + "/undo", "force=true").jobId());
        api.awaitCompleted(api.post(monthPath + "/restore", "revision=2", "partner=" + partner, "force=true")
                .jobId());

        assertThat(items(read(monthPath + "/revisions"), "/kind", "/undoneJob", "/restoredRevision", "/partner"))
                .containsExactly("RESTORE - 2 " + partner, "UNDO " + second + " - -", "UPLOAD - - -", "UPLOAD - - -");
        assertThat(page("/months/" + month)).contains("Undid job " + second, "Back to revision 2", "Only " + partner);
    }

    @Test
    void aDeadLetterShowsItsCauseAndWhetherItWasReplayed() throws IOException {
        long job;
        try (var unused = new DatabaseFaults(stack).refuse("split", "NEW.partner = '" + partner + "'")) {
            job = api.submit(month, file("rates.csv", "@,T1,MASTER,H,100"));
            api.awaitStatus(job, JobStatus.FAILED);
        }
        await().untilAsserted(() -> assertThat(lettersOf(job))
                .singleElement()
                .asString()
                .contains(partner + " NOT_REPLAYED", DatabaseFaults.REFUSAL));
        assertThat(page("/dead-letters")).contains("Not replayed", DatabaseFaults.REFUSAL);
        assertThat(page("/jobs/" + job + "/chunks", "status=FAILED")).contains(partner, DatabaseFaults.REFUSAL);

        api.post("/api/jobs/" + job + "/replay").expect(200);
        api.awaitCompleted(job);

        assertThat(lettersOf(job)).singleElement().asString().contains(" REPLAYED", DatabaseFaults.REFUSAL);
        assertThat(page("/jobs/" + job + "/chunks", "status=FAILED")).contains("No chunks to show");
    }

    @Test
    void theTimelineShowsASlowAndAnIdleWorkerInFewBarsHoweverManyChunksThereAre() throws IOException {
        long job = publish("rates.csv", "@,T1,MASTER,H,100");
        assertThat(page("/jobs/" + job)).contains("Chunks: 1, splits and lines: 2", "<rect data-value=\"REGISTER\"");

        // Over 100 s, "quick" does 10,000 chunks in the first half, and "slow" one in the second.
        db.sql("""
                INSERT INTO chunk (job_id, n, step, operation, month, revision, partner, split_count, line_count, payload_n,
                                   status, execution, worker, done_at, millis)
                WITH RECURSIVE hundred (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM hundred WHERE i < 99),
                  numbered AS (SELECT 100 * a.i + b.i + 1 AS i FROM hundred a JOIN hundred b UNION ALL SELECT 20000)
                SELECT :job, 10 + i, 'REGISTER', 'LOAD', :month, 1, :partner, 1, 1, 1, 'DONE', 9, IF(i = 20000, 'slow', 'quick'),
                       TIMESTAMP '2026-01-01 00:00:00' + INTERVAL i * 5000 MICROSECOND, IF(i = 20000, 50000, 5)
                FROM numbered""")
                .param("job", job)
                .param("month", month.toString())
                .param("partner", partner)
                .update();
        String page = page("/jobs/" + job);
        db.sql("DELETE FROM chunk WHERE job_id = ? AND execution = 9")
                .param(job)
                .update();

        String quick = page.substring(page.indexOf("<div>quick"), page.indexOf("<div>slow"));
        assertThat(quick).contains("Chunks: 10,000, splits and lines: 20,000");
        assertThat(Pattern.compile("<rect [^>]*x=\"([\\d.]+)%")
                        .matcher(quick)
                        .results()
                        .map(bar -> Double.valueOf(bar.group(1))))
                .hasSizeBetween(70, 80)
                .allMatch(start -> start < 50);
        assertThat(page).containsSubsequence("<div>slow", "x=\"50.0%\" width=\"50.0%\"");
    }

    private long publish(String name, String... rows) throws IOException {
        return api.publish(month, file(name, rows)).path("id").asLong();
    }

    private Path file(String name, String... rows) throws IOException {
        return Files.move(csv(HEADER, String.join("\n", rows)), folder.resolve(name));
    }

    private List<Long> found(String filter) {
        return items(read("/api/jobs", "month=" + month, filter), "/id").stream()
                .map(Long::valueOf)
                .toList();
    }

    private List<String> lettersOf(long job) {
        return items(read("/api/dead-letters"), "/job", "/partner", "/state", "/cause").stream()
                .filter(letter -> letter.startsWith(job + " "))
                .toList();
    }

    private String page(String path, String... parameters) {
        return new Visitor(api.url())
                .signIn("token=" + stack.token())
                .call("GET", path, parameters)
                .expect(200)
                .text();
    }
}
