package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/** A rewrite that the guard holds, from its upload through its approval. */
final class ReviewPart extends BenchmarkPart {
    ReviewPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        double rewrite = testbed.rewriteSeconds();
        figures.warmUp(1, this::round);
        figures.measure(this::round);
        testbed.limits()
                .atMost("review and approval", figures.median("review and approval") / rewrite, 1.3, "rewrites");
        testbed.limits()
                .withoutLimit(
                        "the review alone, with the guard and the preview",
                        figures.median("review") / rewrite,
                        "rewrites");
    }

    private void round() {
        product.empty();
        product.replace(MONTH, testbed.first());
        Path file = testbed.rewritten().file();
        double review = product.secondsUntil(
                JobStatus.AWAITING_APPROVAL,
                () -> stack.api().upload(MONTH, file).jobId());
        long job = product.lastJob();
        figures.add("review", review);

        String preview = "/api/jobs/" + job + "/preview";
        JsonNode page = figures.time(
                "a page of the preview", () -> stack.api().get(preview).json());
        assertThat(page.path("total")).isEqualTo(stack.api().job(job).at("/splits/changed"));
        String track = "track=" + page.at("/items/0/trackId").asString();
        JsonNode found = figures.time(
                "a track in the preview", () -> stack.api().get(preview, track).json());
        assertThat(found.path("items")).containsExactly(page.at("/items/0"));

        double approval = product.secondsUntil(JobStatus.COMPLETED, () -> {
            stack.api().post("/api/jobs/" + job + "/approve").expect(200);
            return job;
        });
        assertThat(stack.db().digest(MONTH)).isEqualTo(testbed.rewritten().digest());
        figures.add("approval", approval);
        figures.add("review and approval", review + approval);
    }
}
