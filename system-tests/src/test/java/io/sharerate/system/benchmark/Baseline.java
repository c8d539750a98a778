package io.sharerate.system.benchmark;

import io.sharerate.stack.StackState;
import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Stack;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.function.Consumer;

/**
 * A loader that replaces a month in place, in one flat table, from a pool of threads. It is spared what the product must
 * do: the upload, the checks across rows, the history and the atomic publish.
 */
abstract class Baseline implements AutoCloseable {
    static final String COLUMNS = "(partner, track_id, title, right_type, holder, share, start_date, end_date)";
    static final LocalDate OPEN = LocalDate.of(9999, 12, 31);
    private static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);
    private static final int THREADS = 4;
    private static final int BATCH_ROWS = 5_000;

    interface Task {
        void run(Connection connection) throws SQLException;
    }

    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    private final Semaphore room = new Semaphore(2 * THREADS);
    private final Deque<Connection> idle = new ConcurrentLinkedDeque<>();
    private final List<Future<?>> running = new ArrayList<>();
    private final LongAccumulator longestNanos = new LongAccumulator(Math::max, 0);
    final Database db;

    Baseline(Stack stack) {
        db = stack.db();
        Properties settings = new Properties();
        settings.putAll(Map.of(
                "user", StackState.DATABASE_USER, "password", stack.state().databasePassword()));
        settings.putAll(Map.of("rewriteBatchedStatements", "true", "allowLoadLocalInfile", "true"));
        // The browser tests put OpenTelemetry on the class path, and the driver would trace every statement.
        settings.put("openTelemetry", "DISABLED");
        try {
            for (int i = 0; i < THREADS; i++) {
                Connection connection =
                        DriverManager.getConnection(stack.state().databaseUrl(), settings);
                connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
                idle.add(connection);
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    abstract String name();

    abstract void delete(YearMonth month);

    /** Gives each row of the workbook as its cells' stored values. */
    abstract void read(Path file, Consumer<String[]> rows) throws Exception;

    abstract void store(Connection connection, List<String[]> rows) throws SQLException;

    void empty() {
        db.sql("DROP TABLE IF EXISTS flat_rate").update();
        db.sql("""
                CREATE TABLE flat_rate (
                    id BIGINT AUTO_INCREMENT PRIMARY KEY,
                    partner VARCHAR(40) NOT NULL, track_id VARCHAR(64) NOT NULL, title VARCHAR(300),
                    right_type VARCHAR(16) NOT NULL, holder VARCHAR(100) NOT NULL, share DECIMAL(9, 6) NOT NULL,
                    start_date DATE NOT NULL, end_date DATE NOT NULL,
                    KEY by_period (partner, start_date, end_date)
                ) CHARSET utf8mb4 COLLATE utf8mb4_bin""").update();
    }

    void replace(YearMonth month, Path file) throws Exception {
        delete(month);
        awaitTasks();
        List<String[]> batch = new ArrayList<>();
        Runnable handOver = () -> {
            List<String[]> rows = List.copyOf(batch);
            batch.clear();
            submit(connection -> timed(() -> store(connection, rows)));
        };
        read(file, row -> {
            if (!row[0].equals("partner") && batch.add(row) && batch.size() == BATCH_ROWS) {
                handOver.run();
            }
        });
        if (!batch.isEmpty()) {
            handOver.run();
        }
        awaitTasks();
    }

    RatesDigest digest() {
        return db.sql(RatesDigest.SQL
                        .replace("end_date", "NULLIF(end_date, '" + OPEN + "')")
                        .replace("share_rate WHERE month = ?", "flat_rate"))
                .query((row, n) -> new RatesDigest(row.getLong(1), row.getLong(2)))
                .single();
    }

    /** Since the last call. Each statement is a transaction. */
    double longestTransactionMillis() {
        return longestNanos.getThenReset() / 1e6;
    }

    @Override
    public void close() throws SQLException {
        pool.shutdown();
        for (Connection connection : idle) {
            connection.close();
        }
    }

    void submit(Task task) {
        room.acquireUninterruptibly();
        running.add(pool.submit(() -> {
            Connection connection = idle.pop();
            try {
                task.run(connection);
                return true;
            } finally {
                idle.push(connection);
                room.release();
            }
        }));
    }

    /** Deletes the month's rows that meet a condition, and returns how many. */
    int deleteWhere(Connection connection, YearMonth month, String condition) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            timed(() -> statement.execute("DELETE FROM flat_rate WHERE start_date <= '%s' AND end_date >= '%s' AND %s"
                    .formatted(month.atEndOfMonth(), month.atDay(1), condition)));
            return statement.getUpdateCount();
        }
    }

    /** The values for {@link #COLUMNS}, checked as far as one row can be. */
    static List<Object> values(String[] cells) {
        BigDecimal share = new BigDecimal(cells[5]).setScale(6, RoundingMode.HALF_EVEN);
        LocalDate start = SERIAL_ZERO.plusDays(Integer.parseInt(cells[6]));
        LocalDate end = cells[7] == null ? OPEN : SERIAL_ZERO.plusDays(Integer.parseInt(cells[7]));
        if (share.signum() < 0 || share.doubleValue() > 100 || start.isAfter(end)) {
            throw new IllegalArgumentException("A bad row of the track " + cells[1]);
        }
        return List.of(cells[0], cells[1], cells[2], cells[3], cells[4], share, start, end);
    }

    private interface Timed {
        void run() throws SQLException;
    }

    private void timed(Timed statement) throws SQLException {
        long start = System.nanoTime();
        statement.run();
        longestNanos.accumulate(System.nanoTime() - start);
    }

    private void awaitTasks() throws InterruptedException, ExecutionException {
        for (Future<?> task : running) {
            task.get();
        }
        running.clear();
    }
}
