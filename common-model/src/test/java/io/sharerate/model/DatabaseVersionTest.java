package io.sharerate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DatabaseVersionTest {
    @Test
    void aServerThatIsTooOldIsNamed() {
        assertThat(DatabaseVersion.objection("10.9.8-MariaDB-log"))
                .get()
                .asString()
                .startsWith("MariaDB 10.9 is too old");
        assertThat(DatabaseVersion.objection(
                        "/opt/11.4.2/mariadbd  Ver 10.6.22-MariaDB-0ubuntu0.22.04.1 for debian-linux-gnu"))
                .get()
                .asString()
                .startsWith("MariaDB 10.6 is too old");
        assertThat(DatabaseVersion.objection("5.7.44-log")).get().asString().startsWith("MySQL 5.7 is too old");
    }

    @Test
    void othersPass() {
        assertThat(List.of(
                        "10.10.1-MariaDB",
                        "5.5.5-11.0.2-MariaDB-1",
                        "8.0.39",
                        "mysqld  Ver 8.4.2 for Linux",
                        "unheard of"))
                .allSatisfy(version ->
                        assertThat(DatabaseVersion.objection(version)).isEmpty());
    }
}
