package io.sharerate.coordinator;

import io.sharerate.model.DatabaseVersion;
import io.sharerate.service.Failures;
import io.sharerate.service.startup.DatabaseCheck;
import io.sharerate.service.startup.StartupFailure;
import java.util.Objects;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Brings the schema up to date, before anything else uses the database. */
@Component
class Migration implements FlywayMigrationStrategy {
    private final DatabaseCheck database;

    Migration(DatabaseCheck database) {
        this.database = database;
    }

    @Override
    public void migrate(Flyway flyway) {
        database.awaitServer();
        String version = new JdbcTemplate(flyway.getConfiguration().getDataSource())
                .queryForObject("SELECT @@version", String.class);
        DatabaseVersion.objection(Objects.requireNonNull(version)).ifPresent(objection -> {
            throw new StartupFailure(objection);
        });
        try {
            flyway.migrate();
        } catch (FlywayException e) {
            throw new StartupFailure("The schema could not be migrated: " + Failures.describe(e));
        }
        // Flyway itself passes over migrations that are newer than its own.
        database.awaitSchema();
    }
}
