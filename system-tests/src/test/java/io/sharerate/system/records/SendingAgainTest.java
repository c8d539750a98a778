package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A file that is sent, or submitted, a second time. */
class SendingAgainTest extends RecordsTest {
    @Test
    void anOldFileTakesBackNoCorrectionHoweverItsParametersAreTyped() {
        Path old = holders("A", "A");
        api.publish(month, old, "encoding=utf-8");
        long correction =
                api.publish(month, holders("B"), "scope=tracks").path("id").asLong();

        for (String typed : List.of("scope=partners", "encoding=UTF8", "note=no parameters")) {
            JsonNode job = held(api.upload(month, old, typed, "force=true"));
            assertThat(each(job.path("holds"), "/cause", "/detail")).containsExactly("SUPERSEDED " + correction);
            // A script's retry is no approval.
            assertThat(Api.status(api.upload(month, old, typed, "force=true").json()))
                    .isEqualTo(JobStatus.AWAITING_APPROVAL);
        }
        held(api.upload(month, List.of(old, csv(HEADER, "@,T3,MASTER,A,100"))));
        assertThat(paid(month)).containsExactly("B", "A");

        JsonNode rerun = api.awaitCompleted(
                api.upload(month, old, "scope=partners", "rerun=true").jobId());
        assertThat(rerun.path("runId").asInt()).isEqualTo(2);
        assertThat(paid(month)).containsExactly("A", "A");
    }

    @Test
    void anOldFileThatQueuesBehindTheCorrectionWaitsTooAndCanBeApproved() {
        Path old = holders("A", "A");
        api.publish(month, old);
        stack.freeze("register-worker-1");
        api.upload(month, holders("B"), "scope=tracks").jobId();
        Response again = api.upload(month, old, "scope=partners");
        stack.resume("register-worker-1");

        held(again);
        assertThat(paid(month)).containsExactly("B", "A");

        api.post("/api/jobs/" + again.jobId() + "/approve").expect(200);
        api.awaitCompleted(again.jobId());
        assertThat(paid(month)).containsExactly("A", "A");
    }

    @Test
    void aLaterMonthsFileWaitsBeforeItChangesAnEarlierMonthUnlessItWasUndoneThere() {
        api.publish(month, holders("A", "A"));
        Path next = holders("A", "B");
        long sent = api.publish(month.plusMonths(1), next).path("id").asLong();

        JsonNode job = held(api.upload(month, next));
        assertThat(each(job.path("holds"), "/cause", "/detail"))
                .containsExactly("LATER_MONTHS_FILE " + month.plusMonths(1));
        assertThat(paid(month)).containsExactly("A", "A");

        api.post("/api/jobs/" + job.path("id").asLong() + "/abandon").expect(200);
        api.awaitCompleted(api.post("/api/jobs/" + sent + "/undo", "force=true").jobId());
        api.awaitCompleted(api.upload(month, next).jobId());
        assertThat(paid(month)).containsExactly("A", "B");
    }

    @Test
    void aMonthThatWasReopenedTakesALaterMonthsFileUnasked() {
        api.publish(month, holders("A", "A"));
        Path next = holders("A", "B");
        api.publish(month.plusMonths(1), next);
        api.post(monthPath + "/close", "reason=Paid").expect(200);
        api.post(monthPath + "/reopen", "reason=T2 was B's already").expect(200);

        api.awaitCompleted(api.upload(month, next).jobId());

        assertThat(paid(month)).containsExactly("A", "B");
    }

    @Test
    void aFileIsReadAnotherWayUnaskedWhileOnlyOtherCatalogsHaveChanged() {
        Path file = csv("partner,track_id,right_type,share,x,y", "@,T1,MASTER,100,A,B");
        api.publish(month, file, "column=x=holder", "column=y=ignore");
        api.publish(month, csv(HEADER, "@,T1,PERFORMER,C,100"));

        api.awaitCompleted(
                api.upload(month, file, "column=y=holder", "column=x=ignore").jobId());

        assertThat(paid(month)).containsExactly("B", "C");
    }

    @Test
    void aResubmissionStartsFromTheEarlierOptionsAndMayGoToAnotherMonth() throws IOException {
        api.publish(month, holders("A", "A", "A"));
        Path file = csv("track_id,right_type,holder,cut", "T1,MASTER,B,100");
        long rejected = api.submit(month, file, "review=true", "scope=tracks", "partner=" + partner, "note=Fix");
        api.awaitStatus(rejected, JobStatus.REJECTED);

        JsonNode job = held(api.post("/api/jobs/" + rejected + "/resubmit", "column=cut=share"));

        assertThat(values(
                        job, "/holds/0/cause", "/splits/changed", "/splits/removed", "/request/note", "/request/force"))
                .isEqualTo("REVIEW 1 0 Fix false");

        YearMonth next = month.plusMonths(1);
        JsonNode moved = Cli.of(api)
                .run("resubmit", job.path("id"), "--month", next, "--review=false", "--json")
                .expect(0)
                .json();
        assertThat(paid(next)).containsExactly("B", "A", "A");
        assertThat(paid(month)).containsExactly("A", "A", "A");

        // The other month has a file of its own, which this month's purge cannot take.
        api.post("/api/jobs/" + job.path("id") + "/abandon").expect(200);
        api.patch("/api/settings", "uploadDays=0").expect(200);
        try {
            api.awaitCompleted(api.post("/api/purge", "month=" + month)
                    .json()
                    .at("/items/0/id")
                    .asLong());
        } finally {
            api.patch("/api/settings", "uploadDays=-1").expect(200);
        }
        assertThat(api.get("/api/jobs/" + rejected + "/files/1").problem()).isEqualTo("purged");
        assertThat(api.get("/api/jobs/" + moved.path("id") + "/files/1").bytes())
                .isEqualTo(Files.readAllBytes(file));
    }

    @Test
    void theFileOfAStoppedJobSentAgainWithReviewWaits() {
        api.publish(month, holders("A", "A"));
        Path file = holders("B", "A");
        stack.freeze("register-worker-1");
        long stopped = api.upload(month, file).jobId();
        api.awaitJob(stopped, "register", job -> job.path("phase").asString().equals("REGISTERING"));
        api.post("/api/jobs/" + stopped + "/stop").expect(200);
        stack.resume("register-worker-1");

        JsonNode job = held(api.upload(month, file, "review=true"));

        assertThat(paid(month)).containsExactly("A", "A");
        assertThat(Api.status(api.job(stopped))).isEqualTo(JobStatus.ABANDONED);
        assertThat(api.upload(month, file, "review=true").jobId())
                .isEqualTo(job.path("id").asLong());
    }

    @Test
    void withASeparateApproverForceApprovesNothing() {
        api.publish(month, holders("A", "A", "A"));
        Path cutOff = holders("A");
        Api colleague = newUser("operator");
        withSeparateApprover(() -> {
            long waiting = held(api.upload(month, cutOff)).path("id").asLong();

            assertThat(colleague.upload(month, cutOff, "force=true").jobId()).isEqualTo(waiting);
            assertThat(colleague
                            .post("/api/jobs/" + waiting + "/resubmit", "force=true")
                            .jobId())
                    .isEqualTo(waiting);

            assertThat(values(api.job(waiting), "/status", "/approvedBy")).isEqualTo("AWAITING_APPROVAL -");
        });
    }

    @Test
    void withASeparateApproverSomeoneElseClosesTheMonth() {
        Api colleague = newUser("operator");
        colleague.publish(month, holders("A"));
        api.publish(month, holders("B"));
        withSeparateApprover(() -> {
            assertRefused(api.post(monthPath + "/close", "reason=Done"), 409, "same-closer", "someone else");
            colleague.post(monthPath + "/close", "reason=Done").expect(200);
        });
    }

    private void withSeparateApprover(Runnable steps) {
        api.patch("/api/settings", "separateApprover=true").expect(200);
        try {
            steps.run();
        } finally {
            api.patch("/api/settings", "separateApprover=false").expect(200);
        }
    }

    private JsonNode held(Response submitted) {
        return api.awaitStatus(submitted.jobId(), JobStatus.AWAITING_APPROVAL);
    }

    /** The tracks T1, T2… each with one of these holders. */
    private Path holders(String... holders) {
        String[] lines = new String[holders.length + 1];
        lines[0] = HEADER;
        for (int n = 1; n < lines.length; n++) {
            lines[n] = "@,T" + n + ",MASTER," + holders[n - 1] + ",100";
        }
        return csv(lines);
    }

    private List<String> paid(YearMonth in) {
        return db.sql("SELECT holder FROM share_rate WHERE month = ? ORDER BY track_id, right_type")
                .param(in.toString())
                .query(String.class)
                .list();
    }
}
