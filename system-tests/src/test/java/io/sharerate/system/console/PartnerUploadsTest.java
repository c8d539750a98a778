package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.stack.Installation;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import tools.jackson.databind.JsonNode;

/** What a partner's own user can send, and what comes of it. */
class PartnerUploadsTest extends SystemTest {
    private static final String HEADER = "track_id,right_type,holder,share";
    private static final By STATUS = By.id("status");

    private PartnerUser own;

    @BeforeEach
    void addThePartner() {
        own = PartnerUser.create(api, Stack.freshPartner());
    }

    @Test
    void aNewUserChecksABadFileMendsItSendsItAndSeesItPublishedWithNoHelpFromStaff() throws IOException {
        try (Browser browser = new Browser(api.url(), folder, "en")) {
            browser.open("/");
            browser.type("User name", own.account().name());
            browser.type("Password", Account.PASSWORD);
            browser.press("Sign in");
            browser.press("Upload rates");
            browser.press("Download the template");
            String template = WorkbookReader.rows(Files.readAllBytes(browser.downloaded("share-rates-template.xlsx")))
                    .get(0)
                    .replace('|', ',');
            String row = own.code() + ",T1,Dawn,MASTER,,H1,Han,%s,,";

            browser.open("/upload?month=" + month);
            browser.attach(file(template, row.formatted("most")));
            browser.tick("Only check it");
            browser.press("Upload");
            browser.shows(STATUS, "Checked");
            browser.shows("one error", "\"most\" in \"share (%)\" is not a share");

            browser.press("Upload a mended file");
            browser.attach(file(template, row.formatted("100")));
            browser.press("Upload");
            browser.shows("The check found nothing in the way");
            browser.press("Preview");
            browser.shows("Dawn", "100.00%");
            assertThat(rates()).isEmpty();

            browser.press("Send it");
            browser.confirm();
            browser.shows("Published as revision 1");
            browser.press("See what changed");
            browser.shows("Dawn", "Han");
            assertThat(browser.complaints()).isEmpty();
        }
        assertThat(rates()).containsExactly(own.code() + " T1 H1");
    }

    @Test
    void aNightlyFeedSendsAThenBThenAAgainAndLeavesCorrectionsAndNoStaleFileWaiting() throws IOException {
        Cli cli = Cli.of(own.api());
        Path command = Files.writeString(
                folder.resolve("sharerate"), "#!/bin/sh\nexec '" + String.join("' '", cli.program()) + "' \"$@\"\n");
        Files.setPosixFilePermissions(command, PosixFilePermissions.fromString("rwx------"));
        Path script = Installation.current().home().resolve("examples/nightly-feed.sh");
        Cli feed = new Cli(List.of("sh", script.toString()), cli.environment())
                .with("PATH", folder + ":" + System.getenv("PATH"));
        Path file = folder.resolve("feed.csv");

        for (String holder : List.of("A", "B", "A")) {
            feed.run(Files.write(file, List.of(HEADER, "T1,MASTER," + holder + ",100")), month)
                    .expect(0);
            assertThat(rates()).containsExactly(own.code() + " T1 " + holder);
        }

        api.publish(month, file(HEADER, "T1,MASTER,CORRECTED,100"), "partner=" + own.code());
        feed.run(file, month).expect(0);
        assertThat(rates()).containsExactly(own.code() + " T1 CORRECTED");

        Cli.Run held = feed.run(Files.write(file, List.of(HEADER, "T1,MASTER,C,10")), month);
        assertThat(held.expect(4).err()).contains("Staff decide on it").doesNotContain("Approve:");
        feed.run(Files.write(file, List.of(HEADER, "T1,MASTER,C,100")), month).expect(0);
        assertThat(rates()).containsExactly(own.code() + " T1 C");
        assertThat(own.api().get("/api/jobs", "status=AWAITING_APPROVAL").json().path("items"))
                .isEmpty();
    }

    @Test
    void rowsOfAnotherPartnerAreErrorsAndChangeNothingOfTheirs() throws IOException {
        PartnerUser other = PartnerUser.create(api, Stack.freshPartner());
        other.api()
                .awaitCompleted(other.api()
                        .upload(month, file(HEADER, "T1,MASTER,THEIRS,100"))
                        .jobId());
        Path both = file(
                "partner," + HEADER,
                other.code() + ",T1,MASTER,STOLEN,100",
                "NOBODY,T1,MASTER,STOLEN,100",
                own.code() + ",T1,MASTER,MINE,100");

        long rejected = own.api().upload(month, both).jobId();
        own.api().awaitStatus(rejected, JobStatus.REJECTED);
        assertThat(own.api()
                        .get("/api/jobs/" + rejected + "/problems")
                        .json()
                        .path("items")
                        .findValuesAsString("cause"))
                .containsExactly("OTHER_PARTNER", "OTHER_PARTNER");
        own.api()
                .awaitCompleted(own.api()
                        .post("/api/jobs/" + rejected + "/resubmit", "skipInvalid=true")
                        .jobId());
        assertThat(rates()).containsExactlyInAnyOrder(own.code() + " T1 MINE", other.code() + " T1 THEIRS");

        for (String option : List.of("force=true", "scope=month", "chunkRows=1", "partner=" + other.code())) {
            own.api().upload(month, both, option).expect(403);
            own.api().post("/api/jobs/" + rejected + "/resubmit", option).expect(403);
        }
        assertThat(own.api().upload(month, both, "partner=" + other.code()).text())
                .isEqualTo(own.api().upload(month, both, "partner=NOBODY").text());
    }

    @Test
    void theSameBytesFromAnotherPartnerOrFromStaffAreAnotherUpload() throws IOException {
        Path same = file(HEADER, "T1,MASTER,H1,100");
        PartnerUser other = PartnerUser.create(api, Stack.freshPartner());
        other.api().awaitCompleted(other.api().upload(month, same).jobId());
        own.api()
                .awaitCompleted(own.api()
                        .upload(month, file(HEADER, "T1,MASTER,H2,100"))
                        .jobId());

        long waiting =
                api.upload(month, same, "partner=" + own.code(), "review=true").jobId();
        api.awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);
        long checked = own.api().upload(month, same, "check=true").jobId();
        assertThat(own.api().awaitSettled(checked).path("holds")).isEmpty();
        long reviewed = own.api().upload(month, same, "review=true").jobId();
        assertThat(reviewed).isNotEqualTo(waiting);
        own.api().awaitStatus(reviewed, JobStatus.AWAITING_APPROVAL);
        own.api().post("/api/jobs/" + reviewed + "/abandon").expect(200);
        api.post("/api/jobs/" + waiting + "/abandon").expect(200);

        JsonNode job = own.api()
                .upload(month, Files.copy(same, folder.resolve("mine.csv")), "rerun=true")
                .json();

        assertThat(job.path("runId").asInt()).isOne();
        assertThat(job.at("/files/0/name").asString()).isEqualTo("mine.csv");
        own.api().awaitCompleted(job.path("id").asLong());
    }

    @Test
    void aLayoutThatLeavesAQuestionWaitsForStaffAndWhatAPartnerSavesIsForItsOwnUploadsAlone() throws IOException {
        String header = HEADER + ",Status";
        long waiting = own.api()
                .upload(month, file(header, "T1,MASTER,H1,100,Active"), "saveLayout=true")
                .jobId();
        JsonNode held = own.api().awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);
        assertThat(held.path("actions").toString()).isEqualTo("[\"abandon\"]");
        own.api().post("/api/jobs/" + waiting + "/approve").expect(403);

        own.api()
                .awaitCompleted(own.api()
                        .post("/api/jobs/" + waiting + "/resubmit", "column=Status=ignore")
                        .jobId());
        own.api()
                .awaitCompleted(own.api()
                        .upload(month, file(header, "T1,MASTER,H2,100,Active"))
                        .jobId());

        Path nobodys = file(header, "T1,MASTER,H3,100,Active");
        api.awaitStatus(api.submit(month, nobodys), JobStatus.REJECTED);
        PartnerUser other = PartnerUser.create(api, Stack.freshPartner());
        long theirs = other.api().upload(month, nobodys, "check=true").jobId();
        assertThat(other.api().awaitSettled(theirs).at("/holds/0/cause").asString())
                .isEqualTo("UNCONFIRMED_LAYOUT");
        assertThat(rates()).containsExactly(own.code() + " T1 H2");
    }

    @Test
    void aPartnerIsLedToAnswerTheQuestionsOfItsLayoutInTheWordsOfTheConsole() throws IOException {
        api.send(Api.request("PUT", "/api/partners", "code=" + own.code()).json(Map.of("name", "No default right")))
                .expect(200);
        Visitor pages = new Visitor(api.url()).signIn(own.account());
        Path file = file("track_id,holder,share", "T1,H1,100");

        for (String check : List.of("check=true", "check=false")) {
            long job = own.api().upload(month, file, check).jobId();
            own.api().awaitSettled(job);
            assertThat(pages.read("/jobs/" + job)).contains("answer the questions below yourself", "Settle it here");
            assertThat(pages.read("/jobs/" + job + "/resubmit"))
                    .contains("Rows name no right")
                    .doesNotContain("the right parameter");
        }
    }

    @Test
    void theAuditLogTellsACheckFromAnUploadAndKeepsItsFormWhenTheDatesAreSwapped() throws IOException {
        Path bad = file(HEADER, "T1,MASTER,H1,most");
        long check = own.api().upload(month, bad, "check=true").jobId();
        long sent = own.api().upload(month, bad).jobId();
        own.api().awaitSettled(check);
        own.api().awaitSettled(sent);

        assertThat(api.get("/api/audit", "subject=job " + check).json().findValuesAsString("detail"))
                .hasSize(2)
                .allMatch(detail -> detail.toLowerCase(Locale.ROOT).contains("only a check"));
        assertThat(api.get("/api/audit", "subject=job " + sent).text())
                .contains("job.reject")
                .doesNotContain("check");

        Visitor admin = new Visitor(api.url()).signIn(Account.create(api, "ADMIN"));
        assertThat(admin.call("GET", "/audit", "from=2026-02-01", "to=2026-01-01")
                        .expect(400)
                        .text())
                .contains("name=\"from\" value=\"2026-02-01\"");
    }

    @Test
    void cellsOfAFileAreForAnOperatorAndItsSenderAndNotForAViewer() throws IOException {
        Account account = Account.create(api, "VIEWER");
        Api viewer = account.api(api);
        Visitor pages = new Visitor(api.url()).signIn(account);
        String header = HEADER + ",Bank,Status";
        long rejected = own.api()
                .upload(month, file(header, "T1,MASTER,H1,secret-1,secret-2,Active"))
                .jobId();
        long waiting = own.api()
                .upload(month, file(header + ",secret-3", "T1,MASTER,H1,100,secret-4,Active,x"))
                .jobId();

        for (long job : List.of(rejected, waiting)) {
            own.api().awaitSettled(job);
            String base = "/jobs/" + job;
            for (String path : List.of("/files/1", "/sample", "/problems.xlsx")) {
                viewer.get("/api" + base + path).expect(403);
                pages.call("GET", base + path).expect(403);
                own.api().get("/api" + base + path).expect(200);
            }
            assertThat(own.api().get("/api" + base + "/problems").text()).contains("secret");
            assertThat(api.get("/api" + base + "/problems").text()).contains("secret");
            for (String path : List.of(base, base + "/problems", "/jobs", "/jobs/" + waiting + "/preview")) {
                assertThat(List.of(viewer.get("/api" + path), pages.call("GET", path)))
                        .allSatisfy(
                                answer -> assertThat(answer.expect(200).text()).doesNotContain("secret"));
            }
        }
        assertThat(viewer.get("/api/jobs/" + rejected + "/problems")
                        .json()
                        .at("/items/0/cause")
                        .asString())
                .isEqualTo("BAD_SHARE");
        own.api().post("/api/jobs/" + waiting + "/abandon").expect(200);
    }

    @Test
    void onlyTheRolePartnerIsBoundToAPartnerAndItAlwaysIs() {
        assertThat(addUser(Map.of("name", "loose", "role", "PARTNER"))
                        .expect(400)
                        .text())
                .contains("needs a partner");
        addUser(Map.of("name", "loose", "role", "OPERATOR", "partner", own.code()))
                .expect(400);
        addUser(Map.of("name", "loose", "role", "PARTNER", "partner", "NOBODY")).expect(404);
        assertThat(own.api().get("/api/me").json().path("partner").asString()).isEqualTo(own.code());

        own.account().change(api, Map.of("role", "VIEWER"));

        assertThat(own.api().get("/api/me").json().path("partner").isNull()).isTrue();
        own.api().get("/api/partners").expect(200);
    }

    private Response addUser(Map<String, String> user) {
        return api.send(Api.request("POST", "/api/users").json(user));
    }

    private List<String> rates() {
        return db.sql("SELECT CONCAT_WS(' ', partner, track_id, holder) FROM share_rate WHERE month = ?")
                .param(month.toString())
                .query(String.class)
                .list();
    }

    private Path file(String... lines) throws IOException {
        return Files.write(Files.createTempFile(folder, "rates", ".csv"), List.of(lines));
    }
}
