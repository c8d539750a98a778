package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.WorkbookReader;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ApprovalTest extends SystemTest {
    private final String partner = Stack.freshPartner();

    private JsonNode held(YearMonth in, Path file, String... parameters) {
        return api.awaitStatus(api.upload(in, file, parameters).jobId(), JobStatus.AWAITING_APPROVAL);
    }

    private static String path(JsonNode job, String rest) {
        return "/api/jobs/" + job.path("id").asLong() + rest;
    }

    @Test
    void aCutOffFileWaitsWithAPreviewAndHoldsUpNobody() {
        api.publish(month, Sheets.tracks(folder, partner, 10, 10));
        JsonNode job = held(month, Sheets.tracks(folder, partner, 2, 20));

        assertThat(job.at("/holds/0/message").asString()).contains("8 of the 10");
        assertThat(api.get(path(job, "/partners")).json().at("/items/0/removed").asInt())
                .isEqualTo(8);
        JsonNode changed =
                api.get(path(job, "/preview"), "change=CHANGED", "offset=1").json();
        assertThat(changed.path("total").asInt()).isEqualTo(2);
        assertThat(changed.at("/items/0/trackId").asString()).isEqualTo("T2");
        assertThat(changed.at("/items/0/before/lines/0/share").asDouble()).isEqualTo(10);
        assertThat(changed.at("/items/0/after/lines/0/share").asDouble()).isEqualTo(20);
        assertThat(api.get(path(job, "/preview"), "track=T1", "partner=" + partner.toLowerCase(Locale.ROOT))
                        .json()
                        .path("total")
                        .asInt())
                .isEqualTo(2);
        assertThat(WorkbookReader.rows(
                        api.get(path(job, "/preview.xlsx")).expect(200).bytes()))
                .as("the header, both sides of 2 changed splits, and 8 removed ones")
                .hasSize(13)
                .contains(
                        partner + "|T2|ALL|CHANGED|before|||W||10",
                        partner + "|T2|ALL|CHANGED|after|||W||20",
                        partner + "|T10|ALL|REMOVED|before|||W||10");

        api.publish(month, Sheets.tracks(folder, Stack.freshPartner(), 1, 10));
        api.post(path(job, "/approve"), "fingerprint=" + job.path("fingerprint").asString())
                .expect(200);

        api.awaitCompleted(job.path("id").asLong());
        assertThat(db.digest(month).rows()).isEqualTo(3);
    }

    @Test
    void aChangeThatIsNoLongerTheApprovedOneWaitsAgain() {
        api.publish(month, Sheets.tracks(folder, partner, 4, 10));
        JsonNode job = held(month, Sheets.tracks(folder, partner, 4, 20), "review=true");
        api.publish(month, Sheets.tracks(folder, partner, 5, 10));

        api.post(path(job, "/approve")).expect(200);

        JsonNode again = api.awaitStatus(job.path("id").asLong(), JobStatus.AWAITING_APPROVAL);
        assertThat(Sheets.texts(again.path("holds"), "cause")).containsExactly("CHANGED_SINCE_APPROVAL");
        assertThat(api.post(
                                path(job, "/approve"),
                                "fingerprint=" + job.path("fingerprint").asString())
                        .problem())
                .isEqualTo("changed-since");
        assertThat(Api.status(api.post(path(job, "/abandon")).json())).isEqualTo(JobStatus.ABANDONED);
        assertThat(db.digest(month).rows()).isEqualTo(5);
    }

    @Test
    void aNewMonthIsGuardedByTheMonthBefore() {
        api.publish(month, Sheets.tracks(folder, partner, 10, 10));

        JsonNode job = held(month.plusMonths(2), Sheets.tracks(folder, partner, 2, 10));

        assertThat(job.at("/holds/0/message").asString()).contains("8 of the 10", month.toString());
        assertThat(api.get(path(job, "/preview"), "change=MISSING")
                        .json()
                        .path("total")
                        .asInt())
                .isEqualTo(8);
    }

    @Test
    void endDatesMayGoWithTheirLinesButNotFromLinesThatGoOn() {
        String header = "partner,track_id,right_type,holder,share,end_date";
        List<String> open = List.of(partner + ",T1,ALL,W,100,", partner + ",T2,ALL,W,100,");
        api.publish(
                month,
                Sheets.csv(
                        folder,
                        header,
                        List.of(open.get(0), open.get(1) + month.plusMonths(1).atEndOfMonth())));
        Path withoutEnds = Sheets.csv(folder, header, open);

        assertThat(held(month.plusMonths(1), withoutEnds).at("/holds/0/message").asString())
                .contains("end_date empty");
        api.awaitCompleted(api.upload(month.plusMonths(2), withoutEnds).jobId());
    }

    @Test
    void aMistypedPartnerWaitsAndIsStillUnknownOnceDeclined() {
        api.publish(month, Sheets.tracks(folder, partner + "-RECORDS", 1, 10));
        Path mistyped = Sheets.tracks(folder, partner + "-RECORD", 1, 10);
        for (int i = 0; i < 2; i++) {
            JsonNode job = held(month, mistyped);
            assertThat(job.at("/holds/0/message").asString())
                    .contains("not a known partner", "nearest is " + partner + "-RECORDS");
            api.post(path(job, "/abandon")).expect(200);
        }
        JsonNode otherCase = api.awaitCompleted(api.upload(month, Sheets.tracks(folder, partner + "-records", 1, 20))
                .jobId());
        assertThat(otherCase.at("/splits/changed").asInt()).isEqualTo(1);
    }

    @Test
    void aPartnerThatSendsOnlyChangesNeedsNoScope() {
        api.publish(month, Sheets.tracks(folder, partner, 10, 10));
        api.send(Api.request("PUT", "/api/partners", "code=" + partner).json(Map.of("defaultScope", "TRACKS")))
                .expect(200);

        api.awaitCompleted(api.upload(month.plusMonths(1), Sheets.tracks(folder, partner, 1, 20))
                .jobId());

        assertThat(db.sql("SELECT SUM(share) FROM share_rate WHERE month = ?")
                        .param(month.plusMonths(1).toString())
                        .query(Integer.class)
                        .single())
                .isEqualTo(110);
    }

    @Test
    void whoeverForcesAJobPastTheGuardIsItsApprover() {
        api.publish(month, Sheets.tracks(folder, partner, 3, 10));

        JsonNode harmless = api.publish(month, Sheets.tracks(folder, partner, 4, 10));
        JsonNode forced = api.awaitCompleted(
                api.delete("/api/months/" + month + "/rates", "force=true").jobId());

        assertThat(harmless.hasNonNull("approvedBy")).isFalse();
        assertThat(forced.path("approvedBy").asString()).isEqualTo("admin");
    }

    @Test
    void forceCannotGetRoundTheRuleThatSomeoneElseApproves() {
        api.publish(month, Sheets.tracks(folder, partner, 3, 10));
        String colleague = partner.toLowerCase(Locale.ROOT) + "-approver";
        api.send(Api.request("POST", "/api/users").json(Map.of("name", colleague, "role", "OPERATOR")))
                .expect(201);
        String token = api.send(
                        Api.request("POST", "/api/tokens").json(Map.of("user", colleague, "label", "approvals")))
                .json()
                .path("token")
                .asString();
        api.patch("/api/settings", "separateApprover=true").expect(200);
        try {
            long id =
                    api.delete("/api/months/" + month + "/rates", "force=true").jobId();
            JsonNode job = api.awaitStatus(id, JobStatus.AWAITING_APPROVAL);
            assertThat(api.post(path(job, "/approve")).problem()).isEqualTo("same-approver");

            api.withToken(token).post(path(job, "/approve")).expect(200);

            assertThat(api.awaitCompleted(id).path("approvedBy").asString()).isEqualTo(colleague);
        } finally {
            api.patch("/api/settings", "separateApprover=false").expect(200);
        }
    }
}
