package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.cli.ApiRequest;
import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.WorkbookReader;
import io.sharerate.system.harness.WorkbookWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hc.client5.http.entity.mime.MultipartEntityBuilder;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FilesTest extends SystemTest {
    private static final List<String> AWKWARD = List.of(
            "=1+1",
            "+82",
            "-x",
            "@a",
            "a\tb",
            "say \"hi\"",
            "it's",
            "back\\slash\\",
            "\\N",
            "two\nlines",
            "🎵",
            "Ａ",
            "a",
            "A",
            "a b",
            "%_?:x");

    private final String partner = Stack.freshPartner();

    @Test
    void aFileWithErrorsChangesNothingAndEachProblemSaysWhereAndWhy() throws IOException {
        api.publish(month, Sheets.tracks(folder, partner, 3, 10));
        RatesDigest before = db.digest(month);
        Path file = folder.resolve("bad.xlsx");
        try (WorkbookWriter book = new WorkbookWriter(file, List.of("partner", "track_id", "holder", "share"))) {
            book.add(List.of(partner, "T1", "W", 50));
            book.add(List.of(partner, "T2", "W", "half"));
            book.add(List.of(partner, "T3", "W", 150));
        }

        long job = api.submit(month, file);

        api.awaitStatus(job, JobStatus.REJECTED);
        assertThat(db.digest(month)).isEqualTo(before);
        List<JsonNode> errors = api.get("/api/jobs/" + job + "/problems")
                .json()
                .path("items")
                .valueStream()
                .filter(problem -> problem.path("severity").asString().equals("ERROR"))
                .toList();
        assertThat(errors)
                .extracting(problem ->
                        problem.path("column").asString() + problem.path("row").asInt())
                .containsExactly("D3", "D4");
        assertThat(errors.get(0).path("sheet").asString()).isNotBlank();
        assertThat(errors.get(0).path("message").asString()).contains("half");
        assertThat(api.get("/api/jobs/" + job + "/problems", "lang=ko").text()).containsPattern("[가-힣]");
        assertThat(WorkbookReader.rows(api.get("/api/jobs/" + job + "/problems.xlsx")
                        .expect(200)
                        .bytes()))
                .filteredOn(row -> row.startsWith("Error|bad.xlsx|"))
                .satisfiesExactly(
                        row -> assertThat(row).contains("|3|D|").endsWith("|T2|W|half"),
                        row -> assertThat(row).contains("|4|D|").endsWith("|T3|W|150"));
        assertThat(api.get("/api/jobs/" + job + "/files/1").bytes()).isEqualTo(Files.readAllBytes(file));

        api.awaitCompleted(api.post("/api/jobs/" + job + "/resubmit", "skipInvalid=true", "right=ALL")
                .jobId());
        assertThat(shares(month)).containsExactly(50, 10, 10);
    }

    @Test
    void awkwardTextReachesTheViewUnchangedWithAndWithoutLoadData() {
        boolean original = db.sql("SELECT @@local_infile").query(Boolean.class).single();
        try {
            for (int share : List.of(1, 0, 2)) {
                stack.admin().sql("SET GLOBAL local_infile = " + share % 2).update();
                List<String> rows = AWKWARD.stream()
                        .map(text -> awkwardLine(text).stream()
                                .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                                .collect(Collectors.joining(",", partner + ",", "," + (50 + share))))
                        .toList();

                api.publish(month, Sheets.csv(folder, "partner,track_id,title,role,holder,holder_name,share", rows));

                assertThat(db.sql(
                                        "SELECT track_id, title, role, holder, holder_name FROM share_rate WHERE month = ? AND share = ?")
                                .params(month.toString(), 50 + share)
                                .query((row, n) -> List.of(
                                        row.getString(1),
                                        row.getString(2),
                                        row.getString(3),
                                        row.getString(4),
                                        row.getString(5)))
                                .list())
                        .containsExactlyInAnyOrderElementsOf(
                                AWKWARD.stream().map(FilesTest::awkwardLine).toList());
            }
        } finally {
            stack.admin().sql("SET GLOBAL local_infile = " + original).update();
        }
    }

    /** Its track, title, role, holder and name. A dump's sign for NULL is no code and no name, but is text elsewhere. */
    private static List<String> awkwardLine(String text) {
        String code = text.equals("\\N") ? "a\\N" : text;
        return List.of(code, text, text, code, code);
    }

    @Test
    void aSavedMappingReadsThePartnersNextFile() {
        String header = "Ref " + partner + ",\"Cut, net\"";
        api.publish(
                month,
                Sheets.csv(folder, header, List.of("T1,0.5")),
                "partner=" + partner,
                "column=A=track_id",
                "column=Cut, net=share",
                "shareUnit=fraction",
                "saveLayout=true");

        api.publish(month.plusMonths(1), Sheets.csv(folder, header, List.of("T1,0.25")));

        assertThat(shares(month.plusMonths(1))).containsExactly(25);
    }

    @Test
    void oneMappedHeaderMayHoldAComma() {
        api.publish(
                month,
                Sheets.csv(folder, "partner,track_id,\"Cut, net\"", List.of(partner + ",T1,40")),
                "column=Cut, net=share");
        assertThat(shares(month)).containsExactly(40);
    }

    @Test
    void aMistypedParameterIsRefusedRatherThanPassedOver() {
        Path file = Sheets.tracks(folder, partner, 1, 10);
        assertThat(api.upload(month, file, "scope=track").expect(400).text()).contains("partners, tracks or month");
        assertThat(api.upload(month, file, "scop=tracks").expect(400).text()).contains("scop");
        assertThat(api.delete("/api/months/" + month + "/rates", "partners=" + partner)
                        .expect(400)
                        .text())
                .contains("partners");
        assertThat(api.delete("/api/months/" + month + "/rates", "partner=")
                        .expect(400)
                        .text())
                .contains("empty");
    }

    @Test
    void aBodyThatWouldNotBeReadIsRefusedRatherThanPassedOver() {
        Path file = Sheets.tracks(folder, partner, 1, 10);
        long job = api.publish(month, file).path("id").asLong();
        ApiRequest delete = Api.request("DELETE", "/api/months/" + month + "/rates", "force=true");
        ApiRequest resubmit = Api.request("POST", "/api/jobs/" + job + "/resubmit", "rerun=true");
        ApiRequest importPartners = Api.request("POST", "/api/partners/import");
        ClassicHttpRequest twoFields = Api.request("POST", "/api/months/" + month + "/jobs", "rerun=true")
                .to(api.url(), api.token());
        twoFields.setEntity(MultipartEntityBuilder.create()
                .addBinaryBody("file", file.toFile())
                .addBinaryBody("file2", Sheets.tracks(folder, partner, 2, 20).toFile())
                .build());

        assertThat(api.send(delete.json(Map.of("partner", "ANOTHER")))
                        .expect(400)
                        .text())
                .contains("in the query");
        assertThat(api.send(resubmit.files(List.of(file))).expect(400).text()).contains("no file");
        assertThat(api.send(importPartners.files(List.of(file, file)))
                        .expect(400)
                        .text())
                .contains("one file");
        assertThat(Api.send(twoFields).expect(400).text()).contains("field named file");
        assertThat(shares(month)).containsExactly(10);

        // Some clients send this with every call.
        api.awaitCompleted(api.send(delete.json(Map.of())).jobId());
        assertThat(shares(month)).isEmpty();
    }

    private List<Integer> shares(YearMonth of) {
        return db.sql("SELECT share FROM share_rate WHERE month = ? ORDER BY track_id")
                .param(of.toString())
                .query(Integer.class)
                .list();
    }
}
