package io.sharerate.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.stack.StackState;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;

/** A database of release 0.1.0 opens whole and goes on. The dump says what is in it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FirstReleaseTest {
    private static final YearMonth JANUARY = YearMonth.of(2026, 1);
    private static final YearMonth FEBRUARY = YearMonth.of(2026, 2);
    private static final YearMonth MARCH = YearMonth.of(2026, 3);

    private final Stack stack = Stack.separate("first-release");
    private final Api api = stack.api();
    private List<String> januaryBefore;

    @BeforeAll
    void upgrade() throws IOException, SQLException {
        stack.start("kafka", "mysql", "redis");
        StackState state = stack.state();
        try (Connection connection = DriverManager.getConnection(
                        state.databaseUrl() + "?allowMultiQueries=true",
                        StackState.DATABASE_USER,
                        state.databasePassword());
                Statement statement = connection.createStatement()) {
            statement.execute(new ClassPathResource("release-0.1.0.sql").getContentAsString(StandardCharsets.UTF_8));
            // Kinds of entries that the dump has none of, as that release wrote them.
            statement.execute("""
                    INSERT INTO audit VALUES
                    (9, '2026-04-01', 'admin', 'rates.export', '2026-03', 'revision 1, partner HANUL, as .csv'),
                    (10, '2026-04-01', 'admin', 'compare.export', '2026-03', 'compare-2026-01-r2-2026-03-r1-by-track.xlsx'),
                    (11, '2026-04-01', 'admin', 'partner.import', 'partners', '[{"code":"한울","name":null,"spellings":[],"active":true,"defaultScope":null,"mustTotal100":false},
                      {"code":"HANUL","name":null,"spellings":[],"active":true,"defaultScope":null,"mustTotal100":false}]')""");
        }
        // The dump has one close, with no reason. These are as that release wrote further ones, and a change to
        // a partner.
        stack.db().sql("""
                INSERT INTO audit (at, actor, action, subject, detail) VALUES
                ('2026-01-05', 'kim', 'month.close', '2025-12', 'revision 0, despite no rates, 2 missing partners: 정산: 1차'),
                ('2026-01-05', 'admin', 'partner.edit', 'ACME', '{"code":"ACME","name":null,"spellings":[],"active":true,"defaultScope":null,"mustTotal100":false}'),
                ('2026-01-06', 'admin', 'month.reopen', '2025-12', 'revision 0: late file'),
                ('2026-01-07', 'lee', 'month.close', '2025-12', 'revision 12: again'),
                ('2026-01-08', 'admin', 'month.reopen', '2025-12', 'revision 12: once more')""").update();
        januaryBefore = rates(JANUARY);
        stack.up();
    }

    @AfterAll
    void stop() {
        stack.close();
    }

    @Test
    void theClosedMonthKeepsItsRatesAndHistoryAndStaysClosed(@TempDir Path folder) throws IOException {
        assertThat(rates(JANUARY)).hasSize(15).isEqualTo(januaryBefore);
        assertThat(read("/api/months/2026-01").path("closedRevision").asInt()).isEqualTo(2);
        assertThat(read("/api/months/2026-01/revisions").findValuesAsString("added"))
                .containsExactly("2", "6");
        assertThat(api.upload(JANUARY, fileOf(3, folder)).problem()).isEqualTo("month-closed");
    }

    @Test
    void everyEarlierCloseIsInTheView() {
        assertThat(stack.db()
                        .sql(
                                "SELECT CONCAT_WS('|', month, revision, DATE(closed_at), closed_by, reason, DATE(reopened_at)) FROM month_close")
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder(
                        "2025-12|0|2026-01-05|kim|정산: 1차|2026-01-06",
                        "2025-12|12|2026-01-07|lee|again|2026-01-08",
                        "2026-01|2|2027-01-02|admin");
    }

    @Test
    void storedSplitsAreTracedToTheirRows() {
        assertThat(source("2026-01", "HANUL", "K1")).isEqualTo("job 2 layout.csv [2,3]");
        assertThat(stack.db()
                        .sql("SELECT COUNT(*) FROM partner_version")
                        .query(Long.class)
                        .single())
                .isEqualTo(2);
        // March's file sent January's splits again.
        assertThat(source("2026-03", "ACME", "T2")).isEqualTo("job 1 january.csv [4,5]");
    }

    @Test
    void theSavedLayoutReadsThePartnersNextFileUnasked(@TempDir Path folder) throws IOException {
        YearMonth april = YearMonth.of(2026, 4);
        Path file = Files.writeString(folder.resolve("april.csv"), "곡코드,권리자코드,몫\nK1,W1,0.25\nK1,W2,0.75\nK2,W1,1\n");

        JsonNode job =
                api.awaitCompleted(api.upload(april, file, "partner=HANUL").jobId());

        assertThat(rates(april)).containsExactly("HANUL K1 W1 25", "HANUL K1 W2 75", "HANUL K2 W1 100");
        assertThat(source("2026-04", "HANUL", "K1")).isEqualTo("job " + job.path("id") + " april.csv [2,3]");
        // The stored digest of K2 is still that of the same split.
        assertThat(job.at("/splits/unchanged").asInt()).isOne();
    }

    @Test
    void theWaitingJobShowsWhatItShowedAndNeedsOneApproval(@TempDir Path folder) throws IOException {
        JsonNode job = api.job(3);
        assertThat(job.at("/holds/0/message").asString()).contains("lacks 4 of the 6");
        assertThat(job.at("/splits/added").asInt()).isEqualTo(3);
        assertThat(read("/api/jobs/3/partners").at("/items/0/missing").asInt()).isEqualTo(4);
        assertThat(read("/api/jobs/3/preview").path("total").asInt()).isEqualTo(7);
        assertThat(read("/api/jobs/3/problems").path("total").asInt()).isZero();
        assertThat(api.upload(FEBRUARY, fileOf(3, folder)).jobId()).isEqualTo(3);

        api.post("/api/jobs/3/approve", "fingerprint=" + job.path("fingerprint").asString())
                .expect(200);

        api.awaitCompleted(3);
        assertThat(rates(FEBRUARY))
                .containsExactly("ACME T1 V1 40", "ACME T1 W1 60", "ACME T2 W2 100", "ACME T7 W7 100");
    }

    @Test
    void theStoppedJobGoesOnAndTheEarlierFileIsStillKnown(@TempDir Path folder) throws IOException {
        assertThat(Api.status(api.job(5))).isEqualTo(JobStatus.STOPPED);
        assertThat(rates(MARCH)).hasSize(12).contains("ACME T3 W3 60");

        api.post("/api/jobs/5/restart").expect(200);

        api.awaitCompleted(5);
        assertThat(rates(MARCH)).hasSize(12).contains("ACME T3 V3 30", "ACME T3 W3 70");
        assertThat(api.upload(MARCH, fileOf(4, folder)).problem()).isEqualTo("superseded");
    }

    @Test
    void earlierEntriesOfTheAuditLogAreFoundByMonthAndPartner() {
        assertThat(earlierEntries("month=2026-01")).containsExactly(10, 4, 2, 1);
        assertThat(earlierEntries("partner=hanul")).containsExactly(11, 9, 3, 2);
        assertThat(earlierEntries("partner=한울")).containsExactly(11);
        assertThat(earlierEntries("partner=Acme")).containsExactly(8, 7, 6, 5, 1);
        assertThat(api.get("/api/audit", "action=month.close").json().findValuesAsString("detail"))
                .contains("revision 2");
    }

    private List<Integer> earlierEntries(String filter) {
        return api.get("/api/audit", filter)
                .expect(200)
                .json()
                .path("items")
                .valueStream()
                .map(entry -> entry.path("id").asInt())
                .filter(id -> id <= 11)
                .toList();
    }

    private String source(String month, String partner, String track) {
        JsonNode source = api.get(
                        "/api/months/" + month + "/splits/source", "partner=" + partner, "track=" + track, "right=ALL")
                .expect(200)
                .json();
        return "job " + source.path("job") + " " + source.path("file").asString() + " " + source.path("rows");
    }

    private JsonNode read(String path) {
        return api.get(path).expect(200).json();
    }

    private Path fileOf(int job, Path folder) throws IOException {
        return Files.write(
                folder.resolve(job + ".csv"),
                api.get("/api/jobs/" + job + "/files/1").expect(200).bytes());
    }

    private List<String> rates(YearMonth month) {
        return stack.db()
                .sql(
                        "SELECT CONCAT_WS(' ', partner, track_id, holder, ROUND(share)) FROM share_rate WHERE month = ? ORDER BY 1")
                .param(month.toString())
                .query(String.class)
                .list();
    }
}
