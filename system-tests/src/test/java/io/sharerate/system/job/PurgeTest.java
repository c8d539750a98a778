package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PurgeTest extends SystemTest {
    private final String partner = Stack.freshPartner();

    @AfterEach
    void keepEverythingAgain() {
        api.patch("/api/settings", "revisionDays=-1", "uploadDays=-1", "payloadHours=24")
                .expect(200);
    }

    private long publish(YearMonth in, int share) {
        return api.publish(in, Sheets.tracks(folder, partner, 3, share))
                .path("id")
                .asLong();
    }

    private int purge(String... settings) {
        api.patch("/api/settings", settings).expect(200);
        JsonNode jobs =
                api.post("/api/purge", "month=" + month).expect(202).json().path("items");
        jobs.forEach(job -> api.awaitCompleted(job.path("id").asLong()));
        return jobs.size();
    }

    private List<Integer> keptRevisions() {
        return db.sql("SELECT DISTINCT revision FROM share_rate_revision WHERE month = ? ORDER BY 1")
                .param(month.toString())
                .query(Integer.class)
                .list();
    }

    private long count(String sql, Object value) {
        return db.sql("SELECT COUNT(*) FROM " + sql)
                .param(value)
                .query(Long.class)
                .single();
    }

    @Test
    void byDefaultOnlyPayloadsGo() {
        long first = publish(month, 10);
        publish(month, 20);
        assertThat(purge()).isZero();

        db.sql("UPDATE job SET finished_at = finished_at - INTERVAL 400 DAY WHERE month = ?")
                .param(month.toString())
                .update();
        db.sql("UPDATE revision SET published_at = published_at - INTERVAL 400 DAY WHERE month = ?")
                .param(month.toString())
                .update();

        assertThat(purge()).isOne();
        assertThat(count("chunk_payload WHERE job_id = ?", first)).isZero();
        assertThat(keptRevisions()).containsExactly(1, 2);
        api.get("/api/jobs/" + first + "/files/1").expect(200);
        assertThat(purge()).isZero();
    }

    @Test
    void theHeadClosedRevisionsTheirFilesAndSharedLinesStay() {
        long shared = publish(month, 10);
        publish(month.plusMonths(1), 10);
        long closed = publish(month, 20);
        api.post("/api/months/" + month + "/close", "reason=paid").expect(200);
        api.post("/api/months/" + month + "/reopen", "reason=correction").expect(200);
        long superseded = publish(month, 30);
        long unsharedLines = db.sql("SELECT MIN(lines_id) FROM split WHERE month = ? AND added_in = 3")
                .param(month.toString())
                .query(Long.class)
                .single();
        long stillInHead = publish(month, 40);
        long head = api.publish(month, Sheets.tracks(folder, partner, 1, 50), "scope=tracks")
                .path("id")
                .asLong();
        RatesDigest nextMonth = db.digest(month.plusMonths(1));

        purge("revisionDays=0", "uploadDays=0");

        assertThat(keptRevisions()).containsExactly(2, 5);
        assertThat(count("split WHERE month = ?", month.toString())).isEqualTo(6);
        assertThat(count("line WHERE lines_id = ?", unsharedLines)).isZero();
        assertThat(db.digest(month.plusMonths(1))).isEqualTo(nextMonth);
        assertThat(Stream.of(shared, closed, superseded, stillInHead, head)
                        .map(job -> api.get("/api/jobs/" + job + "/files/1").status()))
                .containsExactly(409, 200, 409, 200, 200);
        assertThat(count("upload_part JOIN job_upload USING (upload_id) WHERE job_id = ?", superseded))
                .isZero();
        assertThat(api.post("/api/months/" + month + "/restore", "revision=3").problem())
                .isEqualTo("purged");
    }
}
