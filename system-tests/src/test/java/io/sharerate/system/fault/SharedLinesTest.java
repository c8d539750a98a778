package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.model.Step;
import io.sharerate.model.payload.Compression;
import io.sharerate.model.payload.RowWriter;
import io.sharerate.system.harness.Rates;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tracks share lines that only one chunk loads, and that only the purge of their last user may remove. */
class SharedLinesTest extends FaultTest {
    /** Each album fills more than a chunk. */
    private final Rates albums = Rates.of(month, 4_000).smallPartners(0).repeat(40);

    private final YearMonth next = month.plusMonths(1);

    @AfterEach
    void keepEverythingAgain() {
        api.patch("/api/settings", "revisionDays=-1", "chunksInFlight=256").expect(200);
    }

    @Test
    void aJobIsAbandonedOrFinishedWhileItsSplitsPointAtLinesThatAreYetToBeLoaded() {
        long linesBefore = allLines();
        Trial trial = trial(month, albums).holdIn(Step.REGISTER);
        assertThat(count("split WHERE month = '" + month + "' AND lines_id NOT IN (SELECT lines_id FROM line)"))
                .isPositive();
        trial.ask("stop").expect(200);
        trial.release();
        trial.ask("abandon").expect(200);
        trial.assertAbandoned();

        trial.holdIn(Step.REGISTER).release();

        trial.assertAppliedUnaided();
        assertThat(allLines() - linesBefore).isEqualTo(albums.distinctLines());
    }

    @Test
    void linesGoWithTheirLastUserInAnyMonthEvenIfPurgesOverlap() {
        long linesBefore = allLines();
        Rates half = albums.changed(0.5, 1);
        Rates last = albums.changed(1, 2);
        publish(month, albums);
        publish(month, half);
        publish(next, half);
        publish(month, last);

        api.awaitCompleted(purge(month));

        assertThat(db.digest(next)).isEqualTo(half.digest());
        assertThat(allLines() - linesBefore).isEqualTo(half.distinctLines() + last.distinctLines());

        YearMonth third = next.plusMonths(1);
        publish(third, half);
        publish(next, last);
        publish(third, last);
        stack.freeze("delete-worker-1");
        List<Long> purges = List.of(planned(purge(next)), planned(purge(third)));
        stack.resume("delete-worker-1");
        purges.forEach(api::awaitCompleted);

        assertThat(List.of(db.digest(month), db.digest(next), db.digest(third))).containsOnly(last.digest());
        assertThat(allLines() - linesBefore).isEqualTo(3 * last.distinctLines());
    }

    @Test
    void theNextPurgeFinishesAnAbandonedOne() {
        long linesBefore = allLines();
        Rates rewritten = albums.changed(1, 1);
        publish(month, albums);
        publish(month, rewritten);
        stack.freeze("delete-worker-1");
        api.patch("/api/settings", "chunksInFlight=1").expect(200);
        long purge = planned(purge(month));
        HeldLock second = holds.sending(purge, 2);
        api.patch("/api/settings", "chunksInFlight=256").expect(200);
        stack.resume("delete-worker-1");
        await().until(() -> count("chunk WHERE status <> 'DONE' AND job_id = " + purge) == 1);
        api.post("/api/jobs/" + purge + "/stop").expect(200);
        second.close();
        api.post("/api/jobs/" + purge + "/abandon").expect(200);
        api.awaitStatus(purge, JobStatus.ABANDONED);

        api.awaitCompleted(purge(month));

        assertThat(db.digest(month)).isEqualTo(rewritten.digest());
        assertThat(allLines() - linesBefore).isEqualTo(rewritten.distinctLines());
    }

    @Test
    void aPurgeThatTheFirstReleasePlannedKeepsSharedLinesAndItsWorkerCannotStartOne() {
        long linesBefore = allLines();
        Rates one = albums.only(row -> row.partner().equals(albums.partner(0)));
        Rates most = one.changed(0.95, 1);
        publish(month, one);
        publish(month, most);
        stack.freeze("delete-worker-1");
        long purge = planned(purge(month));
        RowWriter rows = new RowWriter();
        db.sql("SELECT partner, track_id, right_type, lines_id, added_in FROM split WHERE month = ? AND removed_in = 2")
                .param(month.toString())
                .query(row -> {
                    for (int column = 1; column <= 5; column++) {
                        rows.text(row.getString(column));
                    }
                    rows.endRow();
                });
        assertThat(db.sql("UPDATE chunk_payload SET splits = ?, new_lines = ? WHERE job_id = ?")
                        .params(Compression.pack(rows.take()), Compression.pack(new byte[0]), purge)
                        .update())
                .isOne();
        stack.resume("delete-worker-1");

        api.awaitCompleted(purge);

        assertThat(db.digest(month)).isEqualTo(most.digest());
        assertThat(allLines() - linesBefore).isEqualTo(most.distinctLines());
        // The first statement of that release's purge.
        assertThatThrownBy(() -> db.sql("UPDATE counter SET value = value + 1 WHERE name = 'purged_splits'")
                        .update())
                .rootCause()
                .hasMessageContaining("out of range");
    }

    private void publish(YearMonth in, Rates rates) {
        api.publish(in, rates.write(folder.resolve("rates.csv")), "rerun=true", "chunkRows=300");
    }

    private long purge(YearMonth of) {
        api.patch("/api/settings", "revisionDays=0").expect(200);
        return api.post("/api/purge", "month=" + of)
                .expect(202)
                .json()
                .required("items")
                .required(0)
                .path("id")
                .asLong();
    }

    private long planned(long job) {
        api.awaitJob(job, "be planned", found -> found.path("phase").asString().equals("DELETING"));
        return job;
    }

    private long allLines() {
        return count("line");
    }

    private long count(String rows) {
        return db.sql("SELECT COUNT(*) FROM " + rows).query(Long.class).single();
    }
}
