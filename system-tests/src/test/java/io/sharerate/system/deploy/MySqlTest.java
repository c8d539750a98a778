package io.sharerate.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.stack.LocalStack;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Runs where {@code SHARERATE_TEST_MYSQLD} names a MySQL 8.4 server, whichever server the other tests use. */
@EnabledIfEnvironmentVariable(named = MySqlTest.SERVER, matches = ".+")
class MySqlTest {
    static final String SERVER = "SHARERATE_TEST_MYSQLD";

    @Test
    void aMonthIsUploadedAndReplacedOnMySqlWithItsDefaultSettingsAndTheLeastGrants(@TempDir Path folder) {
        try (Stack stack = Stack.separate("mysql")) {
            stack.environment(LocalStack.MYSQL, Map.of("SHARERATE_MYSQLD", System.getenv(SERVER)));
            new Site(stack, folder).install();
            assertThat(stack.db().sql("SELECT VERSION()").query(String.class).single())
                    .startsWith("8.4.");
            assertThat(stack.db()
                            .sql("SELECT @@local_infile")
                            .query(Boolean.class)
                            .single())
                    .isFalse();

            YearMonth month = Stack.freshMonth();
            Rates first = Rates.of(month, 1_000);
            stack.api().publish(month, first.write(folder.resolve("first.xlsx")));
            assertThat(stack.db().digest(month)).isEqualTo(first.digest());

            Rates second = first.changed(0.3, 1);
            stack.api().publish(month, second.write(folder.resolve("second.xlsx")));
            assertThat(stack.db().digest(month)).isEqualTo(second.digest());
        }
    }
}
