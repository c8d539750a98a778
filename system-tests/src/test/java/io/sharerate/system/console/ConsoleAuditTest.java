package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class ConsoleAuditTest extends SystemTest {
    @Test
    void aKoreanAuditorReadsAndExportsAPartnersEntriesInTheirOwnWordsAndZone() throws IOException {
        String partner = Stack.freshPartner();
        Path file =
                Files.writeString(folder.resolve("rates.csv"), "track_id,right_type,holder,share\nT1,MASTER,H,100\n");
        api.publish(month, file, "partner=" + partner, "note=<b>급함</b>");
        db.sql("INSERT INTO audit (at, actor, action, subject, detail) VALUES (?, 'admin', 'layout.delete', ?, ?)")
                .params("2001-03-01 15:00", partner, "as an earlier release wrote it")
                .update();

        try (Browser browser = new Browser(api.url(), folder, "ko")) {
            browser.open("/audit?partner=" + partner);
            browser.type("API 토큰", stack.token());
            browser.press("토큰으로 로그인");
            browser.shows(
                    By.tagName("tbody"),
                    "작업 제출",
                    "업로드; " + month + "; 미리 승인; 메모: <b>급함</b>",
                    "as an earlier release wrote it");

            browser.press("엑셀 내려받기");
            List<String> rows = WorkbookReader.rows(Files.readAllBytes(browser.downloaded("audit.xlsx")));
            assertThat(rows).hasSize(1 + browser.all("tbody tr").size());
            assertThat(rows.get(1)).contains("2001-03-02 00:00:00.000 +09:00", "읽기 설정 삭제");
            assertThat(browser.complaints()).isEmpty();
        }
    }
}
