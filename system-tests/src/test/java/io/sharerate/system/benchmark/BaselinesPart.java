package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** The four jobs of a catalog, beside the two loaders. */
final class BaselinesPart extends BenchmarkPart {
    private static final List<String> JOBS = List.of("correction", "next month", "rewrite", "first load");

    BaselinesPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        try (Baseline tuned = new Tuned(stack);
                Baseline usual = new Usual(stack)) {
            figures.warmUp(1, () -> {
                for (Baseline baseline : List.of(tuned, usual)) {
                    baseline.empty();
                    time(baseline, "load", testbed.first());
                }
            });
            testbed.warmUp();
            figures.measure(() -> {
                testbed.everyJob(figures, "sharerate");
                baselineRound(tuned);
                baselineRound(usual);
            });
        }
        testbed.rewriteTook(figures.median("sharerate, rewrite"));
        stack.admin().sql("SET GLOBAL local_infile = 0").update();
        figures.warmUp(1, () -> testbed.everyJob(figures, "sharerate without local_infile"));
        figures.measure(() -> testbed.everyJob(figures, "sharerate without local_infile"));
        stack.admin().sql("SET GLOBAL local_infile = 1").update();

        for (String contender : List.of("sharerate", "sharerate without local_infile")) {
            Figures.row(ROWS + " rows", contender, "tuned", "usual", "times faster than tuned", "than usual");
            for (String job : JOBS) {
                String same = job.equals("correction") || job.equals("rewrite") ? job : "load";
                double own = figures.median(contender + ", " + job);
                double tuned = figures.median("tuned, " + same);
                double usual = figures.median("usual, " + same);
                Figures.row(job, own, tuned, usual, tuned / own, usual / own);
            }
        }
    }

    private void baselineRound(Baseline baseline) throws Exception {
        baseline.empty();
        time(baseline, "load", testbed.first());
        time(baseline, "correction", testbed.corrected());
        time(baseline, "rewrite", testbed.rewritten());
    }

    private void time(Baseline baseline, String job, GeneratedWorkbook sample) throws Exception {
        product.letServerSettle();
        long start = System.nanoTime();
        baseline.replace(MONTH, sample.file());
        figures.add(baseline.name() + ", " + job, (System.nanoTime() - start) / 1e9);
        assertThat(baseline.digest()).isEqualTo(sample.digest());
    }
}
