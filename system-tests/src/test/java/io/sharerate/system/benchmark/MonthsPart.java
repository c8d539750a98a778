package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import java.time.YearMonth;
import tools.jackson.databind.JsonNode;

/** A month changes after the next has inherited it: bringing that one up to date, and the close check. */
final class MonthsPart extends BenchmarkPart {
    private static final YearMonth NEXT = MONTH.plusMonths(1);

    private boolean original = true;

    MonthsPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        double rewrite = testbed.rewriteSeconds();
        product.replace(MONTH, testbed.first());
        stack.api()
                .awaitCompleted(stack.api()
                        .post("/api/months/" + NEXT + "/carry-forward", "force=true")
                        .jobId());

        figures.warmUp(1, () -> round("correction", testbed.corrected()));
        figures.once(() -> round("correction", testbed.corrected()));
        figures.once(() -> round("rewrite", testbed.rewritten()));
        figures.medians()
                .forEach((name, seconds) -> testbed.limits().withoutLimit(name, seconds / rewrite, "rewrites"));
    }

    /** Changes the month to the other file, or back. */
    private void round(String change, GeneratedWorkbook other) {
        GeneratedWorkbook file = original ? other : testbed.first();
        original = !original;
        figures.add("a " + change + " of a month that the next inherited", product.replace(MONTH, file));

        JsonNode check = figures.time(
                "the next month's close check after that " + change,
                () -> stack.api()
                        .get("/api/months/" + NEXT + "/close-check")
                        .expect(200)
                        .json());
        assertThat(check.path("outdated")).isNotEmpty();

        figures.add(
                "refreshing the next month after that " + change,
                product.secondsUntil(
                        JobStatus.COMPLETED,
                        () -> stack.api()
                                .post("/api/months/" + NEXT + "/refresh", "force=true")
                                .json()
                                .at("/items/0/id")
                                .asLong()));
        assertThat(stack.db().digest(NEXT)).isEqualTo(file.digest());
    }
}
