package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Response;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ClosingTest extends RecordsTest {
    @Test
    void closingListsItsConcernsAndTakesAReasonToGoPastThem() {
        YearMonth next = month.plusMonths(1);
        String nextPath = "/api/months/" + next;
        api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100", "@,T1,COPYRIGHT,H1,100"));
        api.publish(next, csv(HEADER, "@,T1,MASTER,H1,100", "@B,T1,MASTER,H2,10"));
        long waiting = api.upload(next, csv(HEADER, "@,T1,MASTER,H3,100"), "review=true")
                .jobId();
        api.awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);

        Response refused = api.post(nextPath + "/close", "reason= ");

        assertRefused(refused, 409, "needs-reason", "1 claim over 100, 1 unfinished job");
        JsonNode check = read(nextPath + "/close-check");
        assertThat(refused.json().path("check")).isEqualTo(check);
        assertThat(each(check.path("missingPartners"), "/partner", "/lastMonth", "/rights/0", "/rights/1"))
                .contains(partner + " " + month + " COPYRIGHT -");
        assertThat(items(check.path("overClaims"), "/trackId", "/total")).containsExactly("T1 110");
        assertThat(each(check.path("unfinishedJobs"), "/id")).containsExactly(Long.toString(waiting));
        assertRefused(api.post(nextPath + "/close", "reason=x", "revision=7"), 409, "changed-since", "revision 1");

        assertThat(values(
                        api.post(nextPath + "/close", "reason=정산 마감")
                                .expect(200)
                                .json(),
                        "/closed",
                        "/closedRevision"))
                .isEqualTo("true 1");
        assertThat(read("/api/audit", "subject=" + next, "action=month.close")
                        .at("/items/0/detail")
                        .asString())
                .contains("revision 1", "1 claim over 100", "정산 마감");
    }

    @Test
    void aMonthWithNoConcernsClosesWithoutAReason() {
        // Before every other test's months, so that their partners are not expected yet.
        YearMonth early = YearMonth.of(1950, 1);
        api.publish(early, csv(HEADER, "@,T1,MASTER,H1,100"));
        for (String neverSent : each(read("/api/months/" + early + "/partners").path("missing"), "/partner")) {
            db.sql("UPDATE partner SET active = FALSE WHERE code = ?")
                    .param(neverSent)
                    .update();
        }

        assertThat(values(
                        api.post("/api/months/" + early + "/close").expect(200).json(), "/closed"))
                .isEqualTo("true");
    }

    @Test
    void aClosedMonthRefusesEveryChangeUntilAnAdminReopensItWithAReason() {
        api.publish(month.plusMonths(1), csv(HEADER, "@B,T9,MASTER,H1,100"));
        api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100"));
        String done = "/api/jobs/"
                + api.publish(month, csv(HEADER, "@,T1,MASTER,H2,100")).path("id");
        long waiting = api.upload(month, csv(HEADER, "@,T1,MASTER,H3,100"), "review=true")
                .jobId();
        api.awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);
        api.post(monthPath + "/close", "reason=settled").expect(200);
        RatesDigest closed = db.digest(month);
        Path late = csv(HEADER, "@,T1,MASTER,H4,100");

        List.of(
                        api.upload(month, late, "force=true"),
                        api.post(monthPath + "/restore", "revision=1", "force=true"),
                        api.post(monthPath + "/carry-forward", "from=" + month.plusMonths(1), "force=true"),
                        api.delete(monthPath + "/rates", "force=true"),
                        api.post(done + "/undo", "force=true"),
                        api.post(done + "/resubmit", "scope=tracks"),
                        api.post("/api/jobs/" + waiting + "/approve"),
                        api.post(monthPath + "/close", "reason=again"))
                .forEach(response -> assertRefused(response, 409, "month-closed", month + " is closed"));
        assertThat(db.digest(month)).isEqualTo(closed);

        assertRefused(api.post(monthPath + "/reopen", "reason= "), 400, "bad-request", "reason is required");
        api.post(monthPath + "/reopen", "reason=a late correction").expect(200);
        assertRefused(api.post(monthPath + "/reopen", "reason=twice"), 409, "wrong-state", "not closed");
        api.publish(month, late);

        assertThat(items(read(monthPath + "/revisions"), "/revision", "/everClosed"))
                .containsExactly("3 false", "2 true", "1 false");
        assertThat(audited(month.toString())).containsSubsequence("admin month.close", "admin month.reopen");
    }

    @Test
    void aJobThatIsUnderWayWhenItsMonthClosesPublishesNothing() {
        api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100"));
        RatesDigest closed = db.digest(month);
        long job;
        stack.freeze("register-worker-1");
        try {
            job = api.submit(month, csv(HEADER, "@,T1,MASTER,H2,100"));
            api.awaitJob(job, "register", now -> values(now, "/phase").equals("REGISTERING"));
            api.post(monthPath + "/close", "reason=cannot wait").expect(200);
        } finally {
            stack.resume("register-worker-1");
        }

        assertThat(Api.status(api.awaitSettled(job))).isNotEqualTo(JobStatus.COMPLETED);
        assertThat(db.digest(month)).isEqualTo(closed);
        assertThat(values(read(monthPath), "/revision", "/closedRevision")).isEqualTo("1 1");
    }
}
