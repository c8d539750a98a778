package io.sharerate.system.deploy;

import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * One installation as a platform team would run it: least grants, a topic prefix, a webhook and Prometheus. It is slow
 * to start, so all the groups of tests share it.
 */
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class DeploymentTest {
    @TempDir
    static Path folder;

    private static MockWebhook webhook;
    private static Stack stack;
    private static Stack replica;
    private static Site site;

    @BeforeAll
    static void install() throws IOException {
        webhook = new MockWebhook();
        stack = Stack.separate("deployment");
        site = new Site(stack, folder)
                .with("SPRING_DATASOURCE_URL", stack.state().databaseUrl() + "?password=" + Site.PASSWORD)
                .with("SHARERATE_REDIS_URL", "redis://:" + stack.state().redisPassword() + "@" + stack.redis())
                .with("SHARERATE_REDIS_PASSWORD", "")
                .with("SHARERATE_TOPIC_PREFIX", "acme")
                .with("SHARERATE_WEBHOOK_URL", webhook.url())
                .with("SHARERATE_CONSOLE_URL", "https://rates.example/")
                .with("SHARERATE_ATTEMPTS", "2")
                .with("SHARERATE_BACKOFF", "1ms")
                .with(
                        Site.COORDINATOR,
                        "JAVA_TOOL_OPTIONS",
                        FailingStepChecks.damageWorkbookReader(folder.resolve("classes")));
        replica = Stack.separate("replica");
        if (MariaDb.isUsedBy(stack)) {
            ReplicaChecks.replicate(site, replica, folder);
        }
        site.install();
    }

    @AfterAll
    static void remove() {
        stack.close();
        replica.close();
        webhook.close();
    }

    @Nested
    @Order(1) // Before any job has run.
    class Startup extends StartupChecks {
        Startup() {
            super(DeploymentTest.site);
        }
    }

    @Nested
    class Grants extends GrantChecks {
        Grants() {
            super(DeploymentTest.site, DeploymentTest.webhook);
        }
    }

    @Nested
    class Monitoring extends MonitoringChecks {
        Monitoring() {
            super(DeploymentTest.site, DeploymentTest.webhook);
        }
    }

    @Nested
    class Upgrade extends UpgradeChecks {
        Upgrade() {
            super(DeploymentTest.site);
        }
    }

    @Nested
    class Upload extends UploadChecks {
        Upload() {
            super(DeploymentTest.site);
        }
    }

    @Nested
    class Replica extends ReplicaChecks {
        Replica() {
            super(DeploymentTest.site, DeploymentTest.replica);
        }
    }

    @Nested
    @Order(Integer.MAX_VALUE - 1) // After the metrics have counted one failed job.
    class FailingStep extends FailingStepChecks {
        FailingStep() {
            super(DeploymentTest.site);
        }
    }

    @Nested
    @Order(Integer.MAX_VALUE)
    class Backup extends BackupChecks {
        Backup() {
            super(DeploymentTest.site);
        }
    }
}
