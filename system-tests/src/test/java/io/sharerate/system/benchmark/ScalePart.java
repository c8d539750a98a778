package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.ROWS;

import io.sharerate.system.harness.Rates;
import java.util.List;

/** A first load of ten times the rows, on the same heaps. */
final class ScalePart extends BenchmarkPart {
    ScalePart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        GeneratedWorkbook large = testbed.workbook(
                "large.xlsx", Rates.of(MONTH, 10 * ROWS).prefix("").smallPartners(120));
        testbed.warmUp();
        figures.once(() -> {
            for (GeneratedWorkbook sample : List.of(testbed.first(), large)) {
                product.empty();
                figures.add("first load of " + sample.digest().rows() + " rows", product.replace(MONTH, sample));
            }
        });
        testbed.limits()
                .atMost(
                        "ten times the rows",
                        figures.median("first load of " + 10 * ROWS + " rows")
                                / figures.median("first load of " + ROWS + " rows"),
                        12,
                        "first loads");
    }
}
