package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** When an approved job goes on with the plan that it waited with, and when it is planned again. */
class HeldPlanTest extends SystemTest {
    private static final String HEADER = "partner,track_id,right_type,holder,share";

    private final String partner = Stack.freshPartner();
    private final YearMonth next = month.plusMonths(1);

    @Test
    void aRewriteThatTheGuardHeldIsPreviewedPageByPageAndNotReadAgain() {
        Rates rates = Rates.of(month, 30_000);
        Rates rewritten = rates.changed(1, 1);
        api.publish(month, rates.write(folder.resolve("first.csv")));
        long job = held(month, rewritten.write(folder.resolve("second.csv")));

        JsonNode preview =
                api.get(path(job, "/preview"), "offset=1000", "limit=4000").json();
        assertThat(preview.path("total").asLong()).isEqualTo(rates.splits());
        assertThat(preview.path("items")
                        .valueStream()
                        .map(item -> item.path("n").asInt()))
                .hasSize(4_000)
                .isSorted()
                .startsWith(1_001)
                .endsWith(5_000);
        String track = preview.at("/items/3999/trackId").asString();
        assertThat(api.get(path(job, "/preview"), "track=" + track).json().path("items"))
                .containsExactly(preview.at("/items/3999"));
        assertThat(Sheets.texts(preview.at("/items/3999/after/lines"), "holder"))
                .containsExactlyInAnyOrderElementsOf(rewritten
                        .rows()
                        .filter(row -> row.trackId().equals(track))
                        .map(Rates.Row::holder)
                        .toList());
        assertThat(preview.path("items"))
                .allSatisfy(item -> assertThat(item.at("/before/title").asString())
                        .isNotBlank()
                        .isEqualTo(item.at("/after/title").asString()));
        assertThat(api.get(path(job, "/chunks")).json().path("total").asInt()).isZero();

        assertThat(rowsReadOnApproval(job)).isZero();
        assertThat(db.digest(month)).isEqualTo(rewritten.digest());
        assertThat(rows(job, "held_plan") + rows(job, "preview_page")).isZero();
    }

    @Test
    void confirmingItsOwnLayoutAndANewPartnerIsNoReasonToReadAgain() {
        long job = held(month, Sheets.csv(folder, HEADER + ",memo", List.of(partner + ",T1,ALL,W,100,call first")));

        assertThat(rowsReadOnApproval(job)).isZero();
        api.awaitCompleted(
                api.upload(month, Sheets.csv(folder, HEADER + ",memo", List.of(partner + ",T1,ALL,V,100,done")))
                        .jobId());
    }

    @Test
    void aPurgeAndALaterMonthsJobLeaveThePlanAndTheLinesThatItSharesWhole() {
        api.publish(month, Sheets.tracks(folder, partner, 3, 10));
        api.publish(month, Sheets.tracks(folder, partner, 3, 20));
        long job = api.post("/api/months/" + month + "/restore", "revision=1", "review=true")
                .jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        api.publish(next, Sheets.tracks(folder, partner, 3, 30));
        api.patch("/api/settings", "revisionDays=0", "payloadHours=0").expect(200);
        try {
            api.awaitCompleted(api.post("/api/purge", "month=" + month)
                    .json()
                    .findValue("id")
                    .asLong());
        } finally {
            api.patch("/api/settings", "revisionDays=-1", "payloadHours=24").expect(200);
        }

        assertThat(rowsReadOnApproval(job)).isZero();
        assertThat(totalShares(month)).isEqualTo(30);
    }

    @Test
    void thePlanOutlivesItsCoordinator() {
        long job = held(month, Sheets.tracks(folder, partner, 3, 10), "review=true");
        stack.kill("coordinator");
        stack.start("coordinator");

        assertThat(rowsReadOnApproval(job)).isZero();
        assertThat(totalShares(month)).isEqualTo(30);
    }

    @Test
    void aJobInTheMonthHasItPlannedAgain() {
        String other = Stack.freshPartner();
        api.publish(month, Sheets.tracks(folder, other, 1, 10));
        long job = held(month, Sheets.tracks(folder, partner, 3, 10), "review=true");
        api.publish(month, Sheets.tracks(folder, other, 1, 20));

        assertThat(rowsReadOnApproval(job)).isEqualTo(3);
        assertThat(totalShares(month)).isEqualTo(50);
    }

    @Test
    void aCorrectedBaseHasItWaitAgainAndTheSecondPlanIsKeptToo() {
        api.publish(month, Sheets.tracks(folder, partner, 3, 10));
        long job = held(next, Sheets.tracks(folder, partner, 1, 50), "review=true", "scope=tracks");
        api.publish(month, Sheets.tracks(folder, partner, 3, 20));

        assertWaitsAgain(job);
        assertThat(rowsReadOnApproval(job)).isZero();
        assertThat(totalShares(next)).isEqualTo(90);
    }

    @Test
    void aCorrectedLaterMonthThatItCarriesHasItWaitAgain() {
        api.publish(next, Sheets.tracks(folder, partner, 3, 10));
        long job = api.post("/api/months/" + month + "/carry-forward", "from=" + next, "review=true")
                .jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        api.publish(next, Sheets.tracks(folder, partner, 3, 20));

        assertWaitsAgain(job);
        api.post(path(job, "/abandon")).expect(200);
    }

    @Test
    void aChangedPartnerHasItWaitAgainAndDecliningLeavesNothing() {
        api.publish(month, Sheets.tracks(folder, partner, 10, 10));
        long job = held(month, Sheets.tracks(folder, partner, 1, 20));
        api.send(Api.request("PUT", "/api/partners", "code=" + partner).json(Map.of("defaultScope", "TRACKS")))
                .expect(200);

        assertWaitsAgain(job);
        List<String> tables =
                List.of("held_plan", "preview_page", "chunk", "chunk_payload", "pin", "job_catalog", "job_source");
        assertThat(tables).allMatch(table -> rows(job, table) > 0);
        api.post(path(job, "/abandon")).expect(200);
        assertThat(tables).allMatch(table -> rows(job, table) == 0);
        assertThat(totalShares(month)).isEqualTo(100);
    }

    @Test
    void aLayoutThatAnotherJobSavedHasItPlannedAgainThoughItConfirmsItsOwn() {
        api.publish(month, Sheets.tracks(folder, partner, 1, 10));
        long job = held(month, Sheets.csv(folder, HEADER + ",memo", List.of(partner + ",T1,ALL,W,100,call first")));
        api.publish(next, Sheets.tracks(folder, partner, 1, 10), "saveLayout=true");

        assertThat(rowsReadOnApproval(job)).isOne();
    }

    private long held(YearMonth in, Path file, String... parameters) {
        long job = api.upload(in, file, parameters).jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        return job;
    }

    private long rowsReadOnApproval(long job) {
        api.post(path(job, "/approve")).expect(200);
        JsonNode executions = api.awaitCompleted(job).path("executions");
        JsonNode validate = executions.get(executions.size() - 1).at("/steps/0");
        assertThat(validate.path("name").asString()).isEqualTo("validate");
        return validate.required("reads").asLong();
    }

    private void assertWaitsAgain(long job) {
        api.post(path(job, "/approve")).expect(200);
        assertThat(Sheets.texts(api.awaitSettled(job).path("holds"), "cause")).contains("CHANGED_SINCE_APPROVAL");
    }

    private long rows(long job, String table) {
        return db.sql("SELECT COUNT(*) FROM " + table + " WHERE job_id = ?")
                .param(job)
                .query(Long.class)
                .single();
    }

    private int totalShares(YearMonth in) {
        return db.sql("SELECT SUM(share) FROM share_rate WHERE month = ?")
                .param(in.toString())
                .query(Integer.class)
                .single();
    }

    private static String path(long job, String rest) {
        return "/api/jobs/" + job + rest;
    }
}
