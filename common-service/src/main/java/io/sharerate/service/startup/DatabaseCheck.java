package io.sharerate.service.startup;

import io.sharerate.service.Failures;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Sees that MySQL lets this service in, and that the schema is the one that the code was written for. */
@Component
public class DatabaseCheck {
    /** The version of the latest migration. */
    public static final int SCHEMA = 18;

    private static final String VERSION =
            "SELECT COALESCE(MAX(CAST(version AS UNSIGNED)), 0) FROM flyway_schema_history WHERE success";

    // A worker can be granted its tables only once the coordinator has created them.
    private static final int NO_ACCESS_TO_DATABASE = 1044;
    private static final int NO_ACCESS_TO_TABLE = 1142;
    private static final int NO_SUCH_TABLE = 1146;

    private interface Look {
        Optional<String> obstacle(Connection connection) throws SQLException;
    }

    private final DataSource source;
    private final StartupWaiter waiter;
    private final String server;

    DatabaseCheck(DataSource source, StartupWaiter waiter, Environment settings) {
        this.source = source;
        this.waiter = waiter;
        this.server = "MySQL at " + RequiredSettings.database(settings);
    }

    public void awaitServer() {
        await(connection -> Optional.empty());
    }

    /** Waits for an older schema to be migrated, and refuses a newer one. */
    public void awaitSchema() {
        await(connection -> {
            int version = version(connection);
            if (version > SCHEMA) {
                throw new StartupFailure(
                        "The schema of %s has version %s, and this release knows only up to %s. Run a newer release."
                                .formatted(server, version, SCHEMA));
            }
            return version == SCHEMA
                    ? Optional.empty()
                    : Optional.of("A coordinator has yet to migrate the schema from version " + version + " to "
                            + SCHEMA + ".");
        });
    }

    private void await(Look look) {
        waiter.await(server, () -> {
            try (Connection connection = source.getConnection()) {
                return look.obstacle(connection);
            } catch (SQLException e) {
                if (Failures.isWaiting(e)
                        || e.getErrorCode() == NO_ACCESS_TO_DATABASE
                        || e.getErrorCode() == NO_ACCESS_TO_TABLE) {
                    return Optional.of(Failures.describe(e));
                }
                throw new StartupFailure(server + " refused: " + Failures.describe(e)
                        + ". Check SPRING_DATASOURCE_URL, _USERNAME and _PASSWORD.");
            }
        });
    }

    private static int version(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(VERSION)) {
            row.next();
            return row.getInt(1);
        } catch (SQLException e) {
            if (e.getErrorCode() == NO_SUCH_TABLE) {
                return 0;
            }
            throw e;
        }
    }
}
