package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class ConsoleJourneyTest extends SystemTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>Dawn</b>";
    private static final By STATUS = By.id("status");

    private final String partner = Stack.freshPartner();

    @Test
    void anOperatorMendsAFileApprovesItFindsATrackAndRestoresTheRevisionBefore() throws IOException {
        api.publish(month, rates("first.csv", "60", "40"));
        RatesDigest first = db.digest(month);
        Account operator = Account.create(api, "OPERATOR");
        try (Browser browser = new Browser(api.url(), folder, "en")) {
            browser.open("/months/" + month);
            browser.type("User name", operator.name());
            browser.type("Password", Account.PASSWORD);
            browser.press("Sign in");

            browser.press("Upload rates");
            browser.attach(rates("bad.csv", "<i>most</i>", "30"));
            browser.press("Upload");
            browser.shows(STATUS, "Rejected");
            browser.shows("nothing was changed", "<i>most</i>");
            browser.press("Download the problems");
            assertThat(textOf(browser.downloaded("job-" + jobOn(browser) + "-problems.xlsx")))
                    .contains("most");

            browser.press("Upload a mended file");
            browser.attach(rates("mended.csv", "70", "30"));
            browser.tick("Review before applying");
            browser.press("Upload");
            browser.shows(STATUS, "Awaiting approval");
            long job = jobOn(browser);
            browser.press("Review the changes");
            browser.shows(By.cssSelector(".side"), "60.00%", "40.00%");
            browser.shows(By.cssSelector(".side + .side"), "70.00%", "30.00%");

            // With the worker frozen, the page is sure to be open before the job ends.
            stack.freeze("register-worker-1");
            browser.press("Approve");
            assertThat(browser.confirm()).contains("adds 0, changes 1 and removes 0");
            browser.shows(STATUS, "Running");
            assertThat(db.digest(month)).isEqualTo(first);
            stack.resume("register-worker-1");
            browser.shows("Published as revision 2", "100% written", "splits and lines per second", "Execution 2");
            browser.shows(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss")
                    .format(Instant.parse(api.job(job).path("submittedAt").asString())
                            .atZone(ZoneId.of(Browser.ZONE))));

            browser.open("/months/" + month);
            browser.press("Tracks");
            browser.type("Title", "dawn");
            browser.press("Search");
            browser.shows(By.cssSelector("tr.split:only-child"), MARKUP, "70.00%");
            assertThat(browser.all("main img, main b")).isEmpty();
            assertThat(browser.all(".bar rect"))
                    .extracting(piece -> piece.getDomAttribute("width"))
                    .containsExactly("70.0%", "30.0%");
            browser.press(partner + "/1&2");
            browser.shows("History", "Revision 1", "60.00%", "Revision 2", "70.00%");

            browser.open("/months/" + month);
            browser.press("Restore");
            browser.shows("Restore " + month + " to revision 1");
            browser.press("Restore");
            browser.shows("Published as revision 3");
            assertThat(db.digest(month)).isEqualTo(first);
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @Test
    void aKoreanReaderSettlesAnUnclearFileWithoutUploadingItAgain() {
        String file = "곡코드,\"몫, 최종\",권리구분\nT1,0.5,\"갑, 을\"\nT2,1,\"갑, 을\"\n";
        try (Browser browser = new Browser(api.url(), folder, "ko")) {
            browser.open("/upload?month=" + month);
            browser.type("API 토큰", stack.token());
            browser.press("토큰으로 로그인");
            browser.drop("3월 지분율.csv", file);
            browser.press("세부 옵션");
            browser.tick("미리 승인");
            browser.press("업로드");

            browser.press("읽기 설정 지정하기");
            browser.shows("3월 지분율.csv", "몫, 최종", "T2");
            browser.choose("“갑, 을”", "저작권");
            browser.type("파트너", partner);
            browser.press("다시 제출");
            browser.shows(STATUS, "완료");
            assertThat(db.sql(
                                    "SELECT CONCAT_WS(' ', partner, track_id, right_type, share) FROM share_rate WHERE month = ?")
                            .param(month.toString())
                            .query(String.class)
                            .list())
                    .containsExactlyInAnyOrder(
                            partner + " T1 COPYRIGHT 50.000000", partner + " T2 COPYRIGHT 100.000000");
            assertThat(api.get("/api/layouts", "partner=" + partner)
                            .json()
                            .path("total")
                            .asInt())
                    .isEqualTo(1);

            browser.press(By.id("language"));
            browser.shows(STATUS, "Completed");
            browser.press("Read it differently");
            browser.press("Submit again");
            browser.shows("This upload has been applied already");
            browser.press("Apply it again");
            browser.shows("The rates were the same already");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @Test
    void aSocietysCatalogIsPublishedAfterOneRoundOfQuestionsAndItsNextFileAfterNone() throws IOException {
        api.send(Api.request("PUT", "/api/partners", "code=" + partner).json(Map.of()))
                .expect(200);
        String catalog = """
                Work #,Work Name,Writer or Publisher,Party,Own %,Collect %,Affiliation
                7001,Dawn,W,W1,100,100,X
                7001,Dawn,P,E1,0,100,Y
                """;
        try (Browser browser = new Browser(api.url(), folder, "en")) {
            browser.open("/upload?month=" + month);
            browser.type("API token", stack.token());
            browser.press("Sign in with a token");
            browser.drop(partner + " catalog.csv", catalog);
            browser.press("Upload");
            browser.press("Settle it here");
            browser.shows("The likeliest answers are filled in", "Out of 200", "Affiliation");
            browser.press("Submit again");
            browser.shows("Published as revision 1", "How the file was read", "Collect %");
            assertThat(browser.complaints()).isEmpty();
        }
        Path next = Files.writeString(folder.resolve("next.csv"), catalog + "7002,Dusk,W,W2,200,200,X\n");
        api.awaitCompleted(api.upload(month, next, "partner=" + partner).jobId());
        assertThat(db.sql("SELECT CONCAT_WS(' ', track_id, right_type, holder, share) FROM share_rate WHERE month = ?")
                        .param(month.toString())
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder(
                        "7001 COPYRIGHT W1 50.000000", "7001 COPYRIGHT E1 50.000000", "7002 COPYRIGHT W2 100.000000");
    }

    private Path rates(String name, String writer, String composer) throws IOException {
        return Files.writeString(folder.resolve(name), """
                partner,track_id,title,holder,share
                %1$s,%1$s/1&2,%2$s,W1,%3$s
                %1$s,%1$s/1&2,%2$s,W2,%4$s
                %1$s,%1$s/3,Dusk,W1,100
                """.formatted(partner, MARKUP, writer, composer));
    }

    private static long jobOn(Browser browser) {
        return Long.parseLong(browser.path().substring("/jobs/".length()));
    }

    private static String textOf(Path workbook) throws IOException {
        return WorkbookReader.text(Files.readAllBytes(workbook));
    }
}
