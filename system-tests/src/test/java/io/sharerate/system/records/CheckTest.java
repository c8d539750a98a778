package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** {@code check=true}: all that an upload would find, and nothing that it would do. */
class CheckTest extends RecordsTest {
    @Test
    void aCheckChangesNothingAndDoesNotCountAsTheFileHavingBeenSent() {
        Path file = csv(HEADER, "@,T1,MASTER,H1,100");

        long id = check(file, "force=true", "saveLayout=true").path("id").asLong();

        assertThat(items(read("/api/jobs/" + id + "/preview"), "/trackId", "/change"))
                .containsExactly("T1 ADDED");
        assertThat(items(read("/api/months", "limit=10000"), "/month")).doesNotContain(month.toString());
        assertThat(items(read("/api/partners", "search=" + partner), "/code")).doesNotContain(partner);
        assertThat(items(read("/api/layouts", "limit=10000"), "/partner")).doesNotContain(partner);
        api.post("/api/jobs/" + id + "/approve").expect(409);
        api.awaitStatus(api.post("/api/jobs/" + id + "/resubmit").jobId(), JobStatus.CHECKED);

        long sent = api.post("/api/jobs/" + id + "/resubmit", "check=false", "force=true")
                .jobId();
        assertThat(values(api.awaitCompleted(sent), "/revision", "/runId")).isEqualTo("1 1");
        assertThat(values(check(file), "/splits/unchanged", "/holds/0")).isEqualTo("1 -");
    }

    @Test
    void aCheckComparesWithTheHeadWhileAnotherJobHasHalfWrittenTheMonth() {
        api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100", "@,T2,MASTER,H1,100"));
        stack.freeze("register-worker-1");
        long running = api.submit(month, csv(HEADER, "@,T1,MASTER,H2,100", "@,T3,MASTER,H1,100"));
        api.awaitJob(running, "register", job -> job.path("phase").asString().equals("REGISTERING"));

        JsonNode checked = check(csv(HEADER, "@,T1,MASTER,H1,100", "@,T2,MASTER,H3,100"));

        assertThat(values(checked, "/splits/changed", "/splits/unchanged", "/progress/chunks"))
                .isEqualTo("1 1 0");
        assertThat(values(read(monthPath), "/activeJob", "/unfinishedJobs")).isEqualTo(running + " 1");
        stack.resume("register-worker-1");
        api.awaitCompleted(running);
    }

    @Test
    void theCommandLineExitsAsSendingTheFileWould() throws IOException {
        api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100"));
        Cli cli = Cli.of(api);

        assertThat(cli.run("upload", "--check", csv(HEADER, "@,T1,MASTER,H1,most"), "--month", month)
                        .expect(3)
                        .out())
                .contains("will be rejected", "\"most\"");
        assertThat(cli.run("upload", "--check", csv(HEADER, "@,T1,MASTER,H1,10"), "--month", month)
                        .expect(4)
                        .out())
                .contains("will wait for approval", "no longer total 100%");
        String hints = cli.run("upload", "--check", csv(HEADER, "@,T1,MASTER,H2,100"), "--month", month)
                .expect(0)
                .err();
        assertThat(read(monthPath).path("revision").asInt()).isOne();

        String send = hints.substring(hints.indexOf("resubmit ")).strip();
        assertThat(cli.run((Object[]) send.split(" ")).expect(0).out()).contains("published revision 2");
    }

    @Test
    void aPreviewThatAPurgeHasTakenSaysSo() {
        long id = check(csv(HEADER, "@,T1,MASTER,H1,100")).path("id").asLong();
        stack.admin()
                .sql("UPDATE job SET finished_at = finished_at - INTERVAL 2 DAY WHERE id = ?")
                .param(id)
                .update();

        api.awaitCompleted(api.post("/api/purge", "month=" + month)
                .json()
                .requiredAt("/items/0/id")
                .asLong());

        assertRefused(api.get("/api/jobs/" + id + "/preview"), 409, "purged", "Check the files again");
    }

    private JsonNode check(Path file, String... parameters) {
        long id = api.send(Api.request("POST", monthPath + "/jobs", parameters)
                        .with("check", true)
                        .files(List.of(file)))
                .jobId();
        return api.awaitStatus(id, JobStatus.CHECKED);
    }
}
