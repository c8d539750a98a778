package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.cli.ApiRequest;
import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.web.util.HtmlUtils;

/** What a Korean clerk reads and downloads, with files that hold no English themselves. */
class ConsoleKoreanTest extends SystemTest {

    private static final String HEADER = "곡코드,권리구분,권리자코드,지분율\n";

    private final String partner = Stack.freshPartner();
    private final String ofPartner = "partner=" + partner;
    private Visitor clerk;

    @BeforeEach
    void signIn() {
        clerk = new Visitor(api.url()).signIn("token=" + stack.token());
    }

    @Test
    void aRefusalSpeaksOfTheFieldsOnTheScreen() throws IOException {
        Path file = csv(HEADER + "1,저작권,가,100\n");
        Path pdf = Files.writeString(folder.resolve("파트너.csv"), "%PDF-1.7");

        assertThat(korean(upload(file, "columnLines=4=요율").expect(400))).contains("“열 지정”", "곡코드, 곡명");
        assertThat(korean(upload(file, "chunkRows=0").expect(400))).contains("청크당 행 수: 1부터");
        assertThat(korean(upload(file, "chunkRows=많이").expect(400))).contains("청크당 행 수: ");
        assertThat(korean(send(Api.request("POST", "/partners/import").files(List.of(pdf)))
                        .expect(400)))
                .contains("형식이어서 읽을 수 없습니다");
        assertThat(api.upload(month, file, "chunkRows=0").text()).contains("chunkRows must be from 1");

        long job = api.publish(month, file, ofPartner).path("id").asLong();
        assertThat(korean(send(Api.request("POST", "/jobs/" + job + "/stop")).expect(409)))
                .contains("상태는 완료입니다");
        assertThat(api.post("/api/jobs/" + job + "/stop").text()).contains("is COMPLETED");
    }

    @Test
    void aFileChosenTwiceAShortPasswordAndAWrongRetentionAreRefusedInKorean() throws IOException {
        Path file = csv(HEADER + "1,저작권,가,100\n");
        String seen = clerk.hidden("/settings", "seen", "/settings");

        assertThat(Map.of(
                        "같은 파일이 두 번",
                        Api.request("POST", "/upload", "month=" + month, ofPartner)
                                .files(List.of(file, file)),
                        "자 이상이어야",
                        Api.request("POST", "/users", "name=" + partner, "role=VIEWER", "password=짧음"),
                        "보관 기간은 0부터",
                        Api.request("POST", "/settings", "revisionDays=-2", seen)))
                .allSatisfy((words, form) ->
                        assertThat(korean(send(form).expect(400))).contains(words));
    }

    @Test
    void aRejectionIsExplainedInKoreanAndSettledInTheScreensWords() throws IOException {
        Path file = csv("곡코드,권리구분,권리자코드,값\n1,음원,가,100\n");
        long job = settled(upload(file), JobStatus.REJECTED);
        assertThat(page("/jobs/" + job)).contains("머리글에 \"지분율\" 열이 없습니다", "파일에 오류가");
        assertThat(api.get("/api/jobs/" + job + "/problems", "lang=ko").text()).contains("share 열이 없습니다");

        Path over = csv(HEADER + "1,저작권,가,70\n1,저작권,나,70\n");
        String rejected = "/jobs/" + settled(upload(over), JobStatus.REJECTED);
        assertThat(page(rejected + "/problems")).contains(", 저작권)의 지분율 합계가");
        assertThat(workbook(rejected + "/problems.xlsx")).anyMatch(row -> row.contains(", 저작권)의 지분율 합계가"));

        settled(upload(file, "columnLines=D=지분율", "rightLines=음원=저작인접권", "force=true"), JobStatus.COMPLETED);
        assertThat(api.get("/api/months/" + month + "/rates.csv").text()).contains(partner + ",1,,MASTER,,가,,100");
    }

    @Test
    void aFailureIsKoreanWithTheDatabasesTextBeneath() throws IOException {
        long job = api.publish(month, csv(HEADER + "1,저작권,가,100\n"), ofPartner)
                .path("id")
                .asLong();
        // As a worker and release 0.1.0 store them.
        db.sql("UPDATE chunk SET last_error = 'Disk is full' WHERE job_id = ?")
                .param(job)
                .update();
        db.sql("UPDATE execution SET failure = ? WHERE job_id = ?")
                .params("Chunk 1 of " + partner + " failed 5 times: Disk is full", job)
                .update();

        assertThat(page("/jobs/" + job)).contains("1번 청크가 5번 실패했습니다");
        assertThat(page("/jobs/" + job + "/chunks")).contains("서버에서 오류가 났습니다");
        assertThat(List.of("", "/chunks"))
                .allSatisfy(tab -> assertThat(get("/jobs/" + job + tab).text()).contains("lang=\"en\">Disk is full<"));
        assertThat(page("/audit?month=" + month)).contains("작업 제출");
    }

    @Test
    void workbooksAreKoreanWhileTheApiKeepsItsColumns() throws IOException {
        api.publish(month, csv(HEADER + "1,저작권,가,100\n"), ofPartner);
        api.publish(month, csv(HEADER + "1,저작권,가,60\n1,저작권,나,40\n"), ofPartner);
        long job = settled(upload(csv(HEADER + "1,저작권,다,100\n"), "review=true"), JobStatus.AWAITING_APPROVAL);
        String preview = "/jobs/" + job + "/preview.xlsx";
        String compare = "/compare.xlsx?from=" + month + "@1&to=" + month;
        String holder = "/months/" + month + "/holder.xlsx";

        assertThat(workbook(preview))
                .startsWith("파트너|곡코드|권리구분|구분|변경 전·후|곡명|역할|권리자 코드|권리자명|지분율|시작일|종료일")
                .contains(partner + "|1|저작권|변경|변경 후|||다||100");
        assertThat(workbook(compare)).contains(partner + "|1|저작권|변경|변경 전|||가||100");
        assertThat(workbook(compare + "&by=holder")).startsWith("파트너|권리자 코드|권리자명|신규|소멸|증가|감소|기타 변경");
        assertThat(workbook(holder, "holder=가", "against=" + month + "@1").get(1))
                .contains("|저작권|")
                .endsWith("|감소");

        Response byHeader = api.send(Api.request("GET", "/api" + preview), "Accept-Language: ko");
        assertThat(WorkbookReader.rows(byHeader.bytes()))
                .startsWith(
                        "partner|track_id|right_type|change|side|title|role|holder|holder_name|share|start_date|end_date")
                .contains(partner + "|1|COPYRIGHT|CHANGED|after|||다||100");
        assertThat(WorkbookReader.rows(api.get("/api" + preview, "lang=ko").bytes()))
                .isEqualTo(workbook(preview));
        api.post("/api/jobs/" + job + "/abandon").expect(200);
    }

    @Test
    void aKoreanExportIsUploadedAgainWithNoQuestionAndNoChange() throws IOException {
        String header = "곡코드,곡명,권리구분,역할,권리자코드,권리자명,지분율,적용시작일,적용종료일\n";
        String rows = "1,하나,저작권,작곡,007,=가,100,2001-01-01," + month.plusYears(1).atEndOfMonth()
                + "\n2,둘,실연권,,나,,100,,\n3,,저작인접권,,다,,0.5%,,\n4,,전체,,라,,100,,\n";
        api.publish(month, csv(header + rows), ofPartner);
        String rates = "/months/" + month + "/rates";

        assertThat(workbook(rates + ".xlsx").get(0)).startsWith("파트너|곡코드|곡명|권리구분|역할|권리자 코드|권리자명|지분율|시작일|종료일");
        assertThat(get(rates + ".csv").text()).contains(",권리구분 없음,", ",저작인접권,");
        assertThat(api.get("/api" + rates + ".csv", "lang=ko").text()).contains("track_id", ",MASTER,");
        for (String format : List.of(".xlsx", ".csv")) {
            Path export = Files.write(
                    folder.resolve("export" + format), get(rates + format).bytes());
            assertThat(api.awaitCompleted(api.upload(month, export).jobId())
                            .path("splits")
                            .toString())
                    .isEqualTo("{\"added\":0,\"changed\":0,\"removed\":0,\"unchanged\":4}");
        }
    }

    private Path csv(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "", ".csv"), text);
    }

    private Response upload(Path file, String... fields) {
        return send(Api.request("POST", "/upload", fields)
                .with("month", month)
                .with("partner", partner)
                .files(List.of(file)));
    }

    private long settled(Response submitted, JobStatus status) {
        long job = Long.parseLong(submitted.expect(204).header("Location").replaceFirst(".*/jobs/(\\d+).*", "$1"));
        api.awaitStatus(job, status);
        return job;
    }

    private String page(String address) {
        return korean(get(address));
    }

    private List<String> workbook(String address, String... parameters) {
        List<String> rows = WorkbookReader.rows(get(address, parameters).bytes());
        assertNoEnglish(String.join("\n", rows));
        return rows;
    }

    private Response get(String address, String... parameters) {
        String[] parts = address.split("[?&]", -1);
        String[] all =
                Stream.concat(Stream.of(parts).skip(1), Stream.of(parameters)).toArray(String[]::new);
        return api.withToken(null)
                .send(Api.request("GET", parts[0], all), "Cookie: " + clerk.cookie(), "Accept-Language: ko")
                .expect(200);
    }

    /** As the page's script posts a form. */
    private Response send(ApiRequest request) {
        return api.withToken(null)
                .send(
                        request,
                        "Cookie: " + clerk.cookie(),
                        "X-Requested-With: fetch",
                        "X-CSRF-TOKEN: " + clerk.csrf(),
                        "Accept-Language: ko");
    }

    /** The text of a page, which must hold no English outside what it marks as a technical detail. */
    private String korean(Response page) {
        String main = page.text().replaceFirst("(?s).*<main[^>]*>(.*)</main>.*", "$1");
        String text = HtmlUtils.htmlUnescape(
                main.replaceAll("(?s)<(\\w+)[^>]* lang=\"en\">.*?</\\1>", " ").replaceAll("<[^>]*>", " "));
        assertNoEnglish(text);
        return text;
    }

    private void assertNoEnglish(String text) {
        String names = partner
                + "|admin|(delete|register)-worker\\S*|SHA-256 \\w+|\\b\\p{XDigit}{32}\\b|\\.(csv|xlsx)|PDF|UTC|kB|sharerate_export"
                // A job says so while its event is late.
                + "|Kafka|sharerate\\.published";
        assertThat(Pattern.compile("[A-Za-z]{2,}")
                        .matcher(text.replaceAll(names, " "))
                        .results()
                        .map(MatchResult::group))
                .as(text.replaceAll("\\s+", " "))
                .isEmpty();
    }
}
