package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A file whose name or title says another month than the one that it is sent to. */
class NamedMonthTest extends EditsTestBase {
    @BeforeEach
    void knowThePartner() {
        api.publish(month, file("T1 A=100"));
    }

    @Test
    void itWaitsAndAMistakeThatWasUndoneSetsNoHabit() throws IOException {
        JsonNode job = held(month, namedFor(second, "T1 B=100"));

        assertThat(each(job.path("holds"), "/cause", "/detail")).containsExactly("NAMES_OTHER_MONTH " + second);
        assertThat(values(job, "/holds/0/message")).contains(second.toString(), month.toString());
        assertThat(published(month, "T1")).isEqualTo("A=100");

        approve(job);
        complete(api.post("/api/jobs/" + id(job) + "/undo"));
        abandon(held(second, namedFor(third, "T1 C=100")));
    }

    @Test
    void aPartnerThatNamesItsFilesForTheFollowingMonthIsAskedOnce() throws IOException {
        approve(held(month, namedFor(second, "T1 B=100")));

        send(month, namedFor(second, "T1 C=100"));
        send(second, namedFor(third, "T1 D=100"));
        abandon(held(third, namedFor(second, "T1 E=100")));
    }

    @Test
    void aTitleThatNobodyUpdatesIsAskedAboutOnceAndHidesNoWrongName() throws IOException {
        String title = "Rates of " + written(month.minusMonths(3));
        approve(held(month, csv(title, HEADER, "@,T1,MASTER,B,100")));

        send(second, csv(title, HEADER, "@,T1,MASTER,C,100"));
        abandon(held(second, renamed(csv(title, HEADER, "@,T1,MASTER,D,100"), third)));
    }

    @Test
    void aHabitEndsWithAFileThatIsNamedForItsOwnMonth() throws IOException {
        approve(held(second, namedFor(month, "T1 B=100")));
        send(third, namedFor(third, "T1 C=100"));

        abandon(held(third, namedFor(second, "T1 D=100")));
    }

    @Test
    void aSlipThatWasApprovedAfterRightNamesSetsNoHabit() throws IOException {
        send(month, namedFor(month, "T1 B=100"));
        approve(held(second, namedFor(third, "T1 C=100")));

        abandon(held(third, namedFor(third.plusMonths(1), "T1 D=100")));
    }

    @Test
    void aHoldNamesBothEndsOfSeveralMonths() throws IOException {
        JsonNode job = held(month, csv(written(second) + " ~ " + written(third), HEADER, "@,T1,MASTER,B,100"));

        assertThat(values(job, "/holds/0/message")).contains(second + " – " + third, month.toString());
        abandon(job);
    }

    @Test
    void aHabitOutlastsAMonthOfFilesThatNameNone() throws IOException {
        approve(held(month, namedFor(second, "T1 B=100")));
        send(second, file("T1 C=100"));

        send(third, namedFor(third.plusMonths(1), "T1 D=100"));
        assertThat(published(third, "T1")).isEqualTo("D=100");
    }

    @Test
    void aTitlesHabitIsNoExcuseForAFilesName() throws IOException {
        approve(held(second, csv("Changes since " + written(month), HEADER, "@,T1,MASTER,B,100")));

        abandon(held(third, namedFor(second, "T1 C=100")));
    }

    @Test
    void resubmittingItForTheRightMonthLeavesNothingToApproveInTheWrongOne() throws IOException {
        long job = id(held(month, namedFor(second, "T1 B=100")));
        String resubmit = "/api/jobs/" + job + "/resubmit";

        api.awaitStatus(api.post(resubmit, "month=" + second, "check=true").jobId(), JobStatus.CHECKED);
        assertThat(values(api.job(job), "/status")).isEqualTo("AWAITING_APPROVAL");

        complete(api.post(resubmit, "month=" + second));
        assertThat(published(second, "T1")).isEqualTo("B=100");
        assertThat(values(api.job(job), "/status")).isEqualTo("ABANDONED");
    }

    private Path namedFor(YearMonth named, String split) throws IOException {
        return renamed(file(split), named);
    }

    private Path renamed(Path file, YearMonth named) throws IOException {
        return Files.move(
                file, Files.createTempDirectory(folder, "sent").resolve("rates_" + named.getMonth() + ".csv"));
    }

    /** The tests' months run past 2099, where digits alone are no longer taken for a month. */
    private static String written(YearMonth named) {
        return named.getYear() + "년 " + named.getMonthValue() + "월";
    }

    private JsonNode held(YearMonth in, Path file) {
        return api.awaitStatus(api.upload(in, file).jobId(), JobStatus.AWAITING_APPROVAL);
    }

    private void approve(JsonNode job) {
        api.post("/api/jobs/" + id(job) + "/approve").expect(200);
        api.awaitCompleted(id(job));
    }

    private void abandon(JsonNode job) {
        api.post("/api/jobs/" + id(job) + "/abandon").expect(200);
    }
}
