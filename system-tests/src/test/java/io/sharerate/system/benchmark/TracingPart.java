package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.RATES;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Rates;
import tools.jackson.databind.JsonNode;

/** Answering for a share: the rows of the file's last split, which is the slowest to find, and its holder's page. */
final class TracingPart extends BenchmarkPart {
    TracingPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        Rates.Row last = RATES.rows().reduce((earlier, later) -> later).orElseThrow();
        product.replace(MONTH, testbed.first());
        Figures.Round round = () -> {
            JsonNode source = timed(
                    "tracing a split to its rows (s)",
                    "splits/source",
                    "partner=" + last.partner(),
                    "track=" + last.trackId(),
                    "right=" + last.rightType());
            assertThat(source.path("status").asString()).isEqualTo("FOUND");
            assertThat(source.path("sheets").toString()).contains(last.trackId(), last.holder());

            JsonNode holder = timed("listing a holder's splits (s)", "holder", "holder=" + last.holder());
            assertThat(holder.path("splits").asLong()).isPositive();
        };
        figures.warmUp(1, round);
        figures.measure(round);
    }

    private JsonNode timed(String name, String call, String... parameters) {
        long start = System.nanoTime();
        JsonNode answer = stack.api()
                .get("/api/months/" + MONTH + "/" + call, parameters)
                .expect(200)
                .json();
        figures.add(name, (System.nanoTime() - start) / 1e9);
        return answer;
    }
}
