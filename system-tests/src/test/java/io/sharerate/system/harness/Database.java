package io.sharerate.system.harness;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.List;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The stack's database as one user. Each statement has a connection of its own, so it survives a server's restart. */
public final class Database {
    private final DriverManagerDataSource source;

    public Database(String url, String user, String password) {
        this(new DriverManagerDataSource(url + "?connectTimeout=5000&socketTimeout=120000", user, password));
    }

    private Database(DriverManagerDataSource source) {
        this.source = source;
    }

    /** Such as {@code db.sql("SELECT ... WHERE month = ?").param("2030-01").query(Long.class).single()}. */
    public JdbcClient.StatementSpec sql(String sql) {
        return JdbcClient.create(source).sql(sql);
    }

    /** For a test that holds a transaction open. */
    public Connection connect() throws SQLException {
        return source.getConnection();
    }

    /** Behind the coordinator's back, which would not let the last admin go. */
    public void setActive(List<String> users, boolean active) {
        sql("UPDATE account SET active = :active WHERE name IN (:users)")
                .param("active", active)
                .param("users", users)
                .update();
    }

    /** What settlement sees of a month, in one statement. */
    public RatesDigest digest(YearMonth month) {
        return sql(RatesDigest.SQL)
                .param(month.toString())
                .query((row, n) -> new RatesDigest(row.getLong(1), row.getLong(2)))
                .single();
    }

    /** How many splits of these months' kept revisions have no lines, or lack those that start after their month. */
    public long splitsThatLostLines(YearMonth first, YearMonth last) {
        return sql("""
                SELECT COUNT(*) FROM split s JOIN revision r ON r.month = s.month AND r.revision >= s.added_in AND r.revision < s.removed_in
                WHERE s.month BETWEEN ? AND ? AND NOT r.purged
                  AND (SELECT 1 FROM line l WHERE l.lines_id = IF(s.filled & 64, -s.lines_id, s.lines_id) LIMIT 1) IS NULL""")
                .params(first.toString(), last.toString())
                .query(Long.class)
                .single();
    }

    /** Starts reading a month's digest over and over. */
    public Watcher watch(YearMonth month) {
        // Connecting costs more than such a read, and a test may have a dozen watchers.
        var kept = new SingleConnectionDataSource(source.getUrl(), source.getUsername(), source.getPassword(), true);
        Database reader = new Database(kept);
        return new Watcher(
                () -> {
                    try {
                        return reader.digest(month);
                    } catch (DataAccessException serverWasRestarted) {
                        kept.resetConnection();
                        return reader.digest(month);
                    }
                },
                kept::resetConnection);
    }
}
