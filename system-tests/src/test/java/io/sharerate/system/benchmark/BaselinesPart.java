package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;

/** The four jobs of a catalog, beside the two loaders. */
final class BaselinesPart extends BenchmarkPart {
    private static final List<String> JOBS = List.of("correction", "next month", "rewrite", "first load");
    /** For each of the jobs, how many times faster than {@code tuned} it should be. */
    private static final Map<Catalog, List<Double>> TARGETS = Map.of(
            Catalog.OWN_LINES, List.of(6.0, 2.0, 2.0, 1.3),
            Catalog.SHARED_LINES, List.of(6.0, 2.0, 3.0, 2.0));

    private static final String PRODUCT = "sharerate";
    private static final String WITHOUT_INFILE = "sharerate without local_infile";

    BaselinesPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        try (Baseline tuned = new Tuned(stack);
                Baseline usual = new Usual(stack)) {
            figures.warmUp(1, () -> {
                load(tuned, Catalog.OWN_LINES);
                load(usual, Catalog.OWN_LINES);
            });
            testbed.warmUp();
            figures.measure(() -> {
                for (Catalog catalog : Catalog.values()) {
                    testbed.everyJob(figures, PRODUCT, catalog);
                    everyJob(tuned, catalog);
                }
            });
            // The slower loader is only for scale.
            figures.once(() -> everyJob(usual, Catalog.OWN_LINES));
        }
        testbed.rewriteTook(median(PRODUCT, Catalog.OWN_LINES, "rewrite"));

        stack.admin().sql("SET GLOBAL local_infile = 0").update();
        figures.once(() -> {
            for (Catalog catalog : Catalog.values()) {
                testbed.everyJob(figures, WITHOUT_INFILE, catalog);
            }
        });
        stack.admin().sql("SET GLOBAL local_infile = 1").update();

        for (Catalog catalog : Catalog.values()) {
            compare(catalog);
        }
    }

    private void compare(Catalog catalog) {
        Figures.row(catalog.label, PRODUCT, "tuned", "times faster", "without local_infile", "times faster");
        for (String job : JOBS) {
            double tuned = median("tuned", catalog, job.equals("next month") ? "first load" : job);
            double with = median(PRODUCT, catalog, job);
            double without = median(WITHOUT_INFILE, catalog, job);
            Figures.row(job, with, tuned, tuned / with, without, tuned / without);

            String name = job + ", " + catalog.label;
            String unit = "times faster than tuned";
            testbed.limits().atLeast(name, tuned / with, TARGETS.get(catalog).get(JOBS.indexOf(job)), unit);
            if (catalog == Catalog.SHARED_LINES) {
                testbed.limits().atLeast(name + ", without local_infile", tuned / without, 1, unit);
            }
        }
    }

    private double median(String contender, Catalog catalog, String job) {
        return figures.median(Testbed.name(contender, catalog, job));
    }

    private void everyJob(Baseline baseline, Catalog catalog) throws Exception {
        load(baseline, catalog);
        time(baseline, catalog, "correction", testbed.corrected(catalog));
        time(baseline, catalog, "rewrite", testbed.rewritten(catalog));
    }

    private void load(Baseline baseline, Catalog catalog) throws Exception {
        baseline.empty();
        time(baseline, catalog, "first load", testbed.first(catalog));
    }

    private void time(Baseline baseline, Catalog catalog, String job, GeneratedWorkbook sample) throws Exception {
        product.letServerSettle();
        long start = System.nanoTime();
        baseline.replace(MONTH, sample.file());
        figures.add(Testbed.name(baseline.name(), catalog, job), (System.nanoTime() - start) / 1e9);
        assertThat(baseline.digest()).isEqualTo(sample.digest());
    }
}
