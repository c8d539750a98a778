package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.model.Step;
import io.sharerate.system.harness.Response;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** When an upload is the same job as an earlier one. */
class IdentityTest extends FaultTest {
    @Test
    void aCompletedUploadIsRefusedUntilARerunTakesTheNextRunId() {
        Trial trial = correction().submit();
        assertThat(trial.assertApplied().path("runId").asInt()).isOne();

        Response again = api.upload(trial.month(), trial.file(), "chunkRows=7").expect(409);
        JsonNode rerun = api.publish(trial.month(), trial.file(), "rerun=true");

        assertThat(again.problem()).isEqualTo("already-applied");
        assertThat(again.json().path("job").asLong()).isEqualTo(trial.id());
        assertThat(again.json().path("detail").asString()).contains("rerun");
        assertThat(rerun.path("id").asLong()).isNotEqualTo(trial.id());
        assertThat(rerun.path("runId").asInt()).isEqualTo(2);
        assertThat(rerun.path("revision").asInt()).isEqualTo(2);
        assertThat(rerun.at("/executions/0/exitCode").asString()).isEqualTo("NOOP");
    }

    @Test
    void aSupersededUploadIsRefusedWithTheJobThatChangedItsRates() {
        Trial first = correction().submit();
        first.assertApplied();
        Trial second = trial(first.month(), first.wanted().changed(0.5, 2)).submit();
        second.assertApplied();

        Response again = api.upload(first.month(), first.file()).expect(409);

        assertThat(again.problem()).isEqualTo("superseded");
        assertThat(again.json().path("supersededBy").asLong()).isEqualTo(second.id());
        trial(first.month(), first.wanted()).submit("rerun=true").assertApplied();
    }

    @Test
    void anotherScopeOrMonthIsAnotherJob() {
        Trial trial = correction().submit();
        trial.assertApplied();

        List<JsonNode> others = List.of(
                api.publish(trial.month(), trial.file(), "scope=tracks"),
                api.publish(trial.month().plusMonths(1), trial.file()));

        assertThat(others).allSatisfy(job -> {
            assertThat(job.path("id").asLong()).isGreaterThan(trial.id());
            assertThat(job.path("runId").asInt()).isOne();
        });
    }

    @Test
    void anUnfinishedUploadIsTheSameJobWhateverItsChunkSizeAndIsRestartedIfStopped() {
        Trial trial = correction().holdIn(Step.REGISTER);
        assertThat(api.submit(trial.month(), trial.file(), "chunkRows=7")).isEqualTo(trial.id());
        trial.ask("stop").expect(200);
        trial.release();
        // Both find the job stopped, and only one can restart it.
        HeldLock turn = holds.month(trial.month());

        var again = inBackground(() -> atOnce(2, n -> api.submit(trial.month(), trial.file(), "chunkRows=9")));
        holds.awaitTurns(2, trial.month());
        turn.close();

        assertThat(again.join()).containsOnly(trial.id());
        assertThat(trial.assertApplied().at("/request/chunkRows").asInt()).isEqualTo(100);
        assertThat(trial.executions()).hasSize(2);
    }

    @Test
    void anUploadThatIsStillBeingAbandonedIsTakenAfresh() {
        Trial trial = correction().holdIn(Step.REGISTER);
        trial.ask("stop").expect(200);
        trial.moveOnTo(holds.writing(trial.month(), trial.partner()));
        trial.ask("abandon").expect(200);
        long abandoned = trial.id();

        trial.submit();

        assertThat(api.job(abandoned).path("phase").asString()).isEqualTo("UNDOING");
        assertThat(trial.id()).isNotEqualTo(abandoned);
        trial.release();
        trial.assertAppliedUnaided();
        api.awaitStatus(abandoned, JobStatus.ABANDONED);
    }
}
