package io.sharerate.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.service.startup.DatabaseCheck;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

class MigrationTest {
    @Test
    void theServicesExpectTheSchemaOfTheLatestMigration() throws IOException {
        OptionalInt latest = Stream.of(
                        new PathMatchingResourcePatternResolver().getResources("classpath:db/migration/V*.sql"))
                .mapToInt(file -> Integer.parseInt(file.getFilename().replaceFirst("V(\\d+)__.*", "$1")))
                .max();

        assertThat(latest).as("DatabaseCheck.SCHEMA must follow the migrations").hasValue(DatabaseCheck.SCHEMA);
    }
}
