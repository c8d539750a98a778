package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StoredFilesTest extends SystemTest {
    private final YearMonth next = month.plusMonths(1);

    @AfterEach
    void keepFilesForEver() {
        api.patch("/api/settings", "uploadDays=-1").expect(200);
    }

    @Test
    void aTextFileIsStoredCompressedAndComesBackAsItWasSent() throws IOException {
        Path file = Rates.of(month, 40_000).write(folder.resolve("rates.csv"));
        long job = id(api.publish(month, file));

        assertThat(Files.size(file)).isGreaterThan(3 << 20);
        assertThat(storedBytes(job)).isBetween(1L, Files.size(file) / 3);
        assertThat(original(job)).isEqualTo(Files.readAllBytes(file));
    }

    @Test
    void aContentIsStoredOnceUnderEachSendersNameAndUntilItsLastUploadIsPurged() throws IOException {
        Rates rates = Rates.of(month, 200);
        Path file = rates.write(folder.resolve("first.xlsx"));
        long first = id(api.publish(month, file));
        JsonNode again = api.publish(next, Files.copy(file, folder.resolve("again.xlsx")));
        long resubmitted = api.post("/api/jobs/" + first + "/resubmit", "month=" + month.plusMonths(2))
                .jobId();
        api.awaitCompleted(resubmitted);

        assertThat(again.at("/files/0/name").asString()).isEqualTo("again.xlsx");
        assertThat(db.digest(month.plusMonths(2))).isEqualTo(rates.digest());
        assertThat(storedBytes(first)).isPositive();
        assertThat(storedBytes(id(again)) + storedBytes(resubmitted)).isZero();

        supersedeAndPurge(month, rates);
        supersedeAndPurge(month.plusMonths(2), rates);
        api.get("/api/jobs/" + first + "/files/1").expect(409);
        assertThat(original(id(again))).isEqualTo(Files.readAllBytes(file));

        supersedeAndPurge(next, rates);
        assertThat(storedBytes(first)).isZero();
        assertThat(original(id(api.publish(month, file, "rerun=true")))).isEqualTo(Files.readAllBytes(file));
    }

    private void supersedeAndPurge(YearMonth old, Rates rates) {
        api.publish(old, rates.changed(1, 1).write(folder.resolve("later.csv")));
        api.patch("/api/settings", "uploadDays=0").expect(200);
        api.post("/api/purge", "month=" + old)
                .expect(202)
                .json()
                .path("items")
                .forEach(job -> api.awaitCompleted(id(job)));
    }

    private long storedBytes(long job) {
        return db.sql(
                        "SELECT COALESCE(SUM(LENGTH(data)), 0) FROM upload_part JOIN job_upload USING (upload_id) WHERE job_id = ?")
                .param(job)
                .query(Long.class)
                .single();
    }

    private byte[] original(long job) {
        return api.get("/api/jobs/" + job + "/files/1").expect(200).bytes();
    }

    private static long id(JsonNode job) {
        return job.path("id").asLong();
    }
}
