package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Response;
import java.io.IOException;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the guard holds beside the slips of whole files, and what a held job shows. */
class HoldsTest extends RecordsTest {
    private final YearMonth next = month.plusMonths(1);

    @Test
    void aMonthsFirstFileIsCountedPreviewedAndExplainedAgainstItsBase() throws IOException {
        api.publish(month, tracks(1, 40, n -> "W"));

        Cli.Run upload = Cli.of(api)
                .run("upload", tracks(2, 42, n -> n <= 13 ? "X" : "W"), "--month", next)
                .expect(4);

        assertThat(upload.out())
                .containsPattern("13 of 40 tracks differ from (January|July) " + month.getYear())
                .contains(
                        "T10: W 100% → X 100%",
                        "compared with " + month + ": 2 added, 12 changed, 1 removed, 27 unchanged");
        String job = "/api/jobs/" + read("/api/jobs", "month=" + next).at("/items/0/id");
        assertThat(items(read(job + "/partners"), "/added", "/changed", "/removed", "/unchanged", "/written/added"))
                .containsExactly("2 12 1 27 41");
        assertThat(items(read(job + "/preview"), "/trackId", "/change"))
                .hasSize(15)
                .contains("T1 MISSING", "T2 CHANGED", "T41 ADDED");

        api.post(job + "/approve").expect(200);
        api.awaitCompleted(read(job).path("id").asLong());
        assertThat(db.digest(next).rows()).isEqualTo(41);
        assertThat(items(read("/api/months/" + next + "/revisions"), "/splits/added", "/splits/changed"))
                .containsExactly("2 12");
    }

    @Test
    void aMonthThatEqualsItsBaseIsPublished() {
        Path file = tracks(1, 3, n -> "W");
        api.publish(month, file);

        JsonNode job = api.awaitCompleted(api.upload(next, file).jobId());

        assertThat(values(job, "/splits/added", "/splits/unchanged", "/revision", "/executions/0/exitCode"))
                .isEqualTo("0 3 1 COMPLETED");
        assertThat(db.digest(next).rows()).isEqualTo(3);
    }

    @Test
    void aOneRowFixThatDropsTheOtherHolderWaits() {
        api.publish(month, csv(HEADER, "@,T1,MASTER,A,60", "@,T1,MASTER,B,40", "@,T2,MASTER,A,100"));

        JsonNode job = held(api.upload(month, csv(HEADER, "@,T1,MASTER,A,70"), "scope=tracks"));

        assertThat(each(job.path("holds"), "/cause", "/count", "/total", "/examples/0/message"))
                .containsExactly("INCOMPLETE_SPLITS 1 1 T1: A 60%, B 40% → A 70%");
    }

    @Test
    void aCarryForwardThatLeavesASplitShortWaits() {
        String end = "," + month.atEndOfMonth();
        api.publish(
                month, csv(HEADER + ",end_date", "@,T1,MASTER,A,60,", "@,T1,MASTER,B,40" + end, "@,T2,MASTER,A,100,"));

        JsonNode job = held(carryForward());

        assertThat(each(job.path("holds"), "/cause", "/examples/0/after")).containsExactly("INCOMPLETE_SPLITS A 60%");
    }

    @Test
    void anInactivePartnersRemovalWaits() {
        api.publish(month, tracks(1, 5, n -> "W"));
        deactivate();

        JsonNode job = held(api.upload(month, csv(HEADER + ",action", "@,T1,MASTER,,,remove"), "scope=tracks"));

        assertThat(each(job.path("holds"), "/cause")).containsExactly("INACTIVE_PARTNER");
    }

    @Test
    void aJobThatChangesNothingIsNotHeld() {
        String ended = "@,T1,MASTER,A,100," + month.atEndOfMonth();
        api.publish(month, csv(HEADER + ",end_date", ended));
        api.awaitCompleted(carryForward().jobId());
        deactivate();

        api.awaitCompleted(
                api.upload(month, csv(HEADER + ",end_date", ended, "")).jobId());

        assertThat(read(monthPath).path("revision").asInt()).isOne();
        assertThat(db.digest(next).rows()).isZero();
    }

    private Response carryForward() {
        return api.post("/api/months/" + next + "/carry-forward", "from=" + month, "partner=" + partner);
    }

    private void deactivate() {
        sendJson(api, "PUT", "/api/partners", Map.of("active", false), "code=" + partner)
                .expect(200);
    }

    private JsonNode held(Response submitted) {
        return api.awaitStatus(submitted.jobId(), JobStatus.AWAITING_APPROVAL);
    }

    private Path tracks(int first, int last, IntFunction<String> holder) {
        return csv(Stream.concat(
                        Stream.of(HEADER),
                        IntStream.rangeClosed(first, last)
                                .mapToObj(n -> "@,T" + n + ",MASTER," + holder.apply(n) + ",100"))
                .toArray(String[]::new));
    }
}
