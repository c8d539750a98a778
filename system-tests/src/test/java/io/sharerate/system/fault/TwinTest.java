package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.Step;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import java.nio.file.Path;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

/** There are two of each service, and one dies or freezes. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TwinTest extends FaultTest {
    @Override
    protected List<String> extraServices() {
        return TWINS;
    }

    @BeforeEach
    void awaitAllWorkers() {
        broker().awaitMembers(KafkaClient.DELETE, 2 * THREADS);
        broker().awaitMembers(KafkaClient.REGISTER, 2 * THREADS);
    }

    @Test
    void aFrozenWorkerChangesNothingAfterAnotherFinishedItsChunk() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        String[] frozen = {
            holdEveryThread(deleting, KafkaClient.DELETE), holdEveryThread(registering, KafkaClient.REGISTER)
        };

        Recovery recovery = watch(deleting, registering);
        stack.freeze(frozen);

        holds.close();
        recovery.assertJobsMove("workers froze beside their twins");
        List<Trial> both = List.of(deleting, registering);
        both.forEach(Trial::assertAppliedUnaided);
        assertThat(both)
                .extracting(trial -> trial.chunk().path("worker").asString())
                .doesNotContain(frozen);
        var chunks = both.stream().map(Trial::chunks).toList();
        var storage = both.stream().map(trial -> Storage.of(db, trial.month())).toList();
        thaw(frozen);
        assertThat(both).map(Trial::chunks).isEqualTo(chunks);
        assertThat(both).map(trial -> Storage.of(db, trial.month())).isEqualTo(storage);
        both.forEach(Trial::assertApplied);
    }

    @Test
    void aFrozenWorkerChangesNothingAfterItsJobWasAbandoned() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        String[] frozen = {
            holdEveryThread(deleting, KafkaClient.DELETE), holdEveryThread(registering, KafkaClient.REGISTER)
        };
        List<Trial> both = List.of(deleting, registering);

        stack.freeze(frozen);

        var answers = both.stream()
                .map(trial -> inBackground(() -> trial.ask("abandon")))
                .toList();
        both.forEach(trial -> holds.awaitRecall(trial.id()));
        holds.close();
        answers.forEach(answer -> answer.join().expect(200));
        both.forEach(Trial::assertAbandoned);
        thaw(frozen);
        both.forEach(Trial::assertAbandoned);
        assertThat(both)
                .extracting(trial -> trial.chunk().path("status").asString())
                .containsOnly("CANCELLED");
    }

    @Test
    void aFrozenPlannerCanNeitherWriteNorReleaseTheLockAfterATakeover() {
        Rates rates = published(month);
        // Only removals: this plan needs no new lines, so it runs on while the next one is held at them.
        Rates fewer = rates.only(row -> row.trackId().hashCode() % 3 != 0);
        Trial overtaken = trial(month, fewer);
        HeldLock reading = holds.reading();
        overtaken.submit("scope=month");
        holds.awaitStatements(1, "%/* sharerate plan */%");
        String frozen = overtaken.planner();
        Api twin = stack.api(frozen.equals(COORDINATOR) ? COORDINATOR_2 : COORDINATOR);
        Set<String> firstOwner = redis.owners(month);

        Recovery recovery = watch(overtaken);
        stack.freeze(frozen);

        reading.close();
        recovery.assertJobsMove("a coordinator froze beside its twin");
        JsonNode completed = twin.awaitCompleted(overtaken.id());
        HeldLock planning = holds.planning();
        Rates next = rates.changed(0.5, 1);
        Path file = next.write(folder.resolve("next.csv"));
        long nextJob = twin.submit(month, file);
        holds.awaitStatements(1, "UPDATE counter %");
        Set<String> secondOwner = redis.owners(month);
        assertThat(firstOwner).hasSize(1);
        assertThat(secondOwner).hasSize(1).isNotEqualTo(firstOwner);

        stack.resume(frozen);

        await("the old planner to end").until(() -> stack.log(frozen).contains("The lock sharerate:plan:" + month));
        assertThat(redis.owners(month)).isEqualTo(secondOwner);
        assertThat(overtaken.job()).isEqualTo(completed);
        overtaken.assertAppliedUnaided();
        planning.close();
        api.awaitCompleted(nextJob);
        assertThat(db.digest(month)).isEqualTo(next.digest());
    }

    @Test
    void theLockIsRenewedAndFlushingRedisGivesAJobNoSecondPlanner() {
        Trial trial = correction();
        HeldLock planning = holds.planning();
        trial.submit();
        holds.awaitStatements(1, "UPDATE counter %");
        String epoch = trial.column("epoch");
        AtomicLong left = new AtomicLong(Long.MAX_VALUE);
        await("the lock's expiry to be put off").until(() -> {
            long now = redis.millisLeft(trial.month());
            return now > left.getAndSet(now);
        });

        redis.flush();

        await().during(Duration.ofSeconds(2)).until(() -> trial.column("epoch").equals(epoch));
        planning.close();
        trial.assertAppliedUnaided();
    }

    @Test
    void twentyUploadsAtOnceThroughTwoCoordinatorsApplyOneByOneInEachMonth() {
        List<YearMonth> months = List.of(month, month.plusMonths(1), month.plusMonths(2));
        List<Rates> editions = IntStream.rangeClosed(1, 20)
                .mapToObj(n -> rates(month).changed(0.3, n))
                .toList();
        List<Path> files = IntStream.range(0, 20)
                .mapToObj(n -> editions.get(n).write(folder.resolve(n + ".csv")))
                .toList();
        List<Api> doors = List.of(api, stack.api(COORDINATOR_2));
        try (Ledger ledger = new Ledger(db, months)) {
            List<Long> jobs =
                    atOnce(20, n -> doors.get(n % 2).submit(months.get(n % 3), files.get(n), "chunkRows=200"));

            assertThat(jobs).doesNotHaveDuplicates();
            for (int n = 0; n < 20; n++) {
                ledger.record(api.awaitCompleted(jobs.get(n)), editions.get(n));
            }
            ledger.assertEveryRevisionIsOneFile();
        }
    }

    @Test
    void identicalUploadsAtTheSameInstantThroughTwoCoordinatorsMakeOneJob() {
        Trial trial = correction();
        List<Api> doors = List.of(api, stack.api(COORDINATOR_2));
        HeldLock planning = holds.planning();
        // Every upload has looked for an earlier job, and found none, by the time that it waits for the month.
        HeldLock turn = holds.month(trial.month());

        var jobs = inBackground(() -> atOnce(4, n -> doors.get(n % 2).submit(trial.month(), trial.file())));
        holds.awaitTurns(4, trial.month());
        turn.close();

        assertThat(jobs.join()).containsOnly(trial.submit().id());
        planning.close();
        trial.assertAppliedUnaided();
        assertThat(api.get("/api/jobs", "month=" + trial.month())
                        .json()
                        .path("total")
                        .asInt())
                .isEqualTo(2);
    }

    /** It comes last, so that what it kills need not be started again for this class. */
    @Test
    @Order(Integer.MAX_VALUE)
    void twinsTakeOverFromKilledWorkersAndAKilledCoordinator() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);
        Trial planning = correction();
        String[] killed = {
            deleting.holdInTransaction(),
            registering.holdInTransaction(),
            planning.holdAtSeal().planner()
        };

        Recovery recovery = watch(planning, deleting, registering);
        stack.kill(killed);

        holds.close();
        recovery.assertJobsMove("services died beside their twins");
        for (Trial trial : List.of(planning, deleting, registering)) {
            await().until(() -> trial.column("status").equals("COMPLETED"));
        }
        stack.start(COORDINATOR);
        Stream.of(planning, deleting, registering).forEach(Trial::assertAppliedUnaided);
        assertThat(List.of(deleting, registering))
                .extracting(trial -> trial.chunk().path("worker").asString())
                .doesNotContain(killed);
    }

    /**
     * Holds one thread inside the chunk's transaction, and returns its worker. All other threads get a copy of the
     * command, see that the chunk is wanted, and wait for its row: only the fence will tell them otherwise.
     */
    private String holdEveryThread(Trial trial, String topic) {
        String worker = trial.holdInTransaction();
        broker().sendToEveryPartition(topic, KafkaClient.json(trial.command()));
        holds.awaitStatements(2 * THREADS - 1, "UPDATE chunk SET attempts %job_id = " + trial.id() + " %");
        return worker;
    }

    /** A thread joins its group again only once it is through with what it was doing. */
    private void thaw(String... workers) {
        broker().awaitMembers(KafkaClient.DELETE, THREADS);
        broker().awaitMembers(KafkaClient.REGISTER, THREADS);
        stack.resume(workers);
        awaitAllWorkers();
    }
}
