package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.FileSystemResource;
import org.springframework.jdbc.datasource.init.ScriptUtils;
import tools.jackson.databind.JsonNode;

/** What a month takes over from the months before it, and what happens when those change. */
class FollowingMonthsTest extends RecordsTest {
    private static final String CHANGES = "scope=tracks";

    private final YearMonth second = month.plusMonths(1);
    private final YearMonth third = month.plusMonths(2);

    @Test
    void afterAnUndoTheNextFileOfChangesStartsFromTheBaseAgain() {
        api.publish(month, file(tracks(20)));
        undo(api.publish(second, file("T1,WRONG,100"), CHANGES));

        api.publish(second, file("T2,B,100"), CHANGES);

        assertThat(rates(second)).hasSize(20).contains("T1 A 100", "T2 B 100");
    }

    @Test
    void undoingTheFirstFileKeepsTheBaseUnderALaterFileOfChanges() {
        api.publish(month, file(tracks(20)));
        JsonNode first = api.publish(second, file("T1,WRONG,100", "T99,WRONG,100"), CHANGES);
        api.publish(second, file("T21,B,100"), CHANGES);

        undo(first);

        assertThat(rates(second)).hasSize(21).contains("T1 A 100", "T21 B 100");
    }

    @Test
    void afterADeleteTheGuardStillComparesWithTheBase() {
        api.publish(month, file(tracks(20)));
        api.publish(second, file(tracks(20)));
        complete(api.delete("/api/months/" + second + "/rates", "force=true"));

        for (String scope : List.of("scope=partners", CHANGES)) {
            long job = api.upload(second, file("T1,A,100"), scope).jobId();
            assertThat(each(api.awaitStatus(job, JobStatus.AWAITING_APPROVAL).path("holds"), "/cause", "/count"))
                    .contains("REMOVES_MANY 19");
            api.post("/api/jobs/" + job + "/abandon").expect(200);
        }
    }

    @Test
    void aCorrectionReachesTheLaterMonthsButNotWhatTheyWereSent() throws IOException {
        api.publish(month, file(tracks(4)));
        api.publish(second, file("T1,B,100", "T2,A,100", "T3,B,100," + second.atDay(15)), CHANGES);
        carry(third, "partner=" + partner, "from=" + second);

        JsonNode correction = api.publish(month, file("T1,C,100", "T2,C,100", "T3,C,100", "T5,C,100"));

        assertThat(each(correction.path("laterMonths"), "")).containsExactly(second.toString(), third.toString());
        assertThat(values(read("/api/months/" + second), "/outdatedSplits")).isEqualTo("3");
        assertThat(each(check(third).path("outdated"), "/partner", "/baseMonth", "/splits"))
                .containsExactly(partner + " " + second + " 2");
        assertRefused(api.post("/api/months/" + third + "/close"), 409, "needs-reason", "2 outdated splits");
        assertThat(Cli.of(api).run("refresh", month, "--force").expect(0).out())
                .contains(second + " published revision 2", third + " published revision 2");
        assertThat(rates(second))
                .containsExactly(
                        "T1 B 100",
                        "T2 A 100",
                        "T3 B 100 from " + second.atDay(15),
                        "T3 C 100 until " + second.atDay(14),
                        "T5 C 100");
        assertThat(rates(third))
                .containsExactly("T1 B 100", "T2 A 100", "T3 B 100 from " + second.atDay(15), "T5 C 100");
        assertThat(api.job(correction.path("id").asLong()).path("laterMonths")).isEmpty();
        assertThat(check(third).path("outdated")).isEmpty();
    }

    @Test
    void aRefreshSharesTheLinesThatStillApplyAndRewritesTheOthersInEachMonth() {
        api.publish(month, file(tracks(3)));
        carry(second, "partner=" + partner, "from=" + month);
        carry(third, "partner=" + partner, "from=" + second);
        String until = "T2,B,100,," + second.atDay(9);
        String later = "T3,C,100," + third.atDay(1);

        api.publish(
                month,
                file(
                        "T1,B,100,," + third.atEndOfMonth(),
                        until,
                        "T2,C,100," + second.atDay(10),
                        "T3,B,100,," + second.atEndOfMonth(),
                        later));

        assertThat(each(check(third).path("outdated"), "/splits")).containsExactly("3");
        assertThat(refresh(month)).containsExactly(second.toString(), third.toString());
        assertThat(rates(second))
                .containsExactly(
                        "T1 B 100 until " + third.atEndOfMonth(),
                        "T2 B 100 until " + second.atDay(9),
                        "T2 C 100 from " + second.atDay(10),
                        "T3 B 100 until " + second.atEndOfMonth());
        assertThat(rates(third))
                .containsExactly(
                        "T1 B 100 until " + third.atEndOfMonth(),
                        "T2 C 100 from " + second.atDay(10),
                        "T3 C 100 from " + third.atDay(1));
        assertThat(db.sql("""
                        SELECT COUNT(DISTINCT lines_id) FROM split
                        WHERE partner = ? AND removed_in = 2147483647 GROUP BY track_id ORDER BY track_id""").param(partner).query(Integer.class).list()).containsExactly(1, 3, 3);
    }

    @Test
    void aJobsAnswerComparesOnlySoMuchOfTheLaterMonthsAndTheNextGoesOn() {
        List<YearMonth> later = List.of(second, third, month.plusMonths(3));
        api.publish(month, file(tracks(2)));
        later.forEach(each -> carry(each, "partner=" + partner, "from=" + month));
        String size = "UPDATE catalog SET splits = ? WHERE partner = ? AND month > ?";
        db.sql(size).params(600_000, partner, month.toString()).update();

        JsonNode accepted = api.upload(month, file("T1,B,100", "T2,A,100")).json();
        long job = accepted.path("id").asLong();
        await().until(() -> rates(month).contains("T1 B 100"));

        // The job may have completed before its submission was answered.
        JsonNode first = Api.status(accepted).isMoving() ? api.job(job) : accepted;
        assertThat(first.path("laterMonths")).hasSize(2);
        assertThat(api.job(job).path("laterMonths")).hasSize(3);
        db.sql(size).params(2, partner, month.toString()).update();
    }

    @Test
    void aLateFileReachesAnOpenMonthThroughAClosedOne() {
        YearMonth fourth = month.plusMonths(3);
        api.publish(month, file(tracks(2)));
        api.publish(third, file("T1,B,100"), CHANGES);
        api.publish(fourth, file("T3,B,100"), CHANGES);
        api.post("/api/months/" + third + "/close", "reason=settled").expect(200);

        api.publish(second, file("T1,A,100", "T2,LATE,100"));

        assertThat(refresh(second)).containsExactly(fourth.toString());
        assertThat(rates(fourth)).containsExactly("T1 B 100", "T2 LATE 100", "T3 B 100");
        assertThat(rates(third)).containsExactly("T1 B 100", "T2 A 100");
        assertRefused(api.post(monthPath + "/refresh"), 409, "month-closed", third + " is closed");
    }

    @Test
    void theMigrationFindsWhatFilesOfChangesSentBeforeThatWasRecorded() throws SQLException {
        api.publish(month, file(tracks(5)));
        api.publish(second, csv(HEADER + ",action", "@,T1,MASTER,B,100,", "@,T2,MASTER,,,remove"), CHANGES);
        api.publish(second, csv(HEADER + ",action", "@,T3,MASTER,B,100,", "@,T4,MASTER,,,remove"), CHANGES);
        db.sql("DELETE FROM job_track").update();
        db.sql("DELETE FROM job_source WHERE sent <> 'NONE'").update();
        try (Connection connection = db.connect()) {
            ScriptUtils.executeSqlScript(
                    connection,
                    new FileSystemResource(Path.of(
                            System.getProperty("sharerate.home"),
                            "coordinator/src/main/resources/db/migration/V9__earlier_files_of_changes.sql")));
        }

        api.publish(month, file("T1,C,100", "T2,C,100", "T3,C,100", "T4,C,100", "T5,C,100"));

        assertThat(refresh(month)).containsExactly(second.toString());
        assertThat(rates(second)).containsExactly("T1 B 100", "T3 B 100", "T5 C 100");
    }

    @Test
    void aWholeFileInheritsOnlyTheSplitsThatItSkipped() {
        api.publish(month, file(tracks(2)));
        api.publish(second, file("T1,A,100", "T2,A,much"), "skipInvalid=true");

        api.publish(month, file("T1,C,100", "T2,C,100", "T3,C,100"));

        assertThat(refresh(month)).containsExactly(second.toString());
        assertThat(rates(second)).containsExactly("T1 A 100", "T2 C 100");
    }

    @Test
    void rowsDatedForNextMonthAreKeptForItAndAnExportReadsBackUnchanged() throws IOException {
        String end = month.atEndOfMonth().toString();
        String start = second.atDay(1).toString();
        api.publish(month, file("T1,A,60", "T1,B,40,," + end, "T1,C,40," + start, "T2,A,100", "T3,N,100," + start));
        api.publish(month, file("T2,D,100," + start), CHANGES);

        assertThat(rates(month)).containsExactly("T1 A 60", "T1 B 40 until " + end, "T2 A 100 until " + end);
        assertThat(read(monthPath + "/rates").findValuesAsString("holder")).containsExactly("A", "B", "A");
        assertThat(items(read(monthPath + "/rates"), "/trackId")).containsExactly("T1", "T2");
        Path export = Files.write(
                folder.resolve("export.csv"), api.get(monthPath + "/rates.csv").bytes());
        assertThat(values(api.publish(month, export), "/revision")).isEqualTo("2");
        carry(second, "partner=" + partner, "from=" + month);
        assertThat(rates(second))
                .containsExactly(
                        "T1 A 60", "T1 C 40 from " + start, "T2 D 100 from " + start, "T3 N 100 from " + start);
    }

    @Test
    void aChangeFromThe15thKeepsTheEarlierHoldersUntilThe14th() {
        api.publish(month, file(tracks(2)));

        // The first comes from the base, and the second from the month itself.
        api.publish(second, file("T1,B,100," + second.atDay(15)), CHANGES);
        api.publish(second, file("T1,C,100," + second.atDay(20)), CHANGES);

        assertThat(rates(second))
                .containsExactly(
                        "T1 A 100 until " + second.atDay(14),
                        "T1 B 100 from " + second.atDay(15) + " until " + second.atDay(19),
                        "T1 C 100 from " + second.atDay(20),
                        "T2 A 100");
    }

    @Test
    void theCloseCheckListsTracksThatLostHoldersSinceLastMonth() {
        String ending = "T2,A,100,," + second.atDay(10);
        api.publish(month, file("T1,A,100", ending, "T3,A,100", "T4,A,50", "T5,A,100"));
        api.publish(second, file(ending, "T3,A,60", "T4,A,50", "T6,A,100," + second.atDay(15)));
        api.publish(second, csv(HEADER, "@B,T5,MASTER,B,100"));

        JsonNode check = check(second);

        assertThat(items(check.path("shortfalls"), "/trackId", "/cause", "/total", "/firstDay"))
                .containsExactly(
                        "T1 NO_HOLDER 0 " + second.atDay(1),
                        "T2 DAYS_WITHOUT_HOLDER 0 " + second.atDay(11),
                        "T3 BELOW_100 60 " + second.atDay(1));
        assertThat(each(check.path("concerns"), "")).contains("3 shortfalls");
    }

    @Test
    void aChangedSplitFallsShortUnlessItIsWholeOnEveryDay() {
        api.publish(month, file(tracks(5)));
        api.publish(
                second,
                file(
                        "T1,B,100," + second.atDay(1) + "," + second.atEndOfMonth(),
                        "T2,B,100," + second.atDay(2),
                        "T3,B,100,," + second.atEndOfMonth().minusDays(1),
                        "T4,B,100,," + second.atDay(14),
                        "T4,C,100," + second.atDay(15),
                        "T5,B,99.9"));

        assertThat(items(check(second).path("shortfalls"), "/trackId", "/cause"))
                .containsExactly("T2 DAYS_WITHOUT_HOLDER", "T3 DAYS_WITHOUT_HOLDER", "T5 BELOW_100");
    }

    @Test
    void aCarriedPartnerIsShownAsCarriedUntilItSends() {
        api.publish(month, file(tracks(2)));
        carry(second, "partner=" + partner, "from=" + month);

        assertThat(each(check(second).path("carried"), "/partner", "/carriedFrom"))
                .containsExactly(partner + " " + month);

        api.publish(second, file(tracks(2)));
        assertThat(check(second).path("carried")).isEmpty();
    }

    @Test
    void aPartnerIsNotMissingInMonthsBeforeItWasAdded() {
        sendJson(api, "PUT", "/api/partners", Map.of(), "code=" + partner).expect(200);

        assertThat(each(check(YearMonth.of(2020, 1)).path("missingPartners"), "/partner"))
                .doesNotContain(partner);
        assertThat(each(check(month).path("missingPartners"), "/partner")).contains(partner);
    }

    @Test
    void carryForwardTakesEachPartnerFromItsLatestMonthAndSaysWhomItLeft() {
        // Before other tests' months, whose partners would be carried too.
        YearMonth january = YearMonth.of(1940, 1);
        YearMonth march = january.plusMonths(2);
        api.publish(january, csv(HEADER, "@,T1,MASTER,A,100", "@B,T2,MASTER,A,100", "@C,T3,ALL,A,100"));
        api.publish(
                january.plusMonths(1),
                csv(HEADER + ",end_date", "@B,T2,MASTER,B,100,", "@D,T4,MASTER,A,100,1940-02-20"));
        api.publish(march, csv(HEADER, "@C,T3,MASTER,A,100"));

        JsonNode job = carry(march);

        assertThat(rates(march)).containsExactly("T1 A 100", "T2 B 100", "T3 A 100");
        assertThat(each(job.path("notCarried"), "/partner", "/cause"))
                .containsExactly(partner + "C OTHER_RIGHT", partner + "D ENDED");
        assertThat(each(carry(march, "from=" + january).path("notCarried"), "/partner", "/cause"))
                .containsExactly(partner + "C OTHER_RIGHT", partner + "D NO_RATES");
        db.sql("UPDATE partner SET active = FALSE WHERE code IN (?, ?, ?, ?)")
                .params(partner, partner + "B", partner + "C", partner + "D")
                .update();
    }

    @Test
    void carryForwardLeavesAPartnerThatHasSentUnderAnotherRight() {
        api.publish(month, csv(HEADER, "@,T1,ALL,A,100"));
        api.publish(second, file("T1,A,100"));

        carry(second, "partner=" + partner, "from=" + month);

        assertThat(rates(second)).containsExactly("T1 A 100");
    }

    @Test
    void undoingACarryForwardKeepsWhatAPartnerHasSentSince() {
        api.publish(month, file(tracks(20)));
        api.publish(month, csv(HEADER, "@B,T30,MASTER,A,100", "@C,T31,MASTER,A,100"));
        JsonNode carried = carry(second, "from=" + month);
        api.publish(second, file(tracks(21)));
        api.publish(second, csv(HEADER, "@B,T30,MASTER,B,100"));

        undo(carried);

        assertThat(rates(second)).hasSize(22).contains("T1 A 100", "T30 B 100").doesNotContain("T31 A 100");
    }

    @Test
    void comparingMonthsByHolderSeesALineThatEndsWithinTheLaterOne() {
        Path same = file("T1,A,100,," + second.atDay(9), "T2,B,100," + month.atDay(1));
        api.publish(month, same);
        api.publish(second, same);

        assertThat(items(read("/api/compare", "from=" + month, "to=" + second, "by=holder"), "/holder", "/lowered"))
                .containsExactly("A 1");
    }

    /** Each row is a track, holder and share, and perhaps a start and an end. */
    private Path file(String... rows) {
        return csv(Stream.concat(
                        Stream.of("partner,right_type,track_id,holder,share,start_date,end_date"),
                        Stream.of(rows).map(row -> "@,MASTER," + row))
                .toArray(String[]::new));
    }

    private static String[] tracks(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(n -> "T" + n + ",A,100").toArray(String[]::new);
    }

    private List<String> rates(YearMonth of) {
        return db.sql("""
                SELECT CONCAT_WS(' ', track_id, holder, ROUND(share), CONCAT('from ', start_date), CONCAT('until ', end_date))
                FROM share_rate WHERE month = ? ORDER BY track_id, holder""").param(of.toString()).query(String.class).list();
    }

    private JsonNode check(YearMonth of) {
        return read("/api/months/" + of + "/close-check");
    }

    private JsonNode carry(YearMonth to, String... parameters) {
        return complete(api.post(
                "/api/months/" + to + "/carry-forward",
                Stream.concat(Stream.of("force=true"), Stream.of(parameters)).toArray(String[]::new)));
    }

    /** The months that got a job. */
    private List<String> refresh(YearMonth from) {
        JsonNode jobs = api.post("/api/months/" + from + "/refresh", "force=true")
                .expect(202)
                .json();
        jobs.path("items").forEach(job -> api.awaitCompleted(job.path("id").asLong()));
        return items(jobs, "/month");
    }

    private void undo(JsonNode job) {
        complete(api.post("/api/jobs/" + job.path("id") + "/undo", "force=true"));
    }

    private JsonNode complete(Response accepted) {
        return api.awaitCompleted(accepted.jobId());
    }
}
