package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import java.time.Duration;
import java.time.YearMonth;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * Rounds of jobs in six months, each hit by a fault at some point of its way. The seed decides the files, the
 * faults and those points, though not how the processes interleave. {@code -Dfaults.seed}, {@code -Dfaults.jobs} and
 * {@code -Dfaults.round} set up a longer run, in which readers also call the heavy reports.
 */
class RandomFaultsTest extends FaultTest {
    private static final long SEED = Long.getLong("faults.seed", 1);
    private static final int JOBS = Integer.getInteger("faults.jobs", 54);
    private static final boolean LONG_RUN = System.getProperty("faults.jobs") != null;
    private static final int MONTHS = 6;
    private static final int JOBS_PER_ROUND = Integer.getInteger("faults.round", 18);
    /** Well short of what a round has. */
    private static final int MOST_CHUNKS_BEFORE_THE_FAULT = 150;

    private final Random random = new Random(SEED);
    private final List<YearMonth> months =
            IntStream.range(0, MONTHS).mapToObj(month::plusMonths).toList();
    private final Map<String, Integer> figures = new TreeMap<>();
    private int submitted;

    @Override
    protected List<String> extraServices() {
        return TWINS;
    }

    @Test
    void everyRevisionIsExactlyOneFileWhateverBreaks() {
        System.out.println("Dealing faults with -Dfaults.seed=" + SEED);
        try (Faults faults = new Faults(stack, broker(), random);
                Ledger ledger = new Ledger(db, months);
                Readers unused = !LONG_RUN ? null : new Readers(List.of(api, stack.api(COORDINATOR_2)), months, SEED)) {
            while (submitted < JOBS) {
                stack.heal(TWINS);
                Map<Long, Rates> round = new LinkedHashMap<>();
                HeldLock lastJob = start(round);
                Faults.Outcome outcome = faults.injectNext(round.keySet(), lastJob);
                round.forEach((id, file) -> {
                    boolean abandoned = outcome.abandoned().contains(id);
                    JsonNode job = abandoned ? api.awaitStatus(id, JobStatus.ABANDONED) : api.awaitCompleted(id);
                    if (!abandoned) {
                        ledger.record(job, file);
                    }
                    figures.merge("jobs " + Api.status(job), 1, Integer::sum);
                });
                ledger.assertNewRevisionsAreTheirFiles();
                figures.merge("faults", 1, Integer::sum);
                figures.merge("jobs unfinished at their fault", outcome.unfinished(), Integer::sum);
                figures.merge(
                        "longest wait for a move, in ms",
                        (int) outcome.recovery().toMillis(),
                        Math::max);
            }
            ledger.assertEveryRevisionIsOneFile();
        } finally {
            System.out.println("Seed " + SEED + ", " + submitted + " jobs: " + figures);
        }
        assertThat(figures.get("jobs unfinished at their fault")).isPositive();
    }

    /** Queues the jobs, lets them all go, and returns when they have come as far as the seed says, with a hold on the last. */
    private HeldLock start(Map<Long, Rates> round) {
        HeldLock lastJob;
        try (HeldLock unused = holds.planning()) {
            for (int n = 0; n < JOBS_PER_ROUND; n++) {
                // Another seed means other tracks, so that splits are added and removed as well as changed.
                Rates file = rates(month)
                        .seed(1 + random.nextInt(2))
                        .changed(0.2 + 0.8 * random.nextDouble(), 1 + submitted++ % 99);
                long id = stack.api(random.nextBoolean() ? COORDINATOR : COORDINATOR_2)
                        .submit(
                                months.get(n % MONTHS),
                                file.write(folder.resolve("rates.csv")),
                                "scope=month",
                                "rerun=true",
                                "chunkRows=" + (20 + random.nextInt(40)));
                round.put(id, file);
            }
            lastJob = holds.registering(Collections.max(round.keySet()));
        }
        int point = random.nextInt(MOST_CHUNKS_BEFORE_THE_FAULT);
        await().pollInterval(Duration.ofMillis(10))
                .until(() -> db.sql("SELECT COUNT(*) FROM chunk WHERE job_id IN (:jobs) AND status = 'DONE'")
                                .param("jobs", round.keySet())
                                .query(Integer.class)
                                .single()
                        >= point);
        return lastJob;
    }
}
