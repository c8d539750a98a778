package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Where a split came from. */
class SourceTest extends RecordsTest {
    private static final String DATED = HEADER + ",start_date,end_date";

    private final YearMonth second = month.plusMonths(1);
    private final YearMonth third = month.plusMonths(2);

    @Test
    void aSplitNamesItsJobFileAndRowsAndOnlyAnOperatorSeesTheCellsThatWereNotRead() throws IOException {
        Path file = csv(
                HEADER + ",bank",
                "@,T1,MASTER,H1,100,110-1",
                "@,T2,MASTER,H1,60,110-1",
                "@,T2,COPYRIGHT,H3,100,",
                "@,T2,MASTER,H2,40,220-2");
        Api sender = newUser("operator");
        long job = sender.upload(month, file, "note=1월분").jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        api.post("/api/jobs/" + job + "/approve").expect(200);
        api.awaitCompleted(job);

        JsonNode source = source(sender, month, "T2");
        JsonNode viewers = source(newUser("viewer"), month, "T2");

        assertThat(values(source, "/status", "/job", "/submittedBy", "/approvedBy", "/note", "/file", "/sheet"))
                .isEqualTo("FOUND " + job + " " + nameOf(sender) + " admin 1월분 " + file.getFileName() + " -");
        assertThat(each(source.at("/sheets/0/rows"), "/number", "/cells/3", "/cells/5"))
                .containsExactly("3 H1 110-1", "5 H2 220-2");
        assertThat(each(viewers.at("/sheets/0/rows"), "/number", "/cells/3", "/cells/5"))
                .containsExactly("3 H1 -", "5 H2 -");
        assertThat(Cli.of(api)
                        .run("source", month, "--partner", partner, "--track", "T2", "--right", "master")
                        .expect(0)
                        .out())
                .containsPattern("\n5 .* H2 +40 +220-2");
        String path = monthPath + "/splits/source";
        assertRefused(api.get(path, "partner=" + partner, "track=T2"), 400, "bad-request", "several rights");
        assertRefused(api.get(path, "partner=" + partner, "track=T9"), 404, "not-found", "no such split");
        assertRefused(api.get(path, "track=T1"), 400, "bad-request", "partner is required");
    }

    @Test
    void aSplitIsFollowedThroughRestoresUndosAndFilesThatSentItAgain() {
        long first = publish(month, csv(HEADER, "@,T1,MASTER,H1,100", "@,T2,MASTER,H1,100"));
        long resent = publish(month, csv(HEADER, "@,T2,MASTER,H2,100", "@,T1,MASTER,H1,100"));
        assertThat(trail(month, "T1")).isEqualTo("FOUND " + first + " [2] []");
        assertThat(trail(month, "T2")).isEqualTo("FOUND " + resent + " [2] []");

        run("/api/jobs/" + resent + "/undo");
        assertThat(trail(month, "T2")).isEqualTo("FOUND " + first + " [3] [UNDO]");
        assertThat(trail(month, "T2", "revision=2")).isEqualTo("FOUND " + resent + " [2] []");

        run(monthPath + "/restore", "revision=2");
        long next = publish(second, csv(HEADER, "@,T0,MASTER,H1,100", "@,T1,MASTER,H9,100", "@,T2,MASTER,H2,100"));
        assertThat(trail(second, "T2")).isEqualTo("FOUND " + resent + " [2] [UPLOAD, RESTORE]");
        assertThat(trail(second, "T1")).isEqualTo("FOUND " + next + " [3] []");
    }

    @Test
    void aSplitIsFollowedThroughTheMonthsThatInheritedIt() {
        long first = publish(
                month,
                csv(
                        DATED,
                        "@,T1,MASTER,H1,100,," + month.atDay(15),
                        "@,T1,MASTER,H2,100," + month.atDay(16) + ",",
                        "@,T2,MASTER,H1,100,,",
                        "@,T3,MASTER,H1,100,,"));
        run("/api/months/" + second + "/carry-forward", "partner=" + partner);
        long handover = publish(third, csv(DATED, "@,T3,MASTER,H3,100," + third.atDay(10) + ","), "scope=tracks");
        assertThat(trail(third, "T1")).isEqualTo("FOUND " + first + " [3] [UPLOAD, CARRY_FORWARD]");
        assertThat(values(
                        source(api, third, "T3"),
                        "/job",
                        "/rows/0",
                        "/sentFrom",
                        "/earlier/month",
                        "/earlier/revision"))
                .isEqualTo(handover + " 2 " + third.atDay(10) + " " + second + " 1");

        // The correction reaches the third month past the second, which is closed.
        api.post("/api/months/" + second + "/close", "reason=paid").expect(200);
        long correction = publish(month, csv(HEADER, "@,T3,MASTER,H4,100", "@,T2,MASTER,H4,100"), "scope=tracks");
        api.awaitCompleted(api.post("/api/months/" + third + "/refresh", "force=true")
                .expect(202)
                .json()
                .findValue("id")
                .asLong());
        assertThat(trail(second, "T2")).isEqualTo("FOUND " + first + " [4] [CARRY_FORWARD]");
        assertThat(trail(third, "T2")).isEqualTo("FOUND " + correction + " [3] [REFRESH]");
        assertThat(values(source(api, third, "T3"), "/job", "/rows/0", "/earlier/month", "/earlier/revision"))
                .isEqualTo(handover + " 2 " + month + " 2");
    }

    @Test
    void anEditedSplitNamesItsEditUntilThatEnds() {
        String[] split = {"partner=" + partner, "track=T1", "right=MASTER", "force=true", "note=분쟁"};
        Object disputed = Map.of("lines", List.of(Map.of("holder", "SUSPENSE", "share", 100)));
        Path nightly = csv(HEADER, "@,T0,MASTER,H1,100", "@,T1,MASTER,H1,100");
        long first = publish(month, nightly);
        long edit = sendJson(api, "PUT", monthPath + "/splits", disputed, split).jobId();
        api.awaitCompleted(edit);
        assertThat(values(source(api, month, "T1"), "/status", "/job", "/note", "/file"))
                .isEqualTo("NO_FILE " + edit + " 분쟁 -");

        publish(second, nightly);
        assertThat(trail(second, "T1")).isEqualTo("NO_FILE " + edit + " [] [UPLOAD]");
        endEdit(second, split);
        assertThat(trail(second, "T1")).isEqualTo("FOUND " + first + " [3] [END_EDIT]");

        long overruled = api.submit(month, csv(HEADER, "@,T1,MASTER,H3,100", "@,T0,MASTER,H1,100"));
        api.awaitStatus(overruled, JobStatus.AWAITING_APPROVAL);
        api.post("/api/jobs/" + overruled + "/approve").expect(200);
        api.awaitCompleted(overruled);
        endEdit(month, split);
        assertThat(trail(month, "T1")).isEqualTo("FOUND " + overruled + " [2] [END_EDIT]");
    }

    @Test
    void theFileIsReadWithTheLayoutAndThePartnerAsTheyWere() {
        String header = "who,song " + partner + ",holder,part,land";
        sendJson(
                        api,
                        "PUT",
                        "/api/partners",
                        Map.of("spellings", new String[] {partner + "X"}, "defaultRight", "MASTER"),
                        "code=" + partner)
                .expect(200);
        publish(
                month,
                csv(header, "@X,T0,H1,1,KR"),
                "column=who=partner",
                "column=B=track_id",
                "column=part=share",
                "shareUnit=fraction",
                "only=land=KR",
                "saveLayout=true");
        long job = publish(month, csv(header, "@X,T1,H1,1,JP", "@X,T1,H1,1,KR"));

        publish(second, csv(header, "@X,T0,H1,1,JP"), "only=land=JP", "saveLayout=true");
        sendJson(api, "PUT", "/api/partners", Map.of("defaultRight", "PERFORMER"), "code=" + partner)
                .expect(200);

        assertThat(trail(month, "T1")).isEqualTo("FOUND " + job + " [3] []");
    }

    @Test
    void aPurgeLeavesTheTrailAndAPurgedFileSaysSo() {
        long first = publish(month, csv(HEADER, "@,T1,MASTER,H1,100", "@,T2,MASTER,H1,100"));
        run("/api/months/" + second + "/carry-forward", "partner=" + partner);
        long mistake = publish(month, csv(HEADER, "@,T1,MASTER,H2,100", "@,T2,MASTER,H2,100"));
        run("/api/jobs/" + mistake + "/undo");
        try {
            purge("revisionDays=0");
            assertThat(trail(month, "T2")).isEqualTo("FOUND " + first + " [3] [UNDO]");
            assertThat(trail(second, "T2")).isEqualTo("FOUND " + first + " [3] [CARRY_FORWARD]");

            publish(month, csv(HEADER, "@,T1,MASTER,H3,100"));
            purge("uploadDays=0");
            JsonNode purged = source(api, second, "T2");
            assertThat(values(purged, "/status", "/job", "/rows/0")).isEqualTo("FILE_PURGED " + first + " -");
            assertThat(values(purged, "/message", "/file")).contains("purged", ".csv");
        } finally {
            api.patch("/api/settings", "revisionDays=-1", "uploadDays=-1").expect(200);
        }
    }

    private long publish(YearMonth in, Path file, String... parameters) {
        return api.publish(in, file, parameters).path("id").asLong();
    }

    private void run(String path, String... parameters) {
        api.awaitCompleted(api.send(Api.request("POST", path, parameters).with("force", true))
                .jobId());
    }

    private void endEdit(YearMonth in, String... split) {
        api.awaitCompleted(api.delete("/api/months/" + in + "/edits", split).jobId());
    }

    private void purge(String setting) {
        api.patch("/api/settings", setting).expect(200);
        api.awaitCompleted(
                api.post("/api/purge", "month=" + month).json().findValue("id").asLong());
    }

    private JsonNode source(Api as, YearMonth in, String track, String... parameters) {
        return as.send(Api.request("GET", "/api/months/" + in + "/splits/source", parameters)
                        .with("partner", partner)
                        .with("track", track)
                        .with("right", "MASTER"))
                .expect(200)
                .json();
    }

    /** The status, the job, its rows, and the kinds of the jobs that passed the split on. */
    private String trail(YearMonth in, String track, String... parameters) {
        JsonNode source = source(api, in, track, parameters);
        return values(source, "/status", "/job") + " " + each(source.path("rows"), "") + " "
                + each(source.path("via"), "/kind");
    }
}
