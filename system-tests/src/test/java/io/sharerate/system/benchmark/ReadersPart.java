package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.RATES;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Rates;
import java.util.List;
import java.util.stream.Collectors;

/** What readers notice of a rewrite. */
final class ReadersPart extends BenchmarkPart {
    ReadersPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        List<String> tracks =
                RATES.rows().map(Rates.Row::trackId).distinct().limit(100_000).toList();
        testbed.warmUp();
        stack.db()
                .sql("CREATE TABLE play (track_id VARCHAR(64) NOT NULL, plays INT NOT NULL) CHARSET utf8mb4")
                .update();
        stack.db()
                .sql("INSERT INTO play VALUES "
                        + tracks.stream().map(track -> "('" + track + "', 7)").collect(Collectors.joining(",")))
                .update();
        figures.measure(() -> {
            product.empty();
            product.replace(MONTH, testbed.first());
            joinPlays("after a first load", tracks.size());
            String lookup = "SELECT * FROM share_rate WHERE month = '" + MONTH + "' AND track_id = ?";
            figures.add(
                    "sharerate, p99 of a lookup (ms)",
                    Lookups.during(
                            stack.db(),
                            lookup,
                            tracks,
                            () -> product.upload(MONTH, testbed.rewritten().file())));
            figures.add("sharerate, longest transaction (ms)", product.longestTransactionMillis());
            joinPlays("after a rewrite", tracks.size());
        });
        try (Baseline tuned = new Tuned(stack);
                Baseline usual = new Usual(stack)) {
            for (Baseline baseline : List.of(tuned, usual)) {
                baseline.empty();
                // Without this index each lookup would read the whole table.
                stack.db().sql("ALTER TABLE flat_rate ADD KEY (track_id)").update();
                baseline.replace(MONTH, testbed.first().file());
                figures.measure(() -> {
                    figures.add(
                            baseline.name() + ", p99 of a lookup (ms)",
                            Lookups.during(
                                    stack.db(),
                                    "SELECT * FROM flat_rate WHERE track_id = ?",
                                    tracks,
                                    () -> baseline.replace(
                                            MONTH, testbed.rewritten().file())));
                    figures.add(baseline.name() + ", longest transaction (ms)", baseline.longestTransactionMillis());
                });
            }
        }
    }

    private void joinPlays(String when, int plays) {
        product.letServerSettle();
        long start = System.nanoTime();
        long joined = stack.db()
                .sql(
                        "SELECT ROUND(SUM(p.plays * r.share / 100)) FROM play p JOIN share_rate r ON r.track_id = p.track_id WHERE r.month = ?")
                .param(MONTH.toString())
                .query(Long.class)
                .single();
        figures.add("sharerate, joining " + plays + " plays " + when + " (s)", (System.nanoTime() - start) / 1e9);
        assertThat(joined).isEqualTo(7L * plays);
    }
}
