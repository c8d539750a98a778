package io.sharerate.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sharerate.stack.LocalStack;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Chunks slow down for a real replica that lags. */
abstract class ReplicaChecks extends SiteChecks {
    private final Stack replica;

    ReplicaChecks(Site site, Stack replica) {
        super(site);
        this.replica = replica;
    }

    /** Starts the site's database, and a replica of it that the site's coordinator is to watch. */
    static void replicate(Site site, Stack replica, Path folder) throws IOException {
        Stack primary = site.stack();
        MariaDb.addOptions(primary, folder.resolve("primary.sh"), "--log-bin=binlog --binlog-format=ROW --server-id=1");
        MariaDb.addOptions(replica, folder.resolve("replica.sh"), "--server-id=2");
        primary.launch("kafka", LocalStack.MYSQL);
        replica.start(LocalStack.MYSQL);
        primary.start(LocalStack.MYSQL);
        Map<String, Object> now =
                primary.admin().sql("SHOW MASTER STATUS").query().singleRow();
        replica.admin()
                .sql("""
                CHANGE MASTER TO MASTER_HOST = '127.0.0.1', MASTER_PORT = ?, MASTER_USER = 'root', MASTER_PASSWORD = ?,
                                 MASTER_LOG_FILE = ?, MASTER_LOG_POS = ?""")
                .params(
                        primary.state().port(LocalStack.MYSQL),
                        primary.state().databaseRootPassword(),
                        now.get("File"),
                        Long.valueOf(now.get("Position").toString()))
                .update();
        replica.admin().sql("START SLAVE").update();
        site.with(Site.COORDINATOR, "SHARERATE_REPLICAS", replica.state().address(LocalStack.MYSQL));
    }

    @Test
    void aJobSendsChunksOneByOneWhileTheReplicaLagsAndSaysSo() {
        assumeTrue(MariaDb.isUsedBy(stack), "The replica is set up for MariaDB");
        await().until(() -> replica.admin()
                        .sql("SELECT COUNT(*) FROM counter WHERE name = 'heartbeat'")
                        .query(Integer.class)
                        .single()
                == 1);
        await().until(() -> !isSlowedDown());
        long job;
        replica.admin().sql("STOP SLAVE SQL_THREAD").update();
        try {
            await().until(this::isSlowedDown);
            job = api.submit(month, write(rates), "chunkRows=20");
            String chunks = "chunk WHERE job_id = " + job + " AND status ";

            await().until(() -> count(chunks + "= 'DONE'") > 0);

            JsonNode waiting = api.job(job).path("waiting");
            assertThat(waiting.path("cause").asString("")).isEqualTo("REPLICA");
            assertThat(waiting.path("message").asString())
                    .contains(replica.state().address(LocalStack.MYSQL), "s behind");
            assertThat(count(chunks + "= 'WAITING'")).isGreaterThan(count(chunks + "<> 'WAITING'"));
        } finally {
            replica.admin().sql("START SLAVE SQL_THREAD").update();
        }

        api.awaitCompleted(job);
        await().until(() -> replica.admin().digest(month).equals(rates.digest()));
    }

    private boolean isSlowedDown() {
        String log = stack.log(Site.COORDINATOR);
        return log.lastIndexOf("Chunks are slowed down") > log.lastIndexOf("The replicas have caught up");
    }
}
