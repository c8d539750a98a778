package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.Step;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Watcher;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A part dies with no twin beside it, and is started again. */
class CrashTest extends FaultTest {
    private static final String[] WORKERS = {"delete-worker-1", "register-worker-1"};

    @Test
    void jobsInEveryPhaseOutliveTheirCoordinator() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        Trial publishing = correction().holdIn(Step.REGISTER);
        Trial undoing = correction().holdIn(Step.DELETE);
        Trial planning = correction();
        Trial arriving = correction();
        Trial deleted = correction();
        Trial ahead = correction().holdIn(Step.DELETE);
        Rates later = ahead.wanted().changed(0.3, 2);
        long queued = api.submit(ahead.month(), later.write(folder.resolve("later.csv")));
        Watcher queueReader = db.watch(ahead.month());
        RatesDigest first = db.digest(ahead.month());

        // Before the undo, which ties up the delete worker.
        deleted.holdAtSeal().moveOnTo(holds.registering(deleted.id()));
        holds.awaitStatements(1, "INSERT INTO step VALUES (" + deleted.id() + ", 1, 'REGISTER'%");
        undoing.ask("stop").expect(200);
        undoing.moveOnTo(holds.writing(undoing.month(), undoing.wanted().partner(1)));
        undoing.ask("abandon").expect(200);
        undoing.awaitWorker();
        publishing.moveOnTo(holds.publishing(publishing.month()));
        holds.awaitStatements(1, "INSERT INTO head %");
        planning.holdAtSeal();
        HeldLock unused = holds.month(arriving.month());
        int stored = uploads();
        var cutOff = inBackground(arriving::submit);
        holds.awaitTurns(1, arriving.month());
        stack.kill(COORDINATOR);
        assertThatThrownBy(cutOff::join).hasCauseInstanceOf(UncheckedIOException.class);

        Trial[] all = {planning, deleting, deleted, registering, publishing, undoing};
        assertThat(all)
                .extracting(trial -> trial.column("phase"))
                .containsExactly("VALIDATING", "DELETING", "DELETED", "REGISTERING", "REGISTERING", "UNDOING");
        assertThat(publishing.count("status <> 'DONE'")).isZero();
        Recovery recovery = watch(all);
        holds.close();
        assertThat(all).allSatisfy(Trial::assertUnseen);
        stack.start(COORDINATOR);
        recovery.assertJobsMove("the coordinator's start");

        Stream.of(planning, deleting, deleted, registering, publishing).forEach(Trial::assertAppliedUnaided);
        undoing.assertAbandoned();
        assertThat(uploads())
                .as("uploads, with none left of the one that was cut off")
                .isEqualTo(stored);
        arriving.submit().assertAppliedUnaided();
        assertThat(broker().messages("sharerate.published", publishing.id()))
                .singleElement()
                .asString()
                .contains("\"revision\":2");
        try (queueReader) {
            assertThat(api.awaitCompleted(queued).path("revision").asInt()).isEqualTo(3);
            assertThat(queueReader.seen())
                    .isSubsetOf(first, ahead.wanted().digest(), later.digest())
                    .endsWith(later.digest());
        }
    }

    @Test
    void workersKilledInsideTheirTransactionsLoseOnlyThatAttempt() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        deleting.holdInTransaction();
        registering.holdInTransaction();

        stack.kill(WORKERS);

        holds.close();
        deleting.awaitWaiting("No delete worker is running.");
        registering.awaitWaiting("No register worker is running.");
        Recovery recovery = watch(deleting, registering);
        stack.start(WORKERS);
        recovery.assertJobsMove("the workers' start");
        for (Trial trial : List.of(deleting, registering)) {
            trial.assertAppliedUnaided();
            assertThat(trial.chunk().path("attempts").asInt()).isGreaterThanOrEqualTo(2);
        }
    }

    @Test
    void aWorkerThatIsAskedToStopFinishesItsChunkAndLeavesItsGroup() {
        Trial trial = correction().holdIn(Step.DELETE);
        String worker = trial.holdInTransaction();

        var stopped = inBackground(() -> {
            stack.stop(worker);
            return broker().members(KafkaClient.DELETE);
        });

        await("the worker to begin leaving")
                .until(() -> !api.get("/api/workers").text().contains(worker));
        assertThat(stack.isRunning(worker)).isTrue();
        trial.release();
        assertThat(stopped.join()).as("consumers left to time out").isZero();
        trial.assertAppliedUnaided();
        JsonNode chunk = trial.chunk();
        assertThat(chunk.path("worker").asString()).isEqualTo(worker);
        assertThat(chunk.path("attempts").asInt()).isOne();
    }

    @Test
    void aCoordinatorThatIsAskedToStopGivesBackItsLeaseAndTheAttempt() {
        Trial trial = correction();
        HeldLock planning = holds.planning();
        trial.submit();
        holds.awaitStatements(1, "UPDATE counter %");
        assertThat(trial.column("attempts")).isEqualTo("1");

        stack.stop(COORDINATOR);

        assertThat(trial.column("attempts")).isEqualTo("0");
        assertThat(trial.column("COALESCE(lease_owner, 'nobody')")).isEqualTo("nobody");
        planning.close();
        stack.start(COORDINATOR);
        trial.assertAppliedUnaided();
    }

    @Test
    void jobsOutliveTheDatabaseAndWaitingForItCostsNoAttempt() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        Trial planning = correction();
        deleting.holdInTransaction();
        registering.holdInTransaction();
        planning.holdAtSeal();

        Recovery recovery = watch(planning, deleting, registering);
        stack.kill("mysql");

        api.get("/api/jobs/" + planning.id()).expect(503);
        stack.start("mysql");
        recovery.assertJobsMove("MySQL's start");
        Stream.of(planning, deleting, registering).forEach(Trial::assertAppliedUnaided);
        assertThat(List.of(deleting, registering))
                .allSatisfy(trial ->
                        assertThat(trial.chunk().path("attempts").asInt()).isOne());
    }

    @Test
    void jobsOutliveKafkaAndUploadsAreTakenWhileItIsDown() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        Trial late = correction();
        deleting.holdInTransaction();

        stack.kill("kafka");

        holds.close();
        late.submit();
        Trial[] all = {deleting, registering, late};
        for (Trial trial : all) {
            trial.awaitCause("KAFKA");
            trial.assertUnseen();
        }
        Recovery recovery = watch(all);
        stack.start("kafka");
        recovery.assertJobsMove("Kafka's start");
        Stream.of(all).forEach(Trial::assertAppliedUnaided);
    }

    @Test
    void aCoordinatorStartsAndWorksWithoutRedisAndUsesItOnceItIsThere() {
        stack.kill("redis", COORDINATOR);
        stack.start(COORDINATOR);

        correction().submit().assertAppliedUnaided();

        assertThat(stack.isRunning("redis")).isFalse();
        stack.start("redis");
        await("a job that is planned under a lock").pollInSameThread().until(() -> {
            Trial trial = correction().holdAtSeal();
            boolean locked = !redis.owners(trial.month()).isEmpty();
            trial.release();
            trial.assertAppliedUnaided();
            return locked;
        });
    }

    private int uploads() {
        return db.sql("SELECT COUNT(*) FROM upload").query(Integer.class).single();
    }
}
