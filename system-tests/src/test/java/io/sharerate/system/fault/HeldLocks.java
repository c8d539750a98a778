package io.sharerate.system.fault;

import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Database;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;

/** The points at which a test can hold a job from outside. Closing lets go of all of them. */
final class HeldLocks implements AutoCloseable {
    private final Database root;
    private final List<HeldLock> taken = new ArrayList<>();

    HeldLocks(Database root) {
        this.root = root;
    }

    /** Keeps every change to a month at its first lock. */
    HeldLock month(YearMonth month) {
        return take("SELECT closed FROM month WHERE month = ? FOR UPDATE", month.toString());
    }

    /** Waits until so many transactions wait for the month's lock. */
    void awaitTurns(int count, YearMonth month) {
        awaitStatements(count, "SELECT % FROM month WHERE month = '" + month + "' FOR UPDATE");
    }

    /** Keeps planners at their read of the stored splits, where they are in no transaction. Readers wait too. */
    HeldLock reading() {
        return take("LOCK TABLES split WRITE");
    }

    /** Keeps planners at their first new line, before they have written anything. */
    HeldLock planning() {
        return take("SELECT value FROM counter WHERE name = 'lines_id' FOR UPDATE");
    }

    /** Keeps the jobs submitted from now on inside the transaction that seals a plan, with their chunks written. */
    HeldLock sealing() {
        long last = root.sql("SELECT COALESCE(MAX(id), 0) FROM job")
                .query(Long.class)
                .single();
        return take("SELECT job_id FROM job_catalog FORCE INDEX (PRIMARY) WHERE job_id > ? FOR UPDATE", last);
    }

    /** Keeps a waiting chunk from being sent. The coordinator passes over it, so no thread is held up. */
    HeldLock sending(long job, int chunk) {
        return take("SELECT n FROM chunk WHERE job_id = ? AND n = ? FOR UPDATE", job, chunk);
    }

    /** Keeps a worker inside its transaction, at the statement that writes this partner's splits. */
    HeldLock writing(YearMonth month, String partner) {
        return take(
                "SELECT lines_id FROM split FORCE INDEX (PRIMARY) WHERE month = ? AND partner = ? FOR UPDATE",
                month.toString(),
                partner);
    }

    /** Keeps a job's first execution between its delete step and its register step. */
    HeldLock registering(long job) {
        return take(
                "INSERT INTO step (job_id, execution, name, status, started_at, context) VALUES (?, 1, 'REGISTER', '', NOW(), '')",
                job);
    }

    /** Keeps a job inside the transaction that publishes it. */
    HeldLock publishing(YearMonth month) {
        return take("SELECT revision FROM head WHERE month = ? FOR UPDATE", month.toString());
    }

    /** Waits until the server is at so many statements that are {@code LIKE} the pattern. */
    void awaitStatements(int count, String pattern) {
        await(count + " of " + pattern).until(() -> statements(pattern).size() >= count);
    }

    /** The server's connections that are at such a statement. */
    List<Long> statements(String pattern) {
        return root.sql("SELECT id FROM information_schema.processlist WHERE id <> CONNECTION_ID() AND info LIKE ?")
                .param(pattern)
                .query(Long.class)
                .list();
    }

    /** Waits until a stop or an abandon waits for a worker that is at one of the job's chunks. */
    void awaitRecall(long job) {
        awaitStatements(1, "UPDATE chunk SET status = 'WAITING' WHERE job_id = " + job + " %");
    }

    @Override
    public void close() {
        taken.forEach(HeldLock::close);
        taken.clear();
    }

    private HeldLock take(String sql, Object... values) {
        HeldLock hold = new HeldLock(root, sql, values);
        taken.add(hold);
        return hold;
    }
}
