package io.sharerate.system.deploy;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.nio.file.Path;
import java.time.YearMonth;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.io.TempDir;

/** The base of the groups of tests that share the installation of {@link DeploymentTest}. */
abstract class SiteChecks {
    static final String LIVENESS = "/actuator/health/liveness";
    static final String READINESS = "/actuator/health/readiness";

    final Site site;
    final Stack stack;
    final Api api;
    final YearMonth month = Stack.freshMonth();
    final Rates rates = Rates.of(month, 1_000);

    @TempDir
    Path folder;

    SiteChecks(Site site) {
        this.site = site;
        this.stack = site.stack();
        this.api = stack.api();
    }

    static ConditionFactory await() {
        return Awaitility.await().atMost(Api.PATIENCE);
    }

    Path write(Rates some) {
        return some.write(folder.resolve("rates.csv"));
    }

    long count(String rows) {
        return stack.admin()
                .sql("SELECT COUNT(*) FROM " + rows)
                .query(Long.class)
                .single();
    }
}
