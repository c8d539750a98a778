package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.SettlementQueries;
import io.sharerate.system.harness.Stack;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A settlement team's quarter, with nothing but the API and examples/settlement.sql. */
class QuarterTest extends EditsTestBase {
    private static final String SENT = "A=60 B=40";
    private static final String DISPUTED = "A=60 SUSPENSE=40";
    private static final String SETTLED = "A=60 B=25 C=15";
    private static final String PLAYED = "1571";

    private final String paid = "paid " + partner + " ";

    @Test
    void aMonthIsPaidDisputedCorrectedAndAdjustedToTheUnit() {
        api.publish(month, nightly(SENT, "D=80"));
        api.publish(month, csv(HEADER, Stack.freshPartner() + ",T3,MASTER,F,50"));
        api.post(monthPath + "/close", "reason=First run").expect(200);
        List<String> plays = Stream.of(
                        "T1,@,MASTER,700", "T1,@,MASTER,301", "T2,@,MASTER,200", "T3,@,MASTER,300", "T9,@,MASTER,70")
                .map(play -> play.replace("@", month.atDay(15).toString()))
                .toList();
        try (SettlementQueries settlement = new SettlementQueries(stack.admin(), plays)) {
            Map<String, String> first = settlement.run(db, month).amounts();
            assertThat(first)
                    .containsOnly(
                            entry(paid + "A", "601"),
                            entry(paid + "B", "400"),
                            entry(paid + "D", "160"),
                            entry("unclaimed", "40"),
                            entry("over-claimed", "300"),
                            entry("no rate", "70"));
            assertThat(SettlementQueries.sum(first)).isEqualByComparingTo(PLAYED);

            // C disputes B's share. The first month is closed, so it goes to suspense from the second on.
            send(second, nightly(SENT, "D=80"));
            assertRefused(put(month, "T1", Map.of("lines", lines(DISPUTED)), "note=x"), 409, "month-closed", "closed");
            long dispute = edit(second, "T1", DISPUTED);
            assertThat(outcomes(send(second, nightly(SENT, "D=100")))).containsExactly("T1 STOOD");
            assertThat(outcomes(send(third, nightly(SENT, "D=100")))).containsExactly("T1 STOOD");
            assertThat(List.of(published(month, "T1"), published(second, "T1"), published(third, "T1")))
                    .containsExactly(SENT, DISPUTED, DISPUTED);
            assertThat(each(read("/api/months/" + third + "/close-check").at("/standingEdits/items"), "/job", "/note"))
                    .contains(dispute + " Disputed");
            assertThat(values(read("/api/months/" + third + "/splits/source", naming("T1")), "/job", "/file"))
                    .isEqualTo(dispute + " -");
            assertThat(settlement.run(db, month).amounts()).isEqualTo(first);

            api.post(monthPath + "/reopen", "reason=The dispute is settled").expect(200);
            edit(month, "T1", SETTLED);
            Path corrected = nightly(SENT, "D=100");
            JsonNode correction = send(month, corrected);
            api.post(monthPath + "/close", "reason=Second run").expect(200);

            SettlementQueries.Result again = settlement.run(db, month);
            assertThat(SettlementQueries.sum(again.amounts())).isEqualByComparingTo(PLAYED);
            assertThat(again.adjustments())
                    .containsOnly(
                            entry(paid + "B", "-150"),
                            entry(paid + "C", "150"),
                            entry(paid + "D", "40"),
                            entry("unclaimed", "-40"));
            assertThat(items(read(monthPath + "/closes"), "/revision", "/reason"))
                    .containsExactly("4 Second run", "2 First run");
            assertThat(values(read(monthPath + "/splits/source", naming("T2")), "/job", "/file", "/rows/0", "/rows/1"))
                    .isEqualTo(id(correction) + " " + corrected.getFileName() + " 4 -");

            // The partner catches up at last, and an approver lets the share out of suspense.
            long caughtUp = api.upload(third, nightly(SETTLED, "D=100")).jobId();
            api.awaitStatus(caughtUp, JobStatus.AWAITING_APPROVAL);
            api.post("/api/jobs/" + caughtUp + "/approve", "takeFile=" + dispute)
                    .expect(200);
            api.awaitCompleted(caughtUp);
            assertThat(published(third, "T1")).isEqualTo(SETTLED);
            assertThat(standing(third)).isEmpty();
        }
    }

    private Path nightly(String disputedTrack, String otherTrack) {
        return file("T1 " + disputedTrack, "T2 " + otherTrack, "T3 E=100");
    }
}
