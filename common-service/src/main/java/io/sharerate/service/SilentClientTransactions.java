package io.sharerate.service;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.JdbcTransactionObjectSupport;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;

/**
 * Has the server end a transaction whose client falls silent, so that a frozen process cannot keep its locks. The
 * timeout is set for each transaction, because it would also close idle connections in the pool.
 */
final class SilentClientTransactions extends JdbcTransactionManager {
    private static final int SILENT_SECONDS = 10;

    SilentClientTransactions(DataSource dataSource) {
        super(dataSource);
    }

    @Override
    protected void prepareTransactionalConnection(Connection connection, TransactionDefinition definition)
            throws SQLException {
        setWaitTimeout(connection, Integer.toString(SILENT_SECONDS));
    }

    @Override
    protected void doCleanupAfterCompletion(Object transaction) {
        try {
            setWaitTimeout(
                    ((JdbcTransactionObjectSupport) transaction)
                            .getConnectionHolder()
                            .getConnection(),
                    "DEFAULT");
        } catch (SQLException broken) {
            logger.debug("The pool will replace this connection", broken);
        }
        super.doCleanupAfterCompletion(transaction);
    }

    private static void setWaitTimeout(Connection connection, String seconds) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET SESSION wait_timeout = " + seconds);
        }
    }
}
