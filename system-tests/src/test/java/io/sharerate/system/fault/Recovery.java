package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Times how long jobs take to move again: to finish a chunk, to get a planner, or to change phase or status. */
final class Recovery {
    static final Duration BOUND = Duration.ofSeconds(20);

    private final Database db;
    private final Collection<Long> jobs;

    /** Call it before the fault, or before its end. It fails unless there is a running job to watch. */
    Recovery(Database db, Collection<Long> jobs) {
        this.db = db;
        this.jobs = jobs;
        assertThat(positions()).as("running jobs among %s", jobs).isNotEmpty();
    }

    /** Call it when the part is ready, or has died beside a twin. Each running job has to move within the bound. */
    Duration assertJobsMove(String fault) {
        Instant start = Instant.now();
        Set<String> standing = new HashSet<>(positions());
        await("the jobs to move after " + fault).atMost(BOUND).untilAsserted(() -> {
            standing.retainAll(positions());
            assertThat(standing).isEmpty();
        });
        Duration took = Duration.between(start, Instant.now());
        System.out.printf("%5d ms until every job moved after %s%n", took.toMillis(), fault);
        return took;
    }

    private List<String> positions() {
        return db.sql("""
                        SELECT CONCAT_WS(' ', 'job', id, phase, 'epoch', epoch, 'done',
                                         (SELECT COUNT(*) FROM chunk WHERE job_id = job.id AND chunk.status = 'DONE'))
                        FROM job WHERE id IN (:jobs) AND status = 'RUNNING'""").param("jobs", jobs).query(String.class).list();
    }
}
