package io.sharerate.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Stack;
import java.nio.file.Path;
import java.time.Duration;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Times jobs on a running stack, from the first byte of the request until the job is completed. */
final class Product {
    private static final Pattern HISTORY = Pattern.compile("History list length (\\d+)");

    private final Stack stack;
    private long lastJob;

    Product(Stack stack) {
        this.stack = stack;
    }

    /** Makes it an installation that has never had rates. */
    void empty() {
        for (String table : List.of(
                "month",
                "head",
                "revision",
                "catalog",
                "split",
                "line",
                "chunk",
                "chunk_payload",
                "upload",
                "upload_content",
                "upload_part",
                "job_upload")) {
            stack.db().sql("TRUNCATE " + table).update();
        }
        stack.db().sql("DELETE FROM job").update();
    }

    /** Seconds for an upload that makes the month what the sample is. */
    double replace(YearMonth month, GeneratedWorkbook sample) {
        double seconds = upload(month, sample.file());
        assertThat(stack.db().digest(month)).isEqualTo(sample.digest());
        return seconds;
    }

    double upload(YearMonth month, Path file, String... parameters) {
        return seconds(() -> stack.api()
                .submit(
                        month,
                        file,
                        Stream.concat(Stream.of("rerun=true"), Arrays.stream(parameters))
                                .toArray(String[]::new)));
    }

    double restore(YearMonth month, int revision) {
        return seconds(() -> stack.api()
                .post("/api/months/" + month + "/restore", "revision=" + revision, "force=true")
                .jobId());
    }

    double longestTransactionMillis() {
        return stack.db()
                .sql("SELECT MAX(millis) FROM chunk WHERE job_id = ?")
                .param(lastJob)
                .query(Double.class)
                .single();
    }

    /** Waits until the server has cleaned up after the last contender, so that the next does not pay for it. */
    void letServerSettle() {
        await().atMost(Api.PATIENCE).pollDelay(Duration.ZERO).until(() -> {
            Matcher history = HISTORY.matcher(stack.admin()
                    .sql("SHOW ENGINE INNODB STATUS")
                    .query((row, n) -> row.getString(3))
                    .single());
            return history.find() && Integer.parseInt(history.group(1)) < 10;
        });
    }

    long lastJob() {
        return lastJob;
    }

    private double seconds(LongSupplier submit) {
        return secondsUntil(JobStatus.COMPLETED, submit);
    }

    /** Times a request that gives a job's ID, until that job has settled, which must be with this status. */
    double secondsUntil(JobStatus status, LongSupplier submit) {
        letServerSettle();
        long start = System.nanoTime();
        lastJob = submit.getAsLong();
        JsonNode job;
        do {
            job = stack.api().get("/api/jobs/" + lastJob, "wait=20").json();
        } while (Api.status(job).isMoving());
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(Api.status(job)).as("%s", job).isEqualTo(status);
        return seconds;
    }
}
