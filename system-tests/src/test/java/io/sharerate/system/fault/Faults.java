package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Deals faults from a shuffled deck, so that a long run meets each about as often. It needs two of each service. */
final class Faults {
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
        ABANDON
    }

    /**
     * What came of a fault.
     *
     * @param unfinished how many jobs had not ended when it struck
     * @param recovery how long the running jobs took to move again
     */
    record Outcome(int unfinished, Set<Long> abandoned, Duration recovery) {}

    private final Stack stack;
    private final Broker broker;
    private final Random random;
    private final List<Fault> deck = new ArrayList<>();

    Faults(Stack stack, Broker broker, Random random) {
        this.stack = stack;
        this.broker = broker;
        this.random = random;
    }

    /** Returns when the jobs have ended. A service stays away until then; a server comes back. */
    Outcome injectNext(Set<Long> jobs) {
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
        }
        Duration recovery =
                Recovery.assertJobsMove(stack.db(), fault + " with " + unfinished + " jobs unfinished", jobs);
        await("the jobs to end").until(() -> unfinished(jobs).isEmpty());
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
        await().during(Duration.ofSeconds(12)).until(() -> stack.isRunning(FaultTest.COORDINATOR));
        stack.resume("mysql");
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
        return stack.db()
                .sql("SELECT id FROM job WHERE id IN (:jobs) AND status IN ('QUEUED', 'RUNNING') ORDER BY id")
                .param("jobs", jobs)
                .query(Long.class)
                .list();
    }
}
