package io.sharerate.system.fault;

import io.sharerate.system.harness.Database;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Locks that a connection of the test's own holds, which keep a service at the statement that needs them. */
final class HeldLock implements AutoCloseable {
    private final Connection connection;

    HeldLock(Database database, String sql, Object... values) {
        try {
            connection = database.connect();
            // At this level a locking read also keeps rows from being inserted where it looked.
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            connection.setAutoCommit(false);
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (int i = 0; i < values.length; i++) {
                    statement.setObject(i + 1, values[i]);
                }
                statement.execute();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    /** Lets go, and keeps nothing that the statement wrote. */
    @Override
    public void close() {
        try (connection) {
            connection.rollback();
        } catch (SQLException gone) {
            // The hold was closed before, or the server was killed. Either way its locks are gone.
        }
    }
}
