package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AuditTest extends RecordsTest {
    @Test
    void aMonthAndAPartnerFindTheirJobsAndExportsInAnyCaseAndSpelling() {
        String other = Stack.freshPartner();
        YearMonth next = month.plusMonths(1);
        // The guard holds a new partner's file, unless it is the installation's first.
        sendJson(api, "PUT", "/api/partners", Map.of("active", false), "code=" + Stack.freshPartner())
                .expect(200);
        long forced = api.submit(month, csv(HEADER, "@,T1,MASTER,H1,100"));
        api.awaitCompleted(forced);
        long approved =
                api.upload(month, csv(HEADER, other + ",T2,MASTER,H2,100")).jobId();
        api.awaitStatus(approved, JobStatus.AWAITING_APPROVAL);
        api.post("/api/jobs/" + approved + "/approve").expect(200);
        api.awaitCompleted(approved);
        long rejected = api.submit(next, csv(HEADER, "@,T1,MASTER,H1,many"));
        api.awaitStatus(rejected, JobStatus.REJECTED);
        api.get(monthPath + "/rates.csv", "partner=" + partner).expect(200);
        sendJson(api, "PUT", "/api/partners", Map.of("spellings", List.of(partner + " Music")), "code=" + partner)
                .expect(200);
        // A partner whose code is a month's or a job's name is neither.
        for (String code : List.of(month.toString(), "job " + forced)) {
            sendJson(api, "PUT", "/api/partners", Map.of("active", false), "code=" + code)
                    .expect(200);
        }

        assertThat(found("month=" + month))
                .filteredOn(entry -> !entry.startsWith("layout."))
                .containsExactly(
                        "job.submit job " + forced,
                        "job.approve job " + forced,
                        "job.submit job " + approved,
                        "job.approve job " + approved,
                        "rates.export " + month);
        for (String typed : List.of(partner.toLowerCase(Locale.ROOT), partner + " MUSIC")) {
            assertThat(found("partner=" + typed))
                    .containsExactly(
                            "job.submit job " + forced,
                            "job.approve job " + forced,
                            "job.submit job " + rejected,
                            "job.reject job " + rejected,
                            "rates.export " + month,
                            "partner.edit " + partner);
        }
        assertThat(found("partner=" + partner, "month=" + next))
                .containsExactly("job.submit job " + rejected, "job.reject job " + rejected);
        assertThat(found("subject=JOB " + forced, "actor=Admin", "action=Job.Approve"))
                .hasSize(1);
    }

    @Test
    void daysAreWholeAndInTheZoneThatIsNamed() {
        for (String at : List.of("2001-03-01 14:59:59.999", "2001-03-01 15:00", "2001-03-02 00:00")) {
            db.sql("INSERT INTO audit (at, actor, action, subject, detail) VALUES (?, 'admin', ?, ?, '')")
                    .params(at, at.substring(8, 13), partner)
                    .update();
        }
        String mine = "subject=" + partner;

        assertThat(items(read("/api/audit", mine, "from=2001-03-01", "to=2001-03-01"), "/action"))
                .containsExactly("01 15", "01 14");
        assertThat(items(read("/api/audit", mine, "from=2001-03-02", "to=9999-12-31", "zone=Asia/Seoul"), "/action"))
                .containsExactly("02 00", "01 15");
        assertRefused(api.get("/api/audit", "from=2001-03-02", "to=2001-03-01"), 400, "bad-request", "after the last");
        assertRefused(api.get("/api/audit", "from=yesterday"), 400, "bad-request", "from");
        assertRefused(api.get("/api/audit", "zone=Seoul"), 400, "bad-request", "time zone");
        assertRefused(api.get("/api/audit", "month=2001-3"), 400, "bad-request", "2001-3");
    }

    @Test
    void aChangeOfSettingsSaysWhatChangedFromWhatInEitherLanguage() {
        Api admin = newUser("admin");
        String actor = "actor=" + nameOf(admin);
        admin.patch("/api/settings", "separateApprover=false", "uploadDays=99999")
                .expect(200);
        api.patch("/api/settings", "uploadDays=-1").expect(200);

        JsonNode entry = read("/api/audit", actor).at("/items/0");
        assertThat(entry.path("detail").asString()).isEqualTo("uploadDays: -1 → 99999");
        assertThat(each(entry.at("/data/changes"), "/field", "/from", "/to")).containsExactly("uploadDays -1 99999");
        assertThat(WorkbookReader.rows(api.get("/api/audit.xlsx", actor, "lang=ko")
                                .expect(200)
                                .bytes())
                        .get(1))
                .containsPattern("\\|설정 변경\\|\\|[가-힣 ()]+: -1 → 99999\\|");
    }

    @Test
    void theExportHoldsEveryEntryAndIsOnRecord() throws IOException {
        db.sql("""
                INSERT INTO audit (at, actor, action, subject, detail)
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50)
                SELECT NOW(3), 'admin', 'layout.delete', ?, CONCAT('=', a.i, '+', b.i) FROM n a, n b""").param(partner).update();
        Api auditor = newUser("admin");
        Path file = folder.resolve("audit.xlsx");

        Cli.of(auditor)
                .run("audit", "--partner", partner, "--from", "2020-01-01", "-o", file)
                .expect(0);

        List<String> rows = WorkbookReader.rows(Files.readAllBytes(file));
        assertThat(rows).hasSize(1 + 2_500).doesNotHaveDuplicates().anyMatch(row -> row.contains("|=50+50"));
        assertThat(found("actor=" + nameOf(auditor))).containsExactly("audit.export audit");
    }

    /** As "action subject", oldest first. */
    private List<String> found(String... filter) {
        List<String> entries = items(read("/api/audit", filter), "/action", "/subject");
        Collections.reverse(entries);
        return entries;
    }
}
