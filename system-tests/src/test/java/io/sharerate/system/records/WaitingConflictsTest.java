package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Two nightly files that wait on a conflict with one edit. */
class WaitingConflictsTest extends EditsTestBase {
    private long edit;

    @BeforeEach
    void editASplit() {
        api.publish(month, file("T1 A=100", "T2 A=100", "T3 A=100"));
        edit = edit(month, "T1", "SUSPENSE=100");
    }

    @ParameterizedTest
    @CsvSource({"false,false,SUSPENSE=100", "true,true,B=100", "false,true,B=100", "true,false,B=100"})
    void oneAnswerForEachFileWillDo(boolean takeFirst, boolean takeSecond, String paid) {
        long monday = held(file("T1 B=100", "T2 C=100", "T3 A=100"));
        long tuesday = held(file("T1 B=100", "T2 C=100", "T3 D=100"));

        assertThat(approve(monday, takeFirst)).isEqualTo("COMPLETED");
        assertThat(approve(tuesday, takeSecond)).isEqualTo("COMPLETED");

        assertThat(List.of(published(month, "T1"), published(month, "T3"))).containsExactly(paid, "D=100");
        assertThat(standing(month)).hasSize(takeFirst || takeSecond ? 0 : 1);
    }

    @ParameterizedTest
    @CsvSource({"false,SUSPENSE=100", "true,B=100"})
    void soItWillUnderReviewWhileTheRestOfTheChangeIsAsItWasShown(boolean takeFile, String paid) {
        long monday = held(file("T1 B=100", "T2 A=100", "T3 A=100"));
        long tuesday = held(file("T1 B=100", "T2 A=100", "T3 D=100"), "review=true");

        approve(monday, takeFile);

        assertThat(approve(tuesday, takeFile)).isEqualTo("COMPLETED");
        assertThat(List.of(published(month, "T1"), published(month, "T3"))).containsExactly(paid, "D=100");
    }

    @Test
    void theEarlierFileStillWaitsBeforeItTakesBackTheLaterOne() {
        long monday = held(file("T1 B=100", "T2 C=100", "T3 A=100"));
        approve(held(file("T1 B=100", "T2 C=100", "T3 D=100")), false);

        assertWaitsAgain(monday);
        assertThat(published(month, "T3")).isEqualTo("D=100");
    }

    @Test
    void aThirdSplitIsNotPublishedForAnApproverWhoKeptAnEditThatHasEnded() {
        long monday = held(file("T1 B=100", "T2 A=100", "T3 A=100"));
        long tuesday = held(file("T1 C=100", "T2 A=100", "T3 A=100"));
        approve(monday, true);

        assertWaitsAgain(tuesday);
        assertThat(published(month, "T1")).isEqualTo("B=100");
    }

    @Test
    void theGuardJudgesWhatTheSecondFileDoesToTheFirst() {
        long monday = held(file("T1 B=100", "T2 A=100", "T3 A=100", "T4 A=100"));
        long tuesday = held(file("T1 B=100", "T2 A=100", "T3 A=100", "T4 A=50"));
        approve(monday, false);

        assertThat(each(assertWaitsAgain(tuesday).path("holds"), "/cause")).contains("INCOMPLETE_SPLITS");
    }

    private JsonNode assertWaitsAgain(long job) {
        assertThat(approve(job, false)).isEqualTo("AWAITING_APPROVAL");
        JsonNode waiting = api.job(job);
        api.post("/api/jobs/" + job + "/abandon").expect(200);
        return waiting;
    }

    private long held(Path file, String... parameters) {
        return id(api.awaitStatus(api.upload(month, file, parameters).jobId(), JobStatus.AWAITING_APPROVAL));
    }

    /** The status in which the job then settles. */
    private String approve(long job, boolean takeFile) {
        String path = "/api/jobs/" + job + "/approve";
        (takeFile ? api.post(path, "takeFile=" + edit) : api.post(path)).expect(200);
        return values(api.awaitSettled(job), "/status");
    }
}
