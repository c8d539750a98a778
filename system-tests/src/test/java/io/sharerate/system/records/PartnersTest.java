package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PartnersTest extends RecordsTest {
    @Test
    void aFileMayNameAPartnerInAnyCaseOrByAnotherSpelling() {
        put(partner, Map.of("name", "푸른 음반", "spellings", List.of("푸른" + partner)))
                .expect(200);
        Path file = csv(HEADER, partner.toLowerCase(Locale.ROOT) + ",T1,MASTER,H,100", "푸른@,T2,MASTER,H,100");

        api.awaitCompleted(api.upload(month, file).jobId());

        assertThat(items(read(monthPath + "/rates"), "/partner", "/trackId"))
                .containsExactly(partner + " T1", partner + " T2");
        assertThat(audited(partner)).containsExactly("admin partner.edit");
    }

    @Test
    void aCodeNeverChangesAndNoSpellingMeansTwoPartners() {
        put(partner, Map.of("spellings", List.of(partner + "alias"))).expect(200);

        assertRefused(
                put(partner + "B", Map.of("spellings", List.of(partner + "ALIAS"))), 409, "spelling-taken", partner);
        assertRefused(put(partner + "Alias", Map.of()), 409, "spelling-taken", partner);
        assertThat(values(
                        put(partner.toLowerCase(Locale.ROOT), Map.of("active", false))
                                .expect(200)
                                .json(),
                        "/code",
                        "/active",
                        "/spellings/0"))
                .isEqualTo(partner + " false -");
    }

    @Test
    void noPartnersFilesReplaceAWholeMonthByDefault() {
        assertRefused(put(partner, Map.of("defaultScope", "month")), 400, "bad-request", "partners or tracks");
    }

    @Test
    void anImportAddsAndChangesPartnersAndLeavesWhatItDoesNotMention() {
        put(partner + "-A", Map.of("name", "Kept", "mustTotal100", true)).expect(200);
        put(partner + "-C", Map.of()).expect(200);

        JsonNode result = importSheet(csv(
                        "파트너 목록,,,,,",
                        "코드,이름,다른 표기,사용 여부,기본 범위,비고",
                        "@-a,,,아니오,,",
                        ",,,,,",
                        "@-B,새 음반,\"@새; @뉴\",예,tracks,memo",
                        "@-C,,,,,"))
                .expect(200)
                .json();

        assertThat(values(result, "/added", "/changed", "/unchanged", "/unknownColumns/0"))
                .isEqualTo("1 1 1 비고");
        assertThat(items(
                        read("/api/partners", "search=" + partner + "-"),
                        "/name",
                        "/active",
                        "/defaultScope",
                        "/mustTotal100",
                        "/spellings/1"))
                .containsExactly("Kept false - true -", "새 음반 true TRACKS false " + partner + "새", "- true - false -");
    }

    @Test
    void anImportWithAnyWrongRowChangesNothingAndNamesEachOne() {
        Response refused = importSheet(csv(
                "code,active,spellings",
                "@-A,yes,@-X",
                "@-B,maybe,",
                "@-a,no,",
                ",yes,",
                "@-C,,@-x",
                "@" + "9".repeat(40) + ",,"));

        assertRefused(refused, 400, "bad-request", "Nothing was imported. Row 3: \"maybe\" is neither yes nor no.");
        assertThat(each(refused.json().path("errors"), "/row")).containsExactly("3", "4", "5", "6", "7");
        assertThat(items(read("/api/partners", "search=" + partner + "-"))).isEmpty();
        assertRefused(importSheet(csv("name,active", "Nameless,yes")), 400, "bad-request", "\"code\"");
    }

    @Test
    void anImportCanHandASpellingFromOnePartnerToAnother() {
        put(partner + "-B", Map.of("spellings", List.of(partner + "-X"))).expect(200);

        importSheet(csv("code,spellings", "@-A,@-X", "@-B,@-Y")).expect(200);

        assertThat(items(read("/api/partners", "search=" + partner + "-X"), "/code"))
                .containsExactly(partner + "-A");
    }

    @Test
    void aMistypedCodeIsForgottenEachTimeThatItsJobIsAbandoned() {
        put(partner + "-LABEL", Map.of()).expect(200);
        for (int attempt = 0; attempt < 2; attempt++) {
            long job = api.upload(month, csv(HEADER, "@-LABLE,T1,MASTER,H,100")).jobId();
            assertThat(api.awaitStatus(job, JobStatus.AWAITING_APPROVAL)
                            .path("holds")
                            .toString())
                    .contains(partner + "-LABEL");

            api.post("/api/jobs/" + job + "/abandon").expect(200);
            api.awaitStatus(job, JobStatus.ABANDONED);

            assertThat(items(read("/api/partners", "search=" + partner + "-"), "/code"))
                    .containsExactly(partner + "-LABEL");
        }
    }

    @Test
    void aPartnerIsForgottenWhenTheForcedJobThatBroughtItIsAbandoned() {
        long job;
        stack.freeze("register-worker-1");
        try {
            job = api.submit(month, csv(HEADER, "@-NEW,T1,MASTER,H,100"));
            await().until(() ->
                    !items(read("/api/partners", "search=" + partner + "-NEW")).isEmpty());
            api.post("/api/jobs/" + job + "/abandon").expect(200);
        } finally {
            stack.resume("register-worker-1");
        }
        api.awaitStatus(job, JobStatus.ABANDONED);

        assertThat(items(read("/api/partners", "search=" + partner + "-NEW"))).isEmpty();
    }

    @Test
    void aSavedLayoutReadsThePartnersNextFileUntilItIsDeleted() {
        String header = "track_id,\"portion, of @\"";
        String[] mapping = {"partner=" + partner, "column=portion, of " + partner + "=share", "saveLayout=true"};
        api.publish(month, csv(header, "T1,100"), mapping);
        await().until(() ->
                read("/api/layouts", "partner=" + partner).path("total").asInt() == 1);

        api.publish(month, csv(header, "T2,100"));
        assertThat(items(read(monthPath + "/rates"), "/partner", "/trackId")).containsExactly(partner + " T2");

        String layout =
                read("/api/layouts", "partner=" + partner).at("/items/0/layout").asString();
        api.delete("/api/layouts", "partner=" + partner, "layout=" + layout).expect(204);
        api.awaitStatus(api.submit(month, csv(header, "T3,100"), "partner=" + partner), JobStatus.REJECTED);
    }

    private Response put(String code, Map<String, ?> details) {
        return sendJson(api, "PUT", "/api/partners", details, "code=" + code);
    }

    private Response importSheet(Path file) {
        return api.send(Api.request("POST", "/api/partners/import").files(List.of(file)));
    }
}
