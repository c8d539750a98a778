package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A mistyped month or partner is asked about, and can be put right. */
class MistakesTest extends ClerkTestBase {
    @Test
    void aFarOffMonthIsAskedAboutAndLeadsNoListUnlessItHasRates() throws IOException {
        publish("@,T1,A,100");
        YearMonth far = month.plusYears(5_000);
        api.awaitStatus(api.upload(far.plusMonths(1), rates("@,T1,A,much")).jobId(), JobStatus.REJECTED);
        assertLeadsNothing(far.plusMonths(1));

        Path file = rates("@,T1,A,100");
        assertThat(Cli.of(api).run("upload", file, "--month", far).expect(4).out())
                .contains(far + " is more than", "Is it the right month?");
        JsonNode held = api.get("/api/jobs", "month=" + far).json().at("/items/0");
        long job = held.path("id").asLong();
        assertThat(texts(held.path("holds"), "/cause")).containsExactly("FAR_OFF_MONTH");
        assertThat(page("/jobs/" + job)).contains("Is it the right month?");
        assertThat(page("/")).doesNotContain("have not sent " + far);

        api.publish(far, file);
        assertThat(months()).containsSubsequence(far.toString(), month.toString());
        api.awaitCompleted(api.upload(far.plusMonths(2), file).jobId());

        for (YearMonth each : List.of(far.plusMonths(2), far)) {
            api.awaitCompleted(
                    api.delete("/api/months/" + each + "/rates", "force=true").jobId());
        }
        assertLeadsNothing(far.plusMonths(2));
    }

    private void assertLeadsNothing(YearMonth unused) {
        assertThat(months()).containsSubsequence(month.toString(), unused.toString());
        assertThat(page("/")).doesNotContain("have not sent " + unused);
        assertThat(page("/tracks")).doesNotContain(unused + ", revision");
    }

    private List<String> months() {
        return texts(api.get("/api/months", "limit=10000").json().path("items"), "/month");
    }

    @Test
    void aMistypedPartnerBecomesASpellingAndItsHistoryStaysReadable() throws IOException {
        String typo = partner + "X";
        publish("@,T1,A,100");
        long mistake = publish("@X,T9,B,100");
        assertThat(page("/partners/edit", "code=" + typo))
                .contains("still has rates in " + month)
                .doesNotContain("/partners/remove");
        assertThat(api.delete("/api/partners", "code=" + typo).expect(409).problem())
                .isEqualTo("partner-in-use");
        api.awaitCompleted(
                api.post("/api/jobs/" + mistake + "/undo", "force=true").jobId());
        api.delete("/api/partners", "code=" + typo, "into=" + typo).expect(400);
        assertThat(page("/partners/edit", "code=" + typo)).contains("/partners/remove");

        List<Long> queuedRestores;
        stack.freeze("register-worker-1");
        try {
            api.submit(month, rates("@-B,T5,A,100"));
            queuedRestores = Stream.of("force=true", "review=true")
                    .map(option -> api.post("/api" + monthPage + "/restore", "revision=2", option)
                            .jobId())
                    .toList();
            clerk.call("POST", "/partners/remove", "code=" + typo, "into=" + partner)
                    .expect(303);
        } finally {
            stack.resume("register-worker-1");
        }

        assertThat(texts(api.get("/api/partners", "search=" + typo).json().path("items"), "/code"))
                .containsExactly(partner);
        api.delete("/api/partners", "code=" + typo).expect(404);
        assertThat(tracks("partner=" + typo)).containsExactly("T1");
        assertHistoryIsReadable(typo, mistake);
        for (long restore : queuedRestores) {
            assertThat(api.awaitStatus(restore, JobStatus.REJECTED)
                            .path("failure")
                            .asString())
                    .contains("now a spelling of " + partner);
        }
        publish("@X,T2,A,100");
        assertThat(tracks("partner=" + partner)).containsExactly("T2");
    }

    @Test
    void aPartnerIsRemovedOnceNothingNeedsItAndARestoreBringsItBack() throws IOException {
        String typo = partner + "X";
        publish("@,T1,A,100");
        long mistake = publish("@X,T9,B,100");
        api.awaitCompleted(api.delete("/api" + monthPage + "/rates", "partner=" + typo, "force=true")
                .jobId());
        long waiting = awaitingReview(api, "@X,T8,B,100");
        assertThat(api.delete("/api/partners", "code=" + typo)
                        .expect(409)
                        .json()
                        .path("job")
                        .asLong())
                .isEqualTo(waiting);
        api.post("/api/jobs/" + waiting + "/abandon").expect(200);
        Account user = Account.create(api, "VIEWER");
        user.change(api, Map.of("role", "PARTNER", "partner", typo));
        assertThat(api.delete("/api/partners", "code=" + typo).expect(409).text())
                .contains(user.name());
        user.change(api, Map.of("partner", partner));

        Cli.of(api).run("remove-partner", typo).expect(0);

        assertThat(api.get("/api/partners", "search=" + typo).json().path("items"))
                .isEmpty();
        assertThat(texts(api.get("/api/audit", "partner=" + typo).json().path("items"), "/action"))
                .contains("partner.remove", "job.submit");
        assertHistoryIsReadable(typo, mistake);
        api.awaitCompleted(api.post("/api" + monthPage + "/restore", "revision=2", "force=true")
                .jobId());
        assertThat(texts(api.get("/api/partners", "search=" + typo).json().path("items"), "/code"))
                .containsExactly(typo);
    }

    private void assertHistoryIsReadable(String typo, long job) {
        String named = "partner=" + typo;
        assertThat(tracks(named, "revision=2")).containsExactly("T9");
        assertThat(page(monthPage + "/rates.csv", named, "revision=2"))
                .contains("T9")
                .doesNotContain("T1");
        assertThat(page("/compare", "from=" + month, "fromRevision=2", "to=" + month, named))
                .contains("track=T9", "value=\"" + typo + "\" selected");
        assertThat(page(monthPage + "/holder", "holder=B", "revision=2", named)).contains("track=T9");
        assertThat(page(monthPage + "/splits/source", named, "track=T9", "revision=2"))
                .contains(">Job " + job + "<", "The rows as the partner wrote them", "<td>" + typo + "</td>");
        assertThat(page("/jobs/" + job)).contains(typo);
    }

    private List<String> tracks(String... filters) {
        return texts(
                api.get("/api" + monthPage + "/rates", filters)
                        .expect(200)
                        .json()
                        .path("items"),
                "/trackId");
    }

    @Test
    void anImportIsShownFirstReadsEverySheetAndOnlyAddsSpellings() throws IOException {
        api.send(Api.request("PUT", "/api/partners", "code=" + partner + "-A")
                        .json(Map.of("spellings", List.of(partner + " old"))))
                .expect(200);
        Path file = workbook("code|spellings\n@-A|@ Music, Inc.", "코드|다른 표기\n@-B|@ one; @ two", "a note");

        String preview = importPartners(file).expect(200).text();
        assertThat(preview)
                .contains(
                        "Nothing has changed yet",
                        "<li>" + partner + " Music, Inc.</li>",
                        partner + "-B",
                        "Sheets that were not read",
                        "Sheet2");
        assertThat(Cli.of(api).run("import-partners", file, "--check").expect(0).out())
                .contains("New: " + partner + "-B", "changed nothing");
        Matcher shown = Pattern.compile("name=\"fingerprint\" value=\"(\\w+)\"").matcher(preview);
        assertThat(shown.find()).isTrue();
        String fingerprint = "fingerprint=" + shown.group(1);
        assertThat(importPartners(workbook("code\n@-C"), fingerprint)
                        .expect(200)
                        .text())
                .contains("Nothing has changed yet");
        assertThat(spellings()).containsExactly("@ old");

        importPartners(file, fingerprint).expect(303);

        assertThat(spellings()).containsExactly("@ Music, Inc.|@ old", "@ one|@ two");
        assertThat(importPartners(workbook("code\n@-C", "code|active\n@-D|maybe"))
                        .expect(400)
                        .text())
                .contains("Row 2", "Sheet1");
    }

    private List<String> spellings() {
        return api.get("/api/partners", "search=" + partner + "-")
                .json()
                .path("items")
                .valueStream()
                .map(item -> String.join("|", texts(item.path("spellings"), "")).replace(partner, "@"))
                .toList();
    }

    private Response importPartners(Path file, String... fields) {
        return api.withToken(null)
                .send(
                        Api.request("POST", "/partners/import", fields).files(List.of(file)),
                        "Cookie: " + clerk.cookie(),
                        "X-CSRF-TOKEN: " + clerk.csrf());
    }

    /** Each sheet as lines, with bars between the cells. */
    private Path workbook(String... sheets) throws IOException {
        Path file = Files.createTempFile(folder, "partners", ".xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            for (String text : sheets) {
                Sheet sheet = book.createSheet();
                for (String line : text.replace("@", partner).lines().toList()) {
                    Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                    for (String cell : line.split("\\|", -1)) {
                        row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell);
                    }
                }
            }
            book.write(out);
        }
        return file;
    }
}
