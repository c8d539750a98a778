package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.model.Step;
import io.sharerate.system.console.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Work that cannot be done: retries, dead letters, and the ways on from a failed job. */
class RetryTest extends FaultTest {
    private static final String CAUSE = "These rates are under audit";
    private static final String FAILED_IN_REGISTER = "FAILED validate:COMPLETED delete:COMPLETED register:FAILED";

    @AfterEach
    void removeCause() {
        stack.admin().sql("DROP TRIGGER IF EXISTS refuse_splits").update();
    }

    @Test
    void aPassingErrorIsRetriedWithinTheExecution() {
        Trial trial = correction();
        refuse(List.of(trial.partner()));
        trial.submit();
        await().until(() -> trial.count("rollbacks > 0") > 0);

        removeCause();

        trial.assertAppliedUnaided();
        assertThat(trial.job().at("/executions/0/steps/2/rollbacks").asInt()).isPositive();
        JsonNode register = trial.job().at("/executions/0/steps/2");
        assertThat(register.path("reads").asLong())
                .isGreaterThan(register.path("writes").asLong());
        assertThat(broker().messages(KafkaClient.REGISTER + "-dlt", trial.id())).isEmpty();
    }

    @Test
    void aWaitForALockThatTheServerCutsShortIsNoAttempt() {
        Trial trial = correction().holdIn(Step.DELETE);
        trial.holdInTransaction();

        await("the attempt to be taken back").until(() -> {
            trial.statements()
                    .forEach(id -> stack.admin().sql("KILL QUERY " + id).update());
            return trial.chunk().path("attempts").asInt() == 0;
        });

        trial.release();
        trial.assertAppliedUnaided();
        assertThat(trial.count("rollbacks > 0")).isZero();
    }

    @Test
    void aChunkWhoseEveryAttemptKilledItsWorkerIsNotTriedAgain() {
        Trial trial = correction().holdIn(Step.DELETE);
        trial.ask("stop").expect(200);
        trial.release();
        stack.freeze("delete-worker-1");
        trial.ask("restart").expect(200);
        // What five deaths leave in its row. CrashTest shows that a death is counted.
        db.sql("UPDATE chunk SET attempts = 5 WHERE job_id = ? AND status = 'SENT'")
                .param(trial.id())
                .update();

        stack.resume("delete-worker-1");

        assertThat(api.awaitStatus(trial.id(), JobStatus.FAILED).path("failure").asString())
                .contains("Its worker died");
        trial.assertUnseen();
        trial.ask("replay").expect(200);
        trial.assertApplied();
    }

    @Test
    void aRowAboveTheHeadThatNoJobOwnsFailsThePlanningInsteadOfBeingPublished() {
        Trial trial = correction();
        db.sql("""
                INSERT INTO split (month, partner, track_id, right_type, added_in, lines_id, filled, digest_high, digest_low)
                SELECT month, partner, 'STRAY', right_type, 2, lines_id, 0, 0, 0 FROM split WHERE month = ? LIMIT 1""").param(trial.month().toString()).update();

        trial.submit();

        assertThat(api.awaitStatus(trial.id(), JobStatus.FAILED).path("failure").asString())
                .contains("STRAY");
        assertThat(trial.executions()).containsExactly("FAILED validate:FAILED");
        trial.assertUnseen();
        db.sql("DELETE FROM split WHERE month = ? AND track_id = 'STRAY'")
                .param(trial.month().toString())
                .update();
        trial.ask("restart").expect(200);
        trial.assertApplied();
    }

    /** Failing takes its backoffs' time, so the jobs for all the ways on from there fail side by side. */
    @Test
    void aChunkThatKeepsFailingFailsItsJobUntilAnOperatorActs() {
        List<Trial> all = Stream.generate(this::correction).limit(4).toList();
        Trial unrestartable = all.get(3);
        refuse(all.stream()
                .flatMap(trial ->
                        Stream.of(trial.wanted().partner(1), trial.wanted().partner(2)))
                .toList());

        all.forEach(trial -> trial.submit("restartable=" + (trial != unrestartable)));

        all.forEach(this::assertFailedWithTheCause);
        removeCause();
        replayCompletesTheJob(all.get(0));
        replayOfOneChunkLeavesTheOthersDead(all.get(1));
        onlyRestartWorksOnceTheLettersAreGone(all.get(2));
        anUnrestartableJobCanOnlyBeAbandoned(unrestartable);
    }

    private void assertFailedWithTheCause(Trial trial) {
        JsonNode job = api.awaitStatus(trial.id(), JobStatus.FAILED);
        assertThat(job.path("failure").asString()).contains(CAUSE);
        assertThat(job.at("/executions/0/failure")).isEqualTo(job.path("failure"));
        assertThat(trial.executions()).containsExactly(FAILED_IN_REGISTER);
        trial.assertUnseen();
        List<JsonNode> dead = trial.chunks("status=DEAD");
        assertThat(dead).hasSizeGreaterThan(1).allSatisfy(chunk -> {
            assertThat(chunk.path("partner").asString()).contains("LABEL");
            assertThat(chunk.path("attempts").asInt()).isEqualTo(5);
            assertThat(chunk.path("lastError").asString()).contains(CAUSE);
        });
        assertThat(trial.count("status <> 'DONE'"))
                .as("chunks that the bad ones held up")
                .isEqualTo(dead.size());
        JsonNode step = job.at("/executions/0/steps/2");
        assertThat(step.path("rollbacks").asInt()).isEqualTo(5 * dead.size());
        assertThat(Duration.between(
                        Instant.parse(step.path("startedAt").asString()),
                        Instant.parse(step.path("endedAt").asString())))
                .as("four backoffs, each twice the one before")
                .isGreaterThanOrEqualTo(Duration.ofMillis(500 + 1_000 + 2_000 + 4_000));
        assertThat(api.get("/api/dead-letters", "limit=500")
                        .json()
                        .path("items")
                        .valueStream())
                .filteredOn(letter -> letter.path("job").asLong(0) == trial.id())
                .extracting(letter -> letter.path("chunk"))
                .hasSameElementsAs(dead.stream().map(chunk -> chunk.path("n")).toList());
    }

    private void replayCompletesTheJob(Trial trial) {
        List<JsonNode> done = trial.chunks("status=DONE");

        trial.ask("replay").expect(200);

        trial.assertApplied();
        assertThat(trial.executions()).containsExactly(FAILED_IN_REGISTER, "COMPLETED register:COMPLETED");
        assertThat(trial.chunks()).containsAll(done);
        assertThat(trial.ask("replay").expect(409).problem()).isEqualTo("wrong-state");
    }

    private void replayOfOneChunkLeavesTheOthersDead(Trial trial) {
        List<JsonNode> dead = trial.chunks("status=DEAD");
        String one = "chunk=" + dead.get(0).path("n").asInt();

        Visitor admin = new Visitor(api.url()).signIn("token=" + stack.token());
        assertThat(admin.read("/jobs/" + trial.id())).contains("The job failed", "Dead chunks left: " + dead.size());

        trial.ask("replay", one).expect(200);

        api.awaitStatus(trial.id(), JobStatus.FAILED);
        assertThat(trial.chunks("status=DEAD")).isEqualTo(dead.subList(1, dead.size()));
        assertThat(trial.count("status <> 'DONE'")).isEqualTo(dead.size() - 1);
        assertThat(api.job(trial.id()).path("deadChunks").toString())
                .isEqualTo("{\"left\":" + (dead.size() - 1) + ",\"replayWorked\":true}");
        assertThat(admin.read("/jobs/" + trial.id()))
                .contains("The replay worked", "Dead chunks left: " + (dead.size() - 1))
                .doesNotContain("The job failed");
        assertThat(api.job(trial.id()).path("failure").asString())
                .startsWith("The replay worked")
                .doesNotContain(CAUSE);
        trial.assertUnseen();
        assertThat(trial.ask("replay", one).expect(409).problem()).isEqualTo("no-dead-letter");
        trial.ask("replay").expect(200);
        trial.assertApplied();
    }

    private void onlyRestartWorksOnceTheLettersAreGone(Trial trial) {
        Visitor admin = new Visitor(api.url()).signIn("token=" + stack.token());
        String chunks = "/jobs/" + trial.id() + "/chunks";
        await().untilAsserted(() ->
                assertThat(admin.read(chunks, "status=DEAD")).contains(">Replay dead letters<", ">Replay<"));
        // As if Kafka had dropped one letter: a chunk that is done has none.
        int done = trial.chunks("status=DONE").get(0).path("n").asInt();
        db.sql("UPDATE chunk SET status = 'DEAD' WHERE job_id = ? AND n = ?")
                .params(trial.id(), done)
                .update();
        await().untilAsserted(() -> assertThat(admin.read(chunks, "status=DEAD"))
                .contains(">Replay<")
                .containsOnlyOnce(">No dead letter<")
                .doesNotContain("name=\"chunk\" value=\"" + done + "\""));
        db.sql("UPDATE chunk SET status = 'DONE' WHERE job_id = ? AND n = ?")
                .params(trial.id(), done)
                .update();
        stack.freeze("kafka");
        assertThat(admin.read(chunks, "status=DEAD"))
                .contains("Not available: Replay. Kafka is not answering", ">Restart<")
                .doesNotContain("/replay\"");
        stack.resume("kafka");

        broker().delete(List.of(KafkaClient.REGISTER + "-dlt"));
        await().untilAsserted(() -> assertThat(
                        api.get("/api/dead-letters", "limit=500").expect(200).text())
                .doesNotContain(KafkaClient.REGISTER));

        await().untilAsserted(() -> assertThat(admin.read(chunks, "status=DEAD"))
                .contains("Not available: Replay. No dead letter waits", ">Restart<")
                .doesNotContain("/replay\""));
        assertThat(trial.ask("replay").expect(409).problem()).isEqualTo("no-dead-letter");
        trial.ask("restart").expect(200);

        trial.assertApplied();
    }

    private void anUnrestartableJobCanOnlyBeAbandoned(Trial trial) {
        assertThat(trial.ask("restart").expect(409).problem()).isEqualTo("not-restartable");
        assertThat(api.upload(trial.month(), trial.file()).expect(409).problem())
                .isEqualTo("not-restartable");
        long check = api.upload(trial.month(), trial.file(), "check=true").jobId();
        api.awaitStatus(check, JobStatus.CHECKED);
        assertThat(new Visitor(api.url()).signIn("token=" + stack.token()).read("/jobs/" + check))
                .contains("Not available: Send it. Job " + trial.id(), "can only be abandoned")
                .doesNotContain("/send\"");
        trial.assertWroteSomething();

        trial.ask("abandon").expect(200);

        trial.assertAbandoned();
        trial.submit().assertAppliedUnaided();
    }

    private void refuse(List<String> partners) {
        stack.admin().sql("""
                        CREATE TRIGGER refuse_splits BEFORE INSERT ON split FOR EACH ROW
                        IF NEW.partner IN ('%s') THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = '%s'; END IF""".formatted(String.join("', '", partners), CAUSE)).update();
    }
}
