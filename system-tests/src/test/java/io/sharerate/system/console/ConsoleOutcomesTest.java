package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the pages, the API and the command line say has happened is what has. */
class ConsoleOutcomesTest extends ClerkTestBase {
    @Test
    void aJobUnderWayShowsItsPercentAndAnUncheckedFileIsNotCalledClean() throws IOException {
        publish("@,T1,A,100");
        long bad;
        stack.freeze("register-worker-1");
        try {
            long running = api.submit(month, rates("@,T1,A,50", "@,T1,B,50"));
            api.awaitJob(
                    running, "register", job -> job.path("phase").asString().equals("REGISTERING"));
            // One split is marked. One split and two lines are left to write.
            assertThat(page("/jobs/" + running)).contains("25% written").doesNotContain("of 4 rows");

            bad = api.submit(month, rates("@,T1,A,much"));
            assertThat(page("/jobs/" + bad + "/problems"))
                    .contains("Still checking", "data-live=\"1000\"")
                    .doesNotContain("No problems", "Rows read");
            assertThat(api.get("/api/jobs/" + bad + "/problems")
                            .json()
                            .path("state")
                            .asString())
                    .isEqualTo("CHECKING");
            api.get("/api/jobs/" + bad + "/problems.xlsx").expect(409);
            assertThat(Cli.of(api).run("problems", bad).expect(0).out())
                    .contains("Still checking")
                    .doesNotContain("None");

            long dropped = api.submit(month, rates("@,T1,A,more"));
            api.post("/api/jobs/" + dropped + "/abandon").expect(200);
            assertThat(page("/jobs/" + dropped + "/problems"))
                    .contains("has not checked any file", "Abandoned")
                    .doesNotContain("No problems");
            assertThat(page("/jobs", "month=" + month, "status=ABANDONED")).contains("/jobs/" + dropped + "\"");
        } finally {
            stack.resume("register-worker-1");
        }
        api.awaitStatus(bad, JobStatus.REJECTED);
        assertThat(page("/jobs/" + bad + "/problems")).contains("much").doesNotContain("Still checking", "data-live");
    }

    @Test
    void aFileThatIsBeingReadIsStillCheckedAndThenHasItsErrors() throws IOException, SQLException {
        long job;
        // The planner looks up the saved layouts before it reads a file.
        try (Connection connection = stack.admin().connect();
                Statement statement = connection.createStatement()) {
            statement.execute("LOCK TABLES layout WRITE");
            job = api.submit(month, rates("@,T1,A,much"));

            assertThat(page("/jobs/" + job + "/problems"))
                    .contains("Still checking", "data-live=")
                    .doesNotContain("No problems");
            assertThat(Api.status(api.job(job))).isEqualTo(JobStatus.RUNNING);
        }
        api.awaitStatus(job, JobStatus.REJECTED);
        assertThat(page("/jobs/" + job + "/problems")).contains("much").doesNotContain("Still checking", "No problems");
    }

    @Test
    void skippedSplitsAreCountedAndAreNotUnchanged() throws IOException {
        publish("@,T1,A,100", "@,T2,A,100", "@,T3,A,100");
        Path file = rates("@,T1,A,100", "@,T2,A,much", "@,T2,B,more", "@,T3,B,100", "@,T4,A,most");

        for (YearMonth each : List.of(month.plusMonths(1), month)) {
            JsonNode job = api.publish(each, file, "skipInvalid=true");

            assertThat(job.path("skipped").asInt()).isEqualTo(2);
            assertThat(job.path("splits").toString())
                    .isEqualTo("{\"added\":0,\"changed\":1,\"removed\":0,\"unchanged\":1}");
            assertThat(texts(
                            api.get("/api/jobs/" + job.path("id") + "/partners")
                                    .json()
                                    .path("items"),
                            "/unchanged"))
                    .containsExactly("1");
            assertThat(page("/jobs/" + job.path("id")))
                    .contains("2 splits were skipped for errors", "<dt>Skipped</dt><dd>2</dd>");
        }
    }

    @Test
    void aDeclinedJobSaysByWhomAndThatNothingWasRemoved() throws IOException {
        publish("@,T1,A,100", "@,T2,A,100");
        long job = awaitingReview(api, "@,T1,A,100");
        Account approver = Account.create(api, "OPERATOR");

        assertThat(Cli.of(approver.api(api)).run("decline", job).expect(0).out())
                .contains("was declined by " + approver.name());

        assertThat(page("/jobs/" + job))
                .contains(">Declined</span>", "Declined by " + approver.name() + ". No rates changed.")
                .containsPattern("(?s)Execution 1</th>\\s*<td>\\s*<span [^>]*>Declined<")
                .doesNotContain("<dt>Removed</dt>", "Abandoned");
        assertThat(clerk.call("POST", "/jobs/" + job + "/approve", "fingerprint=late")
                        .expect(409)
                        .text())
                .contains("Declined")
                .doesNotContain("Abandoned");
        assertThat(page("/jobs", "month=" + month, "status=DECLINED"))
                .contains(">Declined</span>")
                .doesNotContain("<td class=\"n\">1</td>");
        assertThat(page("/jobs", "month=" + month, "status=ABANDONED")).doesNotContain("/jobs/" + job + "\"");
        assertThat(List.of("status=ABANDONED", "outcome=DECLINED", "outcome=ABANDONED", "outcome=COMPLETED"))
                .map(filter -> api.get("/api/jobs", "month=" + month, filter)
                        .json()
                        .path("total")
                        .asInt())
                .containsExactly(1, 1, 0, 1);
        assertThat(Cli.of(api)
                        .run("jobs", "--month", month, "--outcome", "DECLINED")
                        .expect(0)
                        .out())
                .contains("DECLINED")
                .hasLineCount(2);
        assertThat(List.of("status", "outcome", "abandonedBy"))
                .map(member -> api.job(job).path(member).asString())
                .containsExactly("ABANDONED", "DECLINED", approver.name());
    }

    @Test
    void anUndoCountsWhatItsJobWroteAndIsThenSaidToBeDone() throws IOException {
        publish("@,T1,A,100", "@,T2,A,100");
        long job = api.publish(month.plusMonths(1), rates("@,T1,A,100", "@,T2,B,100"))
                .path("id")
                .asLong();
        assertThat(page("/jobs/" + job + "/undo")).contains("added 2, changed 0 and removed 0");

        api.awaitCompleted(api.post("/api/jobs/" + job + "/undo", "force=true").jobId());
        assertThat(page("/jobs/" + job)).contains("has already been taken back").doesNotContain("Undo that first");
        assertThat(api.post("/api/jobs/" + job + "/undo").expect(409).text())
                .contains("changed-since", "supersededBy", "has already been taken back");
    }

    @Test
    void anUndoThatLeavesTheRatesSaysWhy() throws IOException {
        publish("@,T1,A,100");
        long job = publish("@,T1,B,100");
        publish("@,T1,B,100.0");

        long undo = api.post("/api/jobs/" + job + "/undo").jobId();
        api.awaitCompleted(undo);
        assertThat(page("/jobs/" + undo)).contains("later jobs have sent").doesNotContain("the same already");
    }

    @Test
    void aRejectedEditNumbersItsLinesAsTheFormDoes() throws IOException {
        publish("@,T1,A,100");
        List<Map<String, Object>> lines =
                List.of(Map.of("holder", "A", "share", 60), Map.of("holder", "B", "share", 50));
        long edit = api.send(Api.request(
                                "PUT",
                                "/api/months/" + month + "/splits",
                                "partner=" + partner,
                                "track=T1",
                                "right=MASTER",
                                "note=Disputed")
                        .json(Map.of("lines", lines)))
                .jobId();
        api.awaitStatus(edit, JobStatus.REJECTED);

        assertThat(page("/jobs/" + edit)).contains("Line 1: ", "See rows 1, 2.");
    }

    @Test
    void aStuckPurgeIsPointedToAndAbandoningItBringsNothingBack() throws IOException {
        publish("@,T1,A,100");
        publish("@,T1,B,100");
        api.patch("/api/settings", "revisionDays=0").expect(200);
        long purge;
        stack.freeze("delete-worker-1");
        try {
            purge = api.post("/api/purge", "month=" + month)
                    .json()
                    .at("/items/0/id")
                    .asLong();
            api.awaitJob(purge, "delete", job -> job.path("phase").asString().equals("DELETING"));
            api.post("/api/jobs/" + purge + "/stop").expect(200);
        } finally {
            stack.resume("delete-worker-1");
        }
        restoreSettings();

        String next = clerk.call("POST", "/purge").expect(303).header("Location");
        assertThat(page(next))
                .contains("not finished. See below", "href=\"/jobs/" + purge + "\"")
                .doesNotContain("Nothing needs purging");
        assertThat(texts(api.post("/api/purge", "month=" + month).json().path("items"), "/id"))
                .containsExactly("" + purge);
        assertThat(page("/jobs/" + purge)).contains("are already lost").doesNotContain("taken back", "free the month");

        assertThat(Cli.of(api).run("abandon", purge).expect(0).out())
                .contains("already lost")
                .doesNotContain("changed nothing");
        assertThat(page("/jobs/" + purge)).contains("Abandoned by admin", "are already lost");
    }

    @Test
    void restoringOnePartnerSpeaksOfThatPartnerAlone() throws IOException {
        publish("@,T1,A,100", "@-B,T2,A,100");
        publish("@,T1,X,100", "@-B,T2,X,100");
        String restore = monthPage + "/restore";
        String all = page(restore, "revision=1");
        assertThat(all).contains("every later change is taken back").doesNotContain("<select");
        assertThat(page(link(all, "Take back only one")))
                .contains("<option value=\"" + partner + "\"")
                .doesNotContain("action=\"" + restore);

        String one = page(restore, "revision=1", "partner=" + partner);

        assertThat(one)
                .contains("Only the rates of " + partner, "name=\"partner\" value=\"" + partner + "\"")
                .doesNotContain("every later change");
        assertThat(page(link(one, "See how the rates of"))).contains("track=T1").doesNotContain("track=T2");
    }

    @Test
    void aDownloadIsOfTheRevisionsThatWereOnScreen() throws IOException {
        publish("@,T1,A,100");
        publish("@,T1,B,100");
        String comparison =
                link(page("/compare", "from=" + month, "fromRevision=1", "to=" + month), "Download as Excel");
        String rates = link(page(monthPage), "Download as CSV");

        publish("@,T1,C,100");

        assertThat(clerk.call("GET", comparison).expect(200).header("Content-Disposition"))
                .contains(month + "-r1-" + month + "-r2");
        assertThat(page(rates)).contains(",B,").doesNotContain(",C,");
    }

    @Test
    void aClaimOver100OnDaysThatAreApartShowsEachPeriod() throws IOException {
        api.publish(month, Files.writeString(folder.resolve("claims.csv"), """
                partner,track_id,right_type,holder,share,start_date,end_date
                %1$s,T1,MASTER,A,100,,
                %1$s-B,T1,MASTER,B,10,%2$s-01,%2$s-03
                %1$s-B,T1,MASTER,B,10,%2$s-29,%2$s-31
                """.formatted(partner, month)));

        assertThat(page(monthPage + "/over-claims"))
                .contains(month + "-01 – " + month + "-03", month + "-29 – " + month + "-31")
                .doesNotContain("-01 – " + month + "-31");
        assertThat(Cli.of(api).run("over-claims", month).expect(0).out())
                .contains("%1$s-01 to %1$s-03, %1$s-29 to %1$s-31".formatted(month));
    }

    @Test
    void goingBackAfterApprovingLeadsToTheJob() throws IOException {
        long job = awaitingReview(api, "@,T1,A,100");
        api.post("/api/jobs/" + job + "/approve").expect(200);
        api.awaitCompleted(job);

        assertThat(clerk.call("GET", "/jobs/" + job + "/preview").expect(303).header("Location"))
                .isEqualTo("/jobs/" + job);
    }

    @Test
    void aFormThatIsRefusedComesBackWithTheReason() throws IOException {
        publish("@,T1,A,100");
        String lacking = month + " has no revision 9.";

        assertThat(clerk.call("GET", "/compare", "from=" + month, "fromRevision=9", "to=" + month)
                        .expect(404)
                        .text())
                .contains(lacking, "name=\"fromRevision\" value=\"9\"", "name=\"from\" value=\"" + month);
        assertThat(clerk.call("GET", "/compare", "from=March", "to=" + month)
                        .expect(400)
                        .text())
                .contains("A month is written like", "name=\"from\" value=\"March\"");
        assertThat(clerk.call("GET", "/tracks", "month=" + month, "revision=9")
                        .expect(404)
                        .text())
                .contains(lacking, "name=\"revision\" value=\"9\"");
        assertThat(clerk.call("GET", monthPage + "/holder", "holder=A", "revision=9")
                        .expect(404)
                        .text())
                .contains(lacking, "name=\"holder\" value=\"A\"");
        assertThat(clerk.call("GET", monthPage + "/restore", "revision=9")
                        .expect(404)
                        .text())
                .contains(lacking)
                .doesNotContain("action=\"" + monthPage);
        assertThat(clerk.call(
                                "POST",
                                "/tokens",
                                "user=admin",
                                "label= ",
                                "expiresInDays=7",
                                "formId=" + UUID.randomUUID())
                        .expect(400)
                        .text())
                .contains("is required", "action=\"/tokens\"", "name=\"expiresInDays\" value=\"7\"")
                .doesNotContain("That did not work");
    }
}
