package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Api;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.MemberDescription;

/** What more workers gain when the database is far away: the register step of a first load, with 1, 2 and 4. */
final class LatencyPart extends BenchmarkPart {
    private static final Duration ROUND_TRIP = Duration.ofMillis(20);
    private static final String GROUP = "sharerate.register-consumers";
    private static final int CONSUMERS_PER_WORKER = 2;

    LatencyPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        URI database = URI.create(stack.state().databaseUrl().substring("jdbc:".length()));
        try (SlowLink link = new SlowLink(database.getPort(), ROUND_TRIP);
                Admin kafka = Admin.create(Map.of("bootstrap.servers", stack.kafka()))) {
            Map<String, String> acrossTheLink = Map.of(
                    "SPRING_DATASOURCE_URL",
                    stack.state().databaseUrl().replace(":" + database.getPort(), ":" + link.port()));
            stack.stop(worker(1));
            for (int n = 1; n <= 4; n++) {
                stack.environment(worker(n), acrossTheLink);
            }
            // All four warm up together, and then leave.
            stack.start(worker(1), worker(2), worker(3), worker(4));
            for (int workers : List.of(4, 2, 1)) {
                for (int n = workers + 1; n <= Math.min(4, 2 * workers); n++) {
                    stack.stop(worker(n));
                }
                await().atMost(Api.PATIENCE)
                        .until(() -> consumersWithPartitions(kafka) == (long) workers * CONSUMERS_PER_WORKER);
                Figures.Round round = () -> {
                    for (Catalog catalog : Catalog.values()) {
                        product.empty();
                        product.replace(MONTH, testbed.first(catalog));
                        figures.add(name(catalog, workers), registerSeconds());
                    }
                };
                figures.warmUp(workers == 4 ? 1 : 0, round);
                figures.once(round);
            }
        } finally {
            stack.heal();
        }
        for (Catalog catalog : Catalog.values()) {
            for (int workers : List.of(2, 4)) {
                testbed.limits()
                        .atLeast(
                                workers + " workers behind " + ROUND_TRIP.toMillis() + " ms, " + catalog.label,
                                figures.median(name(catalog, 1)) / figures.median(name(catalog, workers)),
                                workers == 2 ? 1.8 : 3.2,
                                "times as fast as one");
            }
        }
    }

    private static String worker(int n) {
        return "register-worker-" + n;
    }

    private static String name(Catalog catalog, int workers) {
        return "register step, " + catalog.label + ", " + workers + (workers == 1 ? " worker" : " workers");
    }

    private static long consumersWithPartitions(Admin kafka) throws InterruptedException, ExecutionException {
        return kafka.describeConsumerGroups(List.of(GROUP)).all().get().get(GROUP).members().stream()
                .map(MemberDescription::assignment)
                .filter(assignment -> !assignment.topicPartitions().isEmpty())
                .count();
    }

    private double registerSeconds() {
        return stack.db()
                .sql(
                        "SELECT TIMESTAMPDIFF(MICROSECOND, started_at, ended_at) / 1e6 FROM step WHERE name = 'REGISTER' AND job_id = (SELECT MAX(id) FROM job)")
                .query(Double.class)
                .single();
    }
}
