package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.RATES;

import io.sharerate.system.harness.Rates;
import java.util.List;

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
        figures.measure(() -> {
            product.empty();
            product.replace(MONTH, testbed.first());
            String lookup = "SELECT * FROM share_rate WHERE month = '" + MONTH + "' AND track_id = ?";
            figures.add(
                    "sharerate, p99 of a lookup (ms)",
                    Lookups.during(
                            stack.db(),
                            lookup,
                            tracks,
                            () -> product.upload(MONTH, testbed.rewritten().file())));
            figures.add("sharerate, longest transaction (ms)", product.longestTransactionMillis());
        });
        try (Baseline tuned = new Tuned(stack);
                Baseline usual = new Usual(stack)) {
            for (Baseline baseline : List.of(tuned, usual)) {
                baseline.empty();
                // Without this index each lookup would read the whole table.
                stack.db().sql("ALTER TABLE flat_rate ADD KEY (track_id)").update();
                baseline.replace(MONTH, testbed.first().file());
                figures.once(() -> {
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
}
