package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ProblemDetailsTest extends RecordsTest {
    @Test
    void aWrongAddressOrMethodIsExplained() {
        assertRefused(api.get("/api/nothing"), 404, "not-found", "nothing at this address");
        Response wrongMethod = api.get(monthPath + "/close");
        assertRefused(wrongMethod, 405, "method-not-allowed", "Allow");
        assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
    }

    @Test
    void aMonthMustBeWrittenOneWay() {
        for (String wrong : List.of("2026-3", "2026-13", "202603", "1899-12", "9999-01", "+12026-03")) {
            assertRefused(api.get("/api/months/" + wrong), 400, "bad-request", "like 2026-03");
        }
        api.get("/api/months/1900-01").expect(200);
        api.get("/api/months/9998-12").expect(200);
    }

    @Test
    void aWrongParameterIsNamed() {
        assertRefused(api.get("/api/months", "limit=many"), 400, "bad-request", "limit must be a whole number");
        assertRefused(api.get("/api/months", "limit=0"), 400, "bad-request", "limit from 1 to 10000");
        assertRefused(api.get("/api/tracks/shares", "track=T"), 400, "bad-request", "date is required");
        assertRefused(
                api.get("/api/tracks/shares", "track=T", "date=2026-02-30"), 400, "bad-request", "date must be a date");
    }

    @Test
    void aWrongBodyIsExplained() {
        assertRefused(
                sendJson(api, "POST", "/api/users", Map.of("nmae", "kim")), 400, "bad-request", "unknown member, nmae");
        assertRefused(
                sendJson(api, "POST", "/api/users", Map.of("name", "kim", "role", 2)),
                400,
                "bad-request",
                "role must be one of");
        assertRefused(api.post("/api/partners/import"), 415, "unsupported-media-type", "multipart/form-data");
        assertRefused(
                api.send(Api.request("POST", "/api/partners/import"), "Content-Type: multipart/form-data; boundary=x"),
                400,
                "bad-request",
                "named file");
    }

    @Test
    void anUploadOfTooManyPartsIsTooLarge() {
        assertRefused(api.upload(month, Collections.nCopies(201, csv(HEADER))), 413, "too-large", "more parts");
    }

    @Test
    void aDownloadIsRefusedWithProblemDetailsWhateverTheClientAccepts() {
        Response refused = api.send(Api.request("GET", monthPath + "/rates.csv", "revision=7"), "Accept: text/csv");

        assertRefused(refused, 404, "not-found", "no revision 7");
        assertThat(refused.header("Content-Disposition")).isNull();
    }

    @Test
    void whileTheDatabaseIsAwayAGoodTokenIsToldToTryAgain() throws Exception {
        Api viewer = newUser("viewer");
        stack.stop("mysql");

        // One fails in looking up its token and the other in its work. Each waits for a connection, so both go at once.
        CompletableFuture<Response> admins = CompletableFuture.supplyAsync(() -> api.get(monthPath));
        for (Response response : List.of(viewer.get(monthPath), admins.get())) {
            assertRefused(response, 503, "unavailable", "Try again");
            assertThat(response.header("Retry-After")).isNotNull();
        }

        stack.start("mysql");
        await().untilAsserted(() -> viewer.get(monthPath).expect(200));
    }
}
