package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A clerk handles a dispute in Chromium, from the search to the end of the edit. */
class ConsoleEditorTest extends SystemTest {
    private static final By TOTAL = By.id("total");

    private final String partner = Stack.freshPartner();

    @Test
    void aShareIsMovedToSuspenseKeptAgainstAFileAndGivenBack() throws IOException {
        api.publish(month, file("A,\"Lune, Ara\",60", "B,Bo,40"));
        try (Browser browser = new Browser(api.url(), folder, "en")) {
            browser.open("/login");
            browser.all("[name=token]").get(0).sendKeys(stack.token(), Keys.ENTER);
            browser.shows("Months");
            browser.open("/tracks?month=" + month + "&partner=" + partner);
            browser.press("Edit");
            browser.shows(TOTAL, "100%");

            browser.all("[data-remove]").get(1).click();
            browser.shows(TOTAL, "60%");
            browser.press("Add a line");
            last(browser, "holder").sendKeys("<b>SUSPENSE");
            last(browser, "share").sendKeys("40.5");
            browser.shows(TOTAL, "100.5%");
            browser.type("Reason for the edit", "B and C both claim it");
            browser.press("Save the edit");
            browser.shows("The lines have errors", "100.5");

            browser.press("Mend the lines");
            browser.shows(TOTAL, "100.5%");
            last(browser, "share").clear();
            last(browser, "share").sendKeys("40");
            assertThat(browser.all("#total").get(0).getText()).isEqualTo("100%");
            browser.press("Save the edit");
            browser.shows("The edit stands from here on", "as revision 2");
            assertThat(published()).containsExactly("<b>SUSPENSE -", "A Lune, Ara");

            long job = api.submit(month, file("C,Cy,100"));
            api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
            browser.open("/jobs/" + job + "/preview");
            browser.shows("The file has something else", "Bo B", "<b>SUSPENSE", "Cy C");
            browser.press("Approve");
            assertThat(browser.confirm()).contains("follow your choices");
            browser.shows("The approver kept the edit", "Completed");

            browser.open("/months/" + month + "/edits");
            browser.shows("B and C both claim it", "today");
            browser.press(By.xpath("//form[input[@value='" + partner + "']]/button"));
            assertThat(browser.confirm()).contains("what the partner last sent");
            browser.shows("the split is the partner’s again", "revision 3");
            assertThat(published()).containsExactly("C Cy");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @Test
    void inKoreanAStaleEditorIsRefusedAndTheApproverTakesTheFile() throws IOException {
        api.publish(month, file("A,Ara,100"));
        String editor = "/months/" + month + "/edit?right=MASTER&track=T1&partner=" + partner;
        try (Browser browser = new Browser(api.url(), folder, "ko")) {
            browser.open("/login");
            browser.all("[name=token]").get(0).sendKeys(stack.token(), Keys.ENTER);
            browser.shows("정산월");
            browser.open(editor);
            browser.type("권리자 코드", "2");
            browser.type("수정 사유", "분쟁");
            api.publish(month, file("B,\"Bo, Jr\",100"));
            browser.press("수정 저장");
            browser.shows("이 화면을 연 뒤에 T1의 지분이 바뀌었습니다");

            browser.open(editor);
            browser.type("권리자 코드", "2");
            browser.type("수정 사유", "분쟁");
            browser.press("수정 저장");
            browser.shows("수정한 내용이 앞으로 유지됩니다", "리비전 번호는 3");
            assertThat(published()).singleElement().asString().contains("2").endsWith(" Bo, Jr");

            long job = api.submit(month, file("C,Cy,100"));
            api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
            browser.open("/jobs/" + job + "/preview");
            browser.choose("승인할 때", "파일 내용 반영");
            browser.press("승인");
            browser.confirm();
            browser.shows("승인자가 파일 내용을 선택해", "리비전 번호는 4");
            assertThat(published()).containsExactly("C Cy");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    private static WebElement last(Browser browser, String field) {
        return browser.all("#lines > :last-child [name=" + field + "]").get(0);
    }

    private List<String> published() {
        return db.sql(
                        "SELECT CONCAT(holder, ' ', COALESCE(holder_name, '-')) FROM share_rate WHERE month = ? ORDER BY holder")
                .param(month.toString())
                .query((row, n) -> row.getString(1))
                .list();
    }

    private Path file(String... lines) throws IOException {
        return Files.write(
                Files.createTempFile(folder, "rates", ".csv"),
                Stream.concat(
                                Stream.of("partner,right_type,track_id,holder,holder_name,share"),
                                Stream.of(lines).map(line -> partner + ",MASTER,T1," + line))
                        .toList());
    }
}
