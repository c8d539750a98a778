package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A layout is confirmed once. */
class LayoutTest extends SystemTest {
    private final String partner = Stack.freshPartner();
    private int files;

    @BeforeEach
    void knowThePartner() {
        put(partner, Map.of());
    }

    @Test
    void approvalSavesTheReadingForThePartnersNextFile() {
        long first = upload(withMemo());
        JsonNode waiting = api.awaitStatus(first, JobStatus.AWAITING_APPROVAL);
        assertThat(Sheets.texts(waiting.path("holds"), "message"))
                .containsExactly("Column E (\"Memo\") is filled, and was not read.");
        assertThat(api.get("/api/jobs/" + first + "/problems")
                        .json()
                        .at("/sheets/0/columns")
                        .toString())
                .contains("{\"letter\":\"A\",\"heading\":\"track_id\",\"field\":\"track_id\",\"values\":[\"T1\"]}");
        assertThat(db.digest(month).rows()).isZero();

        api.post("/api/jobs/" + first + "/approve");
        api.awaitCompleted(first);
        api.awaitCompleted(upload(withMemo()));

        long unnamed = api.upload(month, withMemo()).jobId();
        assertThat(api.awaitStatus(unnamed, JobStatus.AWAITING_APPROVAL)
                        .at("/holds/0/message")
                        .asString())
                .contains("names no partner", partner);
    }

    @Test
    void forceSavesNothingEvenWhenItApprovesAWaitingJob() {
        api.awaitCompleted(upload(withMemo(), "force=true"));
        Path second = withMemo();
        long waiting = upload(second);
        api.awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);
        assertThat(upload(second, "force=true")).isEqualTo(waiting);
        api.awaitCompleted(waiting);

        assertThat(api.get("/api/layouts", "partner=" + partner).json().path("items"))
                .isEmpty();
    }

    @Test
    void aWaitingJobThatIsReadDifferentlyIsAbandoned() {
        long waiting = upload(withMemo());
        api.awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);

        api.awaitCompleted(api.post("/api/jobs/" + waiting + "/resubmit", "column=Memo=role")
                .jobId());
        api.awaitStatus(waiting, JobStatus.ABANDONED);
    }

    @Test
    void savingAddsToWhatWasSaved() {
        String header = "track_id,isrc,right_type,holder,share,Status";
        List<String> row = List.of("T1,I1,master,W,1,live");
        api.awaitCompleted(upload(
                Sheets.csv(folder, header, row),
                "column=isrc=track_id",
                "shareUnit=fraction",
                "skip=Status=ended",
                "saveLayout=true"));
        api.awaitCompleted(upload(
                Sheets.csv(folder, header, List.of("T1,I1,master,W,1,live", "T2,I2,master,W,1,live")),
                "skip=Status=void",
                "saveLayout=true"));

        api.awaitCompleted(upload(Sheets.csv(
                folder,
                header,
                Stream.of("live", "live", "live", "ended", "void")
                        .map(status -> "T%1$d,I%1$d,master,W,1,%2$s".formatted(++files, status))
                        .toList())));
        assertThat(view()).containsExactly("I1 MASTER 100.000000", "I2 MASTER 100.000000", "I3 MASTER 100.000000");
    }

    @Test
    void aPartnersDefaultRightSparesTheQuestion() {
        put(partner, Map.of("defaultRight", "PERFORMER"));
        api.awaitCompleted(upload(Sheets.csv(folder, "track_id,holder,share", List.of("T1,W,100"))));
        assertThat(view()).containsExactly("T1 PERFORMER 100.000000");
    }

    @Test
    void anUploadForOnePartnerRemovesNoOthersRatesWhateverItsScope() {
        api.publish(month, Sheets.tracks(folder, Stack.freshPartner(), 2, 100));
        api.awaitCompleted(upload(withMemo(), "scope=month", "force=true"));
        assertThat(db.digest(month).rows()).isEqualTo(3);
    }

    @Test
    void theCommandLinePrintsTheWholeCommandThatAnswersARejection() throws IOException {
        Path file = Sheets.csv(folder, "Song #,Writer's name,Share,Memo", List.of("7001,W1,0.6,x", "7001,W2,0.4,x"));
        Cli.Run rejected = Cli.of(api).run("upload", file, "--month", month, "--partner", partner, "--force");
        assertThat(db.digest(month).rows()).isZero();

        String command = rejected.err().replaceFirst("(?s).*To read it as proposed: \\S+ (resubmit [^\\n]*).*", "$1");
        assertThat(command).contains("--column 'Song #=track_id'", "--share-unit fraction", "--save-layout");
        Cli cli = Cli.of(api);
        new Cli(
                        Stream.concat(Stream.of("sh", "-c", "\"$@\" " + command, "sh"), cli.program().stream())
                                .toList(),
                        cli.environment())
                .run()
                .expect(0);
        assertThat(view()).containsExactly("7001 COPYRIGHT 40.000000", "7001 COPYRIGHT 60.000000");
    }

    /** Each file has one track more than the last. */
    private Path withMemo() {
        return Sheets.csv(
                folder,
                "track_id,right_type,holder,share,Memo," + partner,
                IntStream.rangeClosed(1, ++files)
                        .mapToObj(n -> "T" + n + ",master,W,100,checked")
                        .toList());
    }

    private long upload(Path file, String... parameters) {
        return api.upload(
                        month,
                        file,
                        Stream.concat(Stream.of("partner=" + partner), Stream.of(parameters))
                                .toArray(String[]::new))
                .jobId();
    }

    private void put(String code, Map<String, String> details) {
        api.send(Api.request("PUT", "/api/partners", "code=" + code).json(details))
                .expect(200);
    }

    private List<String> view() {
        return db.sql("SELECT CONCAT_WS(' ', track_id, right_type, share) FROM share_rate WHERE month = ? ORDER BY 1")
                .param(month.toString())
                .query(String.class)
                .list();
    }
}
