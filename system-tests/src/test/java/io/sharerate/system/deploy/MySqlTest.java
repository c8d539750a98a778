package io.sharerate.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.stack.LocalStack;
import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Runs where {@code SHARERATE_TEST_MYSQLD} names a MySQL 8.4 server, whichever server the other tests use. */
@EnabledIfEnvironmentVariable(named = MySqlTest.SERVER, matches = ".+")
class MySqlTest {
    static final String SERVER = "SHARERATE_TEST_MYSQLD";
    private static final String MYSQLDUMP = System.getenv("SHARERATE_TEST_MYSQLDUMP");

    @Test
    void aMonthIsUploadedAndReplacedOnMySqlWithItsDefaultSettingsTheLeastGrantsAndNoRedis(@TempDir Path folder)
            throws IOException {
        try (Stack stack = Stack.separate("mysql")) {
            stack.environment(LocalStack.MYSQL, Map.of("SHARERATE_MYSQLD", System.getenv(SERVER)));
            Site site = new Site(stack, folder).with("SHARERATE_REDIS_URL", "");
            site.install();
            assertThat(stack.db().sql("SELECT VERSION()").query(String.class).single())
                    .startsWith("8.4.");
            assertThat(stack.db()
                            .sql("SELECT @@local_infile")
                            .query(Boolean.class)
                            .single())
                    .isFalse();

            YearMonth month = Stack.freshMonth();
            Rates first = Rates.of(month, 1_000).repeat(3);
            stack.api().publish(month, first.write(folder.resolve("first.xlsx")));
            assertThat(stack.db().digest(month)).isEqualTo(first.digest());

            Rates second = first.changed(0.3, 1);
            stack.api().publish(month, second.write(folder.resolve("second.xlsx")));
            assertThat(stack.db().digest(month)).isEqualTo(second.digest());
            assertThat(stack.log(Site.COORDINATOR)).doesNotContain("Redis");

            stack.admin().sql("SET GLOBAL local_infile = 1").update();
            Rates third = first.changed(1, 2);
            stack.api().publish(month, third.write(folder.resolve("third.xlsx")));
            stack.api().patch("/api/settings", "revisionDays=0").expect(200);
            stack.api()
                    .awaitCompleted(stack.api()
                            .post("/api/purge")
                            .json()
                            .findValue("id")
                            .asLong());
            stack.api().patch("/api/settings", "revisionDays=-1").expect(200);
            assertThat(stack.db().digest(month)).isEqualTo(third.digest());
            assertThat(stack.db()
                            .sql("SELECT COUNT(*) FROM line")
                            .query(Long.class)
                            .single())
                    .isEqualTo(third.distinctLines());
            new SettlementScenario(site, folder).play();

            if (MYSQLDUMP != null) {
                assertDumpLocksNothingAndIsRestoredWithGtids(
                        site, Path.of(MYSQLDUMP).getParent());
                assertThat(stack.db().digest(month)).isEqualTo(third.digest());
            }
        }
    }

    private static void assertDumpLocksNothingAndIsRestoredWithGtids(Site site, Path programs) {
        Database root = site.stack().admin();
        site.stack().kill(Site.SERVICES);
        for (String setting : List.of(
                "enforce_gtid_consistency = ON",
                "gtid_mode = OFF_PERMISSIVE",
                "gtid_mode = ON_PERMISSIVE",
                "gtid_mode = ON",
                "gtid_purged = '" + UUID.randomUUID() + ":1-9'")) {
            root.sql("SET GLOBAL " + setting).update();
        }
        var flushes = root.sql("SHOW GLOBAL STATUS LIKE 'Com_flush'").query((row, n) -> row.getLong(2));
        long before = flushes.single();

        site.backUpMySql(programs);

        assertThat(flushes.single()).as("FLUSH TABLES WITH READ LOCK").isEqualTo(before);
        root.sql("DELETE FROM head").update();
        site.loadDump();
    }
}
