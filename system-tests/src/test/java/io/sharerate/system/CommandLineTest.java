package io.sharerate.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CommandLineTest extends SystemTest {
    private final Cli cli = Cli.of(api);
    private final Rates rates = Rates.of(month, 300);

    @Test
    void exitCodesTellAppliedFromAlreadyAppliedSupersededAndClosed() throws IOException {
        Path first = rates.write(folder.resolve("3월 \"요율\".xlsx"));
        Path second = rates.changed(1, 1).write(folder.resolve("second.csv"));

        JsonNode job = cli.run("upload", first, "--month", month, "--force", "--json")
                .expect(0)
                .json();
        assertThat(job.at("/files/0/name").asString()).isEqualTo("3월 \"요율\".xlsx");
        assertThat(db.digest(month)).isEqualTo(rates.digest());
        assertThat(cli.run("upload", first, "--month", month).expect(6).err()).contains("rerun");

        api.publish(month, second);
        assertThat(cli.run("upload", first, "--month", month, "--json")
                        .expect(7)
                        .json()
                        .path("type")
                        .asString())
                .endsWith("superseded");
        cli.run("restore", month, "--revision", 1, "--force").expect(0);
        assertThat(db.digest(month)).isEqualTo(rates.digest());

        cli.run("close", month, "--reason", "100% settled & done").expect(0);
        cli.run("upload", second, "--month", month, "--rerun").expect(8);
    }

    @Test
    void aRejectedFileIsExplainedAndCanBeSettledWithoutSendingItAgain() throws IOException {
        String partner = Stack.freshPartner();
        Path file = Files.writeString(folder.resolve("odd.csv"), "partner,track_id,cut\n" + partner + ",T1,100\n");

        Cli.Run upload = cli.run("upload", file, "--month", month, "--force").expect(3);
        assertThat(upload.out()).contains("was rejected", "ERROR", "share");

        cli.run("resubmit", latestJob(), "--column", "cut=share", "--force").expect(0);
        assertThat(db.digest(month).rows()).isEqualTo(1);
    }

    @Test
    void aJobUnderReviewIsPreviewedApprovedExportedAndUndone() throws IOException {
        Cli.Run upload = cli.run("upload", rates.write(folder.resolve("rates.csv")), "--month", month, "--review")
                .expect(4);
        long id = latestJob();
        assertThat(upload.err()).contains("approve " + id);
        assertThat(cli.run("preview", id, "--change", "added").expect(0).out())
                .contains(rates.rows().findFirst().orElseThrow().trackId());
        assertThat(db.digest(month)).isEqualTo(RatesDigest.EMPTY);

        assertThat(cli.run("approve", id).expect(0).out()).contains("published revision 1", rates.splits() + " added");
        cli.run("export", month, "-o", folder.resolve("export.csv")).expect(0);
        assertThat(Files.readAllLines(folder.resolve("export.csv"))).hasSize(301);

        cli.run("undo", id, "--force").expect(0);
        assertThat(db.digest(month)).isEqualTo(RatesDigest.EMPTY);
    }

    @Test
    void aRangeCorrectsOnlyTheNamedTracksOfEachMonthAndCanBeRunAgain() throws IOException {
        Path whole = rates.write(folder.resolve("whole.csv"));
        api.publish(month, whole);
        api.publish(month.plusMonths(1), whole);
        String track = rates.rows().findFirst().orElseThrow().trackId();
        Rates correction = rates.changed(1, 1).only(row -> row.trackId().equals(track));
        Path file = correction.write(folder.resolve("correction.csv"));
        String range = month + ".." + month.plusMonths(1);

        api.publish(month, file, "scope=tracks");
        cli.run("upload", file, "--month", range).expect(0);

        RatesDigest corrected = correction
                .digest()
                .plus(rates.only(row -> !row.trackId().equals(track)).digest());
        assertThat(List.of(db.digest(month), db.digest(month.plusMonths(1)))).containsOnly(corrected);
        cli.run("upload", file, "--month", range).expect(6);
    }

    @Test
    void anInterruptLeavesTheJobRunningAndSaysHowToFollowIt() throws IOException {
        stack.freeze("register-worker-1");
        Cli.Run upload = cli.start("upload", rates.write(folder.resolve("rates.csv")), "--month", month, "--force");
        await().until(() -> upload.err().contains("Job "));
        long id = latestJob();

        // SIGTERM takes the same way out as Ctrl-C, which a test run in the background would have ignored.
        upload.process().toHandle().destroy();
        assertThat(upload.type("").err()).contains("Job " + id + " goes on", "follow " + id);

        cli.run("stop", id).expect(0);
        cli.run("follow", id).expect(9);
        stack.resume("register-worker-1");
        cli.run("restart", id).expect(0);
        assertThat(db.digest(month)).isEqualTo(rates.digest());
    }

    @Test
    void aViewersTokenReadsButIsToldPlainlyThatItMayNotUploadEvenALargeFile() throws IOException {
        String name = "viewer" + month;
        cli.start("add-user", name, "--role", "viewer", "--password")
                .type("a long enough password\n")
                .expect(0);
        Cli viewer = cli.with(
                "SHARERATE_TOKEN",
                cli.run("issue-token", "--user", name, "--label", "test")
                        .expect(0)
                        .out()
                        .strip());
        Path large = Files.write(folder.resolve("large.csv"), new byte[40 << 20]);

        assertThat(viewer.run("whoami", "--json")
                        .expect(0)
                        .json()
                        .path("hasPassword")
                        .asBoolean())
                .isTrue();
        assertThat(viewer.run("upload", large, "--month", month).expect(11).err())
                .hasLineCount(1);
    }

    @Test
    void changingOneDetailOfAPartnerKeepsTheOthers() throws IOException {
        String code = Stack.freshPartner();
        cli.run("set-partner", code, "--name", "달빛 음반", "--spelling", code + " Ltd")
                .expect(0);

        JsonNode partner = cli.run("set-partner", code, "--scope", "tracks", "--json")
                .expect(0)
                .json();

        assertThat(partner.toString()).contains("달빛 음반", code + " Ltd", "TRACKS");
    }

    @Test
    void aDownloadGoesThroughALinkAndLeavesItInPlace() throws IOException {
        Path target = Files.createFile(folder.resolve("template.xlsx"));
        Path link = Files.createSymbolicLink(folder.resolve("latest.xlsx"), target);

        cli.run("template", "-o", link).expect(0);

        assertThat(link).isSymbolicLink();
        assertThat(target).isNotEmptyFile();
    }

    @Test
    void anErrorIsOneOrTwoPlainLines() throws IOException {
        assertThat(cli.run("upload", "missing.xlsx", "--month", month).expect(2).err())
                .isEqualTo("missing.xlsx does not exist.\n");
        assertThat(cli.run("month", "March").expect(2).err())
                .contains("such as 2026-03")
                .hasLineCount(2);
        assertThat(cli.run("job", Long.MAX_VALUE).expect(1).err()).hasLineCount(1);
        assertThat(cli.with("SHARERATE_TOKEN", "wrong").run("months").expect(11).err())
                .hasLineCount(1);
        assertThat(cli.with("SHARERATE_URL", stack.url("coordinator-99"))
                        .run("months")
                        .expect(10)
                        .err())
                .hasLineCount(1);
    }

    private long latestJob() {
        return api.get("/api/jobs", "month=" + month)
                .expect(200)
                .json()
                .at("/items/0/id")
                .asLong();
    }
}
