package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.Step;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What an operator sees of a job, and can do to it. */
class SteeringTest extends FaultTest {
    @Test
    void stepsContextsAndChunksAccountForEveryRow() {
        Trial trial = correction().submit();

        JsonNode job = trial.assertApplied();

        Set<Rates.Row> old = rates(trial.month()).rows().collect(Collectors.toSet());
        Rates changed = trial.wanted().only(row -> !old.contains(row));
        long splits = changed.splits();
        long lines = changed.distinctLines();
        int deleteChunks = trial.count("step = 'DELETE'");
        int registerChunks = trial.count("step = 'REGISTER'");
        JsonNode steps = job.at("/executions/0/steps");
        assertThat(steps.at("/0/reads").asInt()).isEqualTo(old.size());
        assertThat(steps.at("/0/context/headRevision").asInt()).isOne();
        assertThat(numbers(steps.get(1), "/writes", "/commits", "/rollbacks", "/context/chunksDone"))
                .containsExactly(splits, deleteChunks, 0, deleteChunks);
        assertThat(numbers(steps.get(2), "/writes", "/commits", "/rollbacks", "/context/chunksDone"))
                .containsExactly(splits + lines, registerChunks, 0, registerChunks);
        assertThat(numbers(job.path("context"), "/draftRevision", "/chunks", "/splitsToDelete", "/linesToRegister"))
                .containsExactly(2, deleteChunks + registerChunks, splits, lines);
        assertThat(trial.chunks()).hasSize(deleteChunks + registerChunks).allSatisfy(chunk -> {
            assertThat(chunk.path("partner").asString()).contains(trial.month().toString());
            assertThat(chunk.path("splits").asInt()).isPositive();
            assertThat(chunk.path("attempts").asInt()).isPositive();
            assertThat(chunk.path("worker").asString())
                    .isEqualTo(chunk.path("step").asString() + "-worker-1");
            assertThat(chunk.path("millis").isNumber()).isTrue();
            assertThat(Instant.parse(chunk.path("doneAt").asString()))
                    .isBeforeOrEqualTo(job.path("finishedAt").asString());
        });
    }

    @Test
    void aRestartSkipsCompletedStepsAndFinishedChunks() {
        Trial trial = correction().holdIn(Step.REGISTER);
        trial.ask("stop").expect(200);
        trial.release();
        List<JsonNode> done = trial.chunks("status=DONE");
        await("a sweep to pass the job by")
                .during(Duration.ofMillis(1_500))
                .until(() -> trial.count("status = 'WAITING'") == 1);
        trial.assertUnseen();

        trial.ask("restart").expect(200);

        JsonNode job = trial.assertApplied();
        assertThat(trial.executions())
                .containsExactly(
                        "STOPPED validate:COMPLETED delete:COMPLETED register:STOPPED", "COMPLETED register:COMPLETED");
        assertThat(trial.chunks()).containsAll(done).hasSize(done.size() + 1);
        assertThat(numbers(job, "/executions/0/steps/2/commits", "/executions/1/steps/0/commits"))
                .containsExactly(trial.count("step = 'REGISTER'") - 1, 1);
        for (String action : List.of("stop", "restart", "abandon")) {
            assertThat(trial.ask(action).expect(409).problem()).isEqualTo("wrong-state");
        }
    }

    @Test
    void aJobStoppedAndRestartedWhilePlanningIsPlannedAgain() {
        Trial trial = correction();
        HeldLock planning = holds.planning();
        trial.submit();
        holds.awaitStatements(1, "UPDATE counter %");

        trial.ask("stop").expect(200);
        trial.ask("restart").expect(200);

        planning.close();
        trial.assertApplied();
        assertThat(trial.executions())
                .containsExactly(
                        "STOPPED validate:STOPPED", "COMPLETED validate:COMPLETED delete:COMPLETED register:COMPLETED");
    }

    @Test
    void aStoppedJobKeepsItsMonthAndThoseBehindItSaySo() {
        Trial holder = correction().holdIn(Step.DELETE);
        holder.ask("stop").expect(200);
        holder.release();
        Trial first = trial(holder.month(), holder.wanted().changed(0.5, 2)).submit();
        Trial second = trial(holder.month(), holder.wanted().changed(0.5, 3)).submit();

        assertThat(numbers(first.job(), "/waiting/place", "/waiting/behind")).containsExactly(1, holder.id());
        assertThat(numbers(second.job(), "/waiting/place", "/waiting/behind")).containsExactly(2, holder.id());
        correction().submit().assertApplied();
        first.ask("abandon").expect(200);
        assertThat(second.job().at("/waiting/place").asInt()).isOne();
        holder.assertWroteSomething();
        HeldLock planning = holds.planning();
        holder.ask("abandon").expect(200);

        holder.assertAbandoned();
        planning.close();
        assertThat(second.assertApplied().path("revision").asInt()).isEqualTo(2);
    }

    @Test
    void anAbandonThatRacesACommitUndoesThatChunkAndKeepsTheLinesSharedWithLastMonth() {
        Rates lastMonth = published(month);
        Storage stored = Storage.of(db, month);
        Trial trial = trial(month.plusMonths(1), lastMonth.changed(0.3, 1)).holdIn(Step.REGISTER);
        trial.holdInTransaction();
        assertThat(db.sql(
                                "SELECT COUNT(*) FROM split a JOIN split b USING (lines_id) WHERE a.month = ? AND b.month = ?")
                        .params(month.toString(), trial.month().toString())
                        .query(Long.class)
                        .single())
                .as("splits that share last month's lines")
                .isPositive();

        var answer = inBackground(() -> trial.ask("abandon"));
        holds.awaitRecall(trial.id());
        trial.release();

        answer.join().expect(200);
        trial.assertAbandoned();
        assertThat(trial.chunk().path("status").asString()).isEqualTo("DONE");
        assertThat(trial.executions()).last().isEqualTo("ABANDONED undo:COMPLETED");
        assertThat(Storage.of(db, month)).isEqualTo(stored);
        trial.submit().assertAppliedUnaided();
    }

    @Test
    void aJobThatWaitsForALockHoldsUpNoOther() {
        Trial other = correction();
        Trial waiting = correction().holdIn(Step.REGISTER);
        waiting.moveOnTo(holds.publishing(waiting.month()));
        holds.awaitStatements(1, "INSERT INTO head %");
        List<Long> waiter = holds.statements("INSERT INTO head %");

        other.submit();

        await().atMost(Recovery.BOUND).until(() -> other.column("status").equals("COMPLETED"));
        assertThat(holds.statements("INSERT INTO head %")).isEqualTo(waiter);
        waiting.release();
        waiting.assertAppliedUnaided();
    }

    @Test
    void theLimitOnChunksInFlightCanBeChangedWhileAJobRuns() {
        Trial trial = correction();
        Trial younger = correction();
        int usual = api.get("/api/settings").json().path("chunksInFlight").asInt();
        try {
            limit(2);
            stack.freeze("delete-worker-1");
            trial.submit();
            awaitInFlight(trial, 2);
            limit(5);
            awaitInFlight(trial, 5);
            limit(1);
            awaitInFlight(trial, 1);
            younger.submit().awaitWaiting("Other jobs take up the limit on chunks in flight.");

            stack.resume("delete-worker-1");

            Set<Integer> seen = new HashSet<>();
            await().pollInterval(Duration.ofMillis(5)).until(() -> {
                seen.add(db.sql("SELECT COUNT(*) FROM chunk WHERE job_id IN (?, ?) AND status = 'SENT'")
                        .params(trial.id(), younger.id())
                        .query(Integer.class)
                        .single());
                return younger.count("status <> 'DONE'") == 0;
            });
            assertThat(seen).containsOnly(0, 1);
        } finally {
            limit(usual);
        }
        trial.assertAppliedUnaided();
        younger.assertAppliedUnaided();
    }

    private void limit(int chunks) {
        api.send(Api.request("PUT", "/api/settings/chunks-in-flight", "limit=" + chunks))
                .expect(200);
    }

    private static void awaitInFlight(Trial trial, int chunks) {
        await(chunks + " in flight").until(() -> trial.count("status = 'SENT'") == chunks);
    }

    private static long[] numbers(JsonNode node, String... pointers) {
        return Stream.of(pointers)
                .mapToLong(pointer -> node.at(pointer).asLong(-1))
                .toArray();
    }
}
