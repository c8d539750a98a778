package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.ROWS;

import io.sharerate.system.harness.Rates;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What more workers gain when the database is far away. */
final class LatencyPart extends BenchmarkPart {
    LatencyPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        Rates rates = Rates.of(MONTH, ROWS / 10).prefix("").smallPartners(120);
        List<GeneratedWorkbook> samples =
                List.of(testbed.workbook("a.xlsx", rates), testbed.workbook("b.xlsx", rates.changed(1, 1)));
        URI database = URI.create(stack.state().databaseUrl().substring("jdbc:".length()));
        try (SlowLink link = new SlowLink(database.getPort(), Duration.ofMillis(10))) {
            Map<String, String> acrossTheLink = Map.of(
                    "SPRING_DATASOURCE_URL",
                    stack.state().databaseUrl().replace(":" + database.getPort(), ":" + link.port()));
            stack.stop("delete-worker-1", "register-worker-1");
            for (int workers = 1; workers <= 3; workers++) {
                String[] added = {"delete-worker-" + workers, "register-worker-" + workers};
                Arrays.stream(added).forEach(worker -> stack.environment(worker, acrossTheLink));
                stack.start(added);
                String name = "rewrite of " + ROWS / 10 + " rows, " + workers + " of each worker";
                Figures.Round round = () -> {
                    product.replace(MONTH, samples.get(0));
                    figures.add(name, product.replace(MONTH, samples.get(1)));
                };
                figures.warmUp(1, round);
                figures.measure(round);
            }
            stack.heal();
        }
    }
}
