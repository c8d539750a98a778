package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import java.time.Duration;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Deals faults from a shuffled deck, so that a long run meets each about as often. It needs two of each service. */
final class Faults implements AutoCloseable {
    /** Longer than a job takes to notice, and than a chunk takes to be overdue. */
    private static final Duration LASTING = Duration.ofSeconds(6);

    private static final String MOVING = "status IN ('QUEUED', 'RUNNING')";
    private static final String REFUSED = "status = 'FAILED' AND INSTR(failure, '" + DatabaseFaults.REFUSAL + "') > 0";

    private enum Fault {
        KILL_COORDINATOR,
        KILL_WORKERS,
        KILL_KAFKA,
        KILL_MYSQL,
        KILL_REDIS,
        FREEZE_COORDINATOR,
        FREEZE_WORKERS,
        FREEZE_MYSQL,
        FLUSH_REDIS,
        REPEAT_MESSAGES,
        DELETE_TOPICS,
        STOP_AND_RESTART,
        ABANDON,
        REFUSE_TOPIC,
        REFUSE_PUBLISHING,
        SWITCH_OVER,
        LOCK_HEAD,
        PURGE
    }

    /**
     * What came of a fault.
     *
     * @param unfinished how many jobs had not ended when it struck
     * @param recovery how long the running jobs took to move again
     */
    record Outcome(int unfinished, Set<Long> abandoned, Duration recovery) {}

    private final Stack stack;
    private final KafkaClient broker;
    private final DatabaseFaults database;
    private final DatabaseFaults.Lasting trigger;
    private final Random random;
    private final List<Fault> deck = new ArrayList<>();

    Faults(Stack stack, KafkaClient broker, Random random) {
        this.stack = stack;
        this.broker = broker;
        this.random = random;
        database = new DatabaseFaults(stack);
        // Made while all is quiet, and switched by a row: creating it beside running jobs could wait for their locks.
        trigger = database.refuse("revision", "EXISTS (SELECT 1 FROM counter WHERE name = 'refuse')");
    }

    @Override
    public void close() {
        trigger.close();
    }

    /** Returns when the jobs have ended. A service stays away until then; a server comes back.
     *
     * @param lastJob keeps the round from ending before its fault
     */
    Outcome injectNext(Set<Long> jobs, HeldLock lastJob) {
        if (deck.isEmpty()) {
            deck.addAll(List.of(Fault.values()));
            Collections.shuffle(deck, random);
        }
        Fault fault = deck.remove(0);
        // Drawn whatever the fault, and apart from what the timing decides, so that a seed always deals the same.
        Random own = new Random(random.nextLong());
        String coordinator = own.nextBoolean() ? FaultTest.COORDINATOR : FaultTest.COORDINATOR_2;
        String[] workers = {"delete-worker-" + own.nextInt(1, 3), "register-worker-" + own.nextInt(1, 3)};
        Set<Long> abandoned = new HashSet<>();
        int unfinished = unfinished(jobs).size();
        Recovery watch = new Recovery(stack.db(), jobs);
        lastJob.close();

        switch (fault) {
            case KILL_COORDINATOR -> stack.kill(coordinator);
            case KILL_WORKERS -> stack.kill(workers);
            case KILL_KAFKA -> killAndStart("kafka");
            case KILL_MYSQL -> killAndStart("mysql");
            case KILL_REDIS -> stack.kill("redis");
            case FREEZE_COORDINATOR -> stack.freeze(coordinator);
            case FREEZE_WORKERS -> stack.freeze(workers);
            case FREEZE_MYSQL -> freezeDatabase();
            case FLUSH_REDIS -> new Redis(stack).flush();
            case REPEAT_MESSAGES -> broker.repeat(jobs, own);
            case DELETE_TOPICS -> broker.deleteAllTopics();
            case STOP_AND_RESTART ->
                ask("stop", unfinished(jobs))
                        .forEach(job -> assertThat(ask("restart", List.of(job))).hasSize(1));
            case ABANDON ->
                abandoned.addAll(
                        ask("abandon", unfinished(jobs).stream().limit(4).toList()));
            case REFUSE_TOPIC ->
                refuseTopic(List.of(KafkaClient.DELETE, KafkaClient.REGISTER, KafkaClient.PUBLISHED)
                        .get(own.nextInt(3)));
            case REFUSE_PUBLISHING -> refusePublishing(jobs);
            case SWITCH_OVER -> database.switchOver();
            case LOCK_HEAD -> lockHead(months(jobs).get(0));
            case PURGE -> purge(months(jobs));
        }
        Duration recovery = watch.assertJobsMove(fault + " with " + unfinished + " jobs unfinished");
        await("the jobs to end").until(() -> {
            ask("restart", select(jobs, REFUSED));
            return select(jobs, MOVING + " OR " + REFUSED).isEmpty();
        });
        // A service that was frozen may still do harm, and the first coordinator is the one that tests ask.
        stack.resume(coordinator, workers[0], workers[1]);
        stack.start(FaultTest.COORDINATOR);
        return new Outcome(unfinished, abandoned, recovery);
    }

    private void killAndStart(String server) {
        stack.kill(server);
        stack.start(server);
    }

    /** For longer than a lease lasts, and than the server waits for a silent client. */
    private void freezeDatabase() {
        stack.freeze("mysql");
        assertLiveThroughout(Duration.ofSeconds(12));
        stack.resume("mysql");
    }

    private void refuseTopic(String topic) {
        try {
            broker.block(topic, true);
            assertLiveThroughout(LASTING);
        } finally {
            broker.block(topic, false);
        }
    }

    /** Until a job has failed of it. */
    private void refusePublishing(Set<Long> jobs) {
        stack.db().sql("INSERT INTO counter VALUES ('refuse', 0)").update();
        try {
            await("a job to fail")
                    .until(() ->
                            !select(jobs, REFUSED).isEmpty() || unfinished(jobs).isEmpty());
        } finally {
            stack.db().sql("DELETE FROM counter WHERE name = 'refuse'").update();
        }
    }

    private void lockHead(YearMonth month) {
        try (HeldLocks holds = new HeldLocks(stack.admin())) {
            holds.publishing(month);
            assertLiveThroughout(LASTING);
        }
    }

    /** Beside the jobs of the same months. The revisions stay, since the test reads them. */
    private void purge(List<YearMonth> months) {
        Api api = stack.api();
        api.patch("/api/settings", "payloadHours=0").expect(200);
        try {
            months.stream()
                    .flatMap(month -> api.post("/api/purge", "month=" + month)
                            .expect(202)
                            .json()
                            .path("items")
                            .valueStream())
                    .toList()
                    .forEach(purge -> api.awaitCompleted(purge.path("id").asLong()));
        } finally {
            api.patch("/api/settings", "payloadHours=24").expect(200);
        }
    }

    /** A fault of a server must not fail the liveness probe, or an orchestrator would restart the coordinator. */
    private void assertLiveThroughout(Duration fault) {
        Api probe = stack.api().withToken(null);
        await("the coordinator to stay live").during(fault).until(() -> {
            probe.get("/actuator/health/liveness").expect(200);
            return stack.isRunning(FaultTest.COORDINATOR);
        });
    }

    private List<YearMonth> months(Set<Long> jobs) {
        return stack.db()
                .sql("SELECT DISTINCT month FROM job WHERE id IN (:jobs) ORDER BY month")
                .param("jobs", jobs)
                .query((row, n) -> YearMonth.parse(row.getString(1)))
                .list();
    }

    /** Returns the jobs that took the action. One that has just completed refuses it. */
    private List<Long> ask(String action, List<Long> jobs) {
        List<Long> took = new ArrayList<>();
        for (long job : jobs) {
            Response answer = stack.api().post("/api/jobs/" + job + "/" + action);
            assertThat(answer.status()).as("%s", answer).isIn(200, 409);
            if (answer.status() == 200) {
                took.add(job);
            }
        }
        return took;
    }

    private List<Long> unfinished(Set<Long> jobs) {
        return select(jobs, MOVING);
    }

    private List<Long> select(Set<Long> jobs, String condition) {
        return stack.db()
                .sql("SELECT id FROM job WHERE id IN (:jobs) AND (" + condition + ") ORDER BY id")
                .param("jobs", jobs)
                .query(Long.class)
                .list();
    }
}
