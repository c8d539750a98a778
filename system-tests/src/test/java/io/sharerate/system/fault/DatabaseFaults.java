package io.sharerate.system.fault;

import static org.awaitility.Awaitility.await;

import io.sharerate.stack.StackState;
import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.Stack;
import org.springframework.dao.DataAccessException;

/** Ways in which a running database refuses the services. */
public final class DatabaseFaults {
    public static final String REFUSAL = "This table is under audit";

    /** A fault that lasts until it is closed. */
    public interface Lasting extends AutoCloseable {
        @Override
        void close();
    }

    private final Database root;

    public DatabaseFaults(Stack stack) {
        this.root = stack.admin();
    }

    /** Has a trigger refuse the new rows that meet a condition. */
    public Lasting refuse(String table, String condition) {
        run("""
                CREATE TRIGGER refuse_%1$s BEFORE INSERT ON %1$s FOR EACH ROW
                IF %2$s THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = '%3$s'; END IF""".formatted(table, condition, REFUSAL));
        return () -> run("DROP TRIGGER refuse_" + table);
    }

    Lasting readOnly() {
        run("SET GLOBAL read_only = ON");
        return () -> run("SET GLOBAL read_only = OFF");
    }

    /** As on Aurora: the services' open connections are read-only for good, and new ones are writable. */
    void switchOver() {
        run("SET GLOBAL TRANSACTION READ ONLY");
        try {
            long newest = root.sql("SELECT CONNECTION_ID()").query(Long.class).single();
            root.sql("SELECT id FROM information_schema.processlist WHERE user = ?")
                    .param(StackState.DATABASE_USER)
                    .query(Long.class)
                    .list()
                    .forEach(this::kill);
            // Two for each service's pool, which keeps that many idle.
            await("the pools to connect again")
                    .until(() ->
                            root.sql("SELECT COUNT(*) FROM information_schema.processlist WHERE user = ? AND id > ?")
                                            .params(StackState.DATABASE_USER, newest)
                                            .query(Integer.class)
                                            .single()
                                    >= 6);
        } finally {
            run("SET GLOBAL TRANSACTION READ WRITE");
        }
    }

    private void kill(long connection) {
        try {
            run("KILL " + connection);
        } catch (DataAccessException closedMeanwhile) {
            // It is gone either way.
        }
    }

    private void run(String sql) {
        root.sql(sql).update();
    }
}
