package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse;
import java.time.YearMonth;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ApiClientTest {
    @Test
    void aJobIsReadEvenWithMembersAndCausesOfALaterRelease() {
        JobResponse<?> job = ApiClient.job(JsonMapper.shared().readTree("""
                {"id": 7, "month": "2026-03", "kind": "UPLOAD", "status": "QUEUED", "phase": "VALIDATING",
                 "request": {"review": true}, "runId": 1, "submittedAt": "2026-04-01T09:00:00.123Z", "revision": null,
                 "skipped": 0, "errors": 0, "warnings": 2, "laterMonths": ["2026-04"], "addedLater": true,
                 "waiting": {"cause": "ADDED_LATER", "place": null, "message": "It waits."}}"""));

        assertThat(job.status()).isEqualTo(JobStatus.QUEUED);
        assertThat(job.laterMonths()).containsExactly(YearMonth.of(2026, 4));
        assertThat(job.waiting().message()).isEqualTo("It waits.");
    }
}
