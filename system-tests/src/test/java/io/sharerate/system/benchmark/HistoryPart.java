package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.RATES;
import static io.sharerate.system.benchmark.Testbed.ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Rates;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Whether stored months and revisions slow a correction. */
final class HistoryPart extends BenchmarkPart {
    HistoryPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        testbed.warmUp();
        product.empty();
        product.replace(MONTH, testbed.first());
        AtomicInteger edition = new AtomicInteger(2);
        figures.warmUp(10, () -> smallCorrection("", edition.incrementAndGet()));
        product.replace(MONTH, testbed.first());
        Function<String, Figures.Round> corrections = stored -> () -> {
            figures.add("correction, " + stored, product.replace(MONTH, testbed.corrected()));
            smallCorrection("100-row correction, " + stored, edition.incrementAndGet());
            product.replace(MONTH, testbed.first());
        };
        figures.measure(corrections.apply("1 month"));

        for (int n = 1; n < 24; n++) {
            stack.api()
                    .awaitCompleted(stack.api()
                            .post(
                                    "/api/months/" + MONTH.plusMonths(n) + "/carry-forward",
                                    "from=" + MONTH,
                                    "force=true")
                            .jobId());
        }
        // Restoring these two in turn adds revisions of 1% each.
        product.replace(MONTH, testbed.corrected());
        int latest =
                stack.api().get("/api/months/" + MONTH).json().path("revision").asInt();
        for (int n = 1; n <= 49; n++) {
            product.restore(MONTH, latest - n % 2);
        }
        figures.measure(corrections.apply("24 months and 50 more revisions"));
    }

    private void smallCorrection(String name, int edition) {
        Set<String> tracks = RATES.rows()
                .filter(row -> row.partner().equals(RATES.partner(5)))
                .limit(100)
                .map(Rates.Row::trackId)
                .collect(Collectors.toSet());
        Rates some = RATES.changed(1, edition).only(row -> tracks.contains(row.trackId()));
        figures.add(name, product.upload(MONTH, some.write(testbed.file("small.xlsx")), "scope=tracks"));
        assertThat(stack.db().digest(MONTH).rows()).isEqualTo(ROWS);
    }
}
