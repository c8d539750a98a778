package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HistoryTest extends RecordsTest {
    @Test
    void aMonthNeverUsedIsEmpty() {
        assertThat(values(read(monthPath), "/month", "/state", "/revision", "/closed"))
                .isEqualTo(month + " EMPTY 0 false");
        assertThat(items(read(monthPath + "/revisions"))).isEmpty();
        assertThat(items(read(monthPath + "/rates"))).isEmpty();
    }

    @Test
    void whileAJobIsUnderWayTheMonthShowsItsPhaseAndEveryReadShowsTheHead() {
        api.publish(month, csv(HEADER, "@,@T1,MASTER,H1,100"));
        long job;
        stack.freeze("register-worker-1");
        try {
            job = api.submit(month, csv(HEADER, "@,@T1,MASTER,H2,100", "@,@T2,MASTER,H2,100"));
            api.awaitJob(job, "register", now -> values(now, "/phase").equals("REGISTERING"));

            assertThat(values(read(monthPath), "/state", "/revision", "/activeJob", "/unfinishedJobs", "/splits"))
                    .isEqualTo("REGISTERING 1 " + job + " 1 1");
            assertThat(items(read(monthPath + "/rates"), "/lines/0/holder")).containsExactly("H1");
            assertThat(items(read("/api/tracks/history", "track=" + partner + "T1"), "/removed"))
                    .containsExactly("-");
            assertRefused(api.get(monthPath + "/rates.csv", "revision=2"), 404, "not-found", "no revision 2");
        } finally {
            stack.resume("register-worker-1");
        }
        api.awaitCompleted(job);

        assertThat(items(read("/api/months", "limit=10000"), "/month", "/state", "/revision", "/splits", "/partners"))
                .contains(month + " REGISTERED 2 2 1");
    }

    @Test
    void eachRevisionSaysWhoMadeItWhyAndFromWhichFile() throws IOException {
        Api uploader = newUser("operator");
        Path first = csv(HEADER, "@,T1,MASTER,H1,100", "@,T2,MASTER,H1,100");
        api.publish(month, first, "note=첫 등록");
        long job = uploader.upload(month, csv(HEADER, "@,T1,MASTER,H2,100", "@,T2,MASTER,H1,100"), "review=true")
                .jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        api.post("/api/jobs/" + job + "/approve").expect(200);
        api.awaitCompleted(job);

        JsonNode latest = read(monthPath + "/revisions", "limit=1");
        JsonNode earliest = read(monthPath + "/revisions", "offset=1");

        assertThat(latest.path("total").asInt()).isEqualTo(2);
        assertThat(items(
                        latest,
                        "/revision",
                        "/job",
                        "/submittedBy",
                        "/approvedBy",
                        "/note",
                        "/splits/changed",
                        "/splits/unchanged"))
                .containsExactly("2 " + job + " " + nameOf(uploader) + " admin - 1 1");
        assertThat(items(earliest, "/revision", "/note", "/splits/added", "/files/0/name"))
                .containsExactly("1 첫 등록 2 " + first.getFileName());
        assertThat(api.get("/api/jobs/" + earliest.at("/items/0/job") + "/files/" + earliest.at("/items/0/files/0/n"))
                        .bytes())
                .isEqualTo(Files.readAllBytes(first));
    }

    @Test
    void aPageOfJobsOrChunksCountsAllThatMatchItsFilter() {
        String first = values(api.publish(month, csv(HEADER, "@,T1,MASTER,H1,100", "@B,T2,MASTER,H1,100")), "/id");
        api.publish(month, csv(HEADER, "@,T1,MASTER,H2,100"));
        String chunks = "/api/jobs/" + first + "/chunks";

        assertThat(values(read("/api/jobs", "month=" + month, "status=COMPLETED", "offset=1"), "/total", "/items/0/id"))
                .isEqualTo("2 " + first);
        assertThat(values(read(chunks, "status=DONE", "limit=1"), "/total", "/items/0/status", "/items/1"))
                .isEqualTo("2 DONE -");
        assertThat(items(read(chunks, "status=DEAD"))).isEmpty();
    }

    @Test
    void revisionsAndMonthsCompareByTrackAndByHolder() {
        YearMonth next = month.plusMonths(1);
        api.publish(
                month,
                csv(HEADER, "@,T1,MASTER,H1,60", "@,T1,MASTER,H2,40", "@,T2,MASTER,H1,100", "@,T3,MASTER,H3,100"));
        Path changed =
                csv(HEADER, "@,T1,MASTER,H1,70", "@,T1,MASTER,H2,30", "@,T3,MASTER,H3,100", "@B,T4,MASTER,H2,100");
        api.publish(month, changed);
        api.publish(next, changed);

        for (String to : List.of("to=" + month, "to=" + next)) {
            String from = "from=" + month + "@1";
            assertThat(items(
                            read("/api/compare", from, to),
                            "/trackId",
                            "/change",
                            "/before/lines/0/share",
                            "/after/lines/0/share"))
                    .containsExactly("T1 CHANGED 60 70", "T2 REMOVED 100 -", "T4 ADDED - 100");
            assertThat(items(
                            read("/api/compare", from, to, "by=holder", "partner=" + partner),
                            "/holder",
                            "/gained",
                            "/lost",
                            "/raised",
                            "/lowered"))
                    .containsExactly("H1 0 1 1 0", "H2 0 0 0 1");
        }
        assertThat(items(
                        read("/api/compare", "from=" + month, "to=" + month + "@1", "offset=1", "limit=1"),
                        "/trackId",
                        "/change"))
                .containsExactly("T2 ADDED");
        assertThat(items(read("/api/compare", "from=" + month, "to=" + next))).isEmpty();
        assertRefused(api.get("/api/compare", "from=" + month + "@x", "to=" + next), 400, "bad-request", "2026-03@2");
    }

    @Test
    void aTracksHistoryRunsAcrossRevisionsAndMonths() {
        YearMonth next = month.plusMonths(1);
        api.publish(month, csv(HEADER, "@,@/T?1,MASTER,H1,100"));
        api.publish(month, csv(HEADER, "@,@/T?1,MASTER,H2,100"));
        api.publish(next, csv(HEADER, "@,@/T?1,MASTER,H3,100"));

        assertThat(items(
                        read("/api/tracks/history", "track=" + partner + "/T?1"),
                        "/month",
                        "/rate/lines/0/holder",
                        "/added/revision",
                        "/added/by",
                        "/removed/revision"))
                .containsExactly(next + " H3 1 admin -", month + " H2 2 admin -", month + " H1 1 admin 2");
    }
}
