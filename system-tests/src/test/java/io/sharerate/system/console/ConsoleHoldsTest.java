package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a clerk reads before approving, and starts from when sending again. */
class ConsoleHoldsTest extends ClerkTestBase {
    @Test
    void aHoldIsExplainedWithExamplesInBothLanguages() throws IOException {
        api.publish(month, tracks("W"));
        long job = api.upload(month.plusMonths(1), tracks("<b>X")).jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        String preview = "/jobs/" + job + "/preview";
        String base = "(January|July) " + month.getYear();

        assertThat(page(preview))
                .containsPattern("12 of 12 tracks differ from " + base)
                .containsPattern("Compared with " + base + ", it adds 0, changes 12 and removes 0")
                .contains("T1: W 100% → &lt;b&gt;X 100%");
        assertThat(api.withToken(null)
                        .send(Api.request("GET", preview), "Cookie: " + clerk.cookie(), "Accept-Language: ko")
                        .text())
                .contains(
                        "12곡 가운데 12곡의 권리자나 지분율이 %d년 %d월과 다릅니다".formatted(month.getYear(), month.getMonthValue()),
                        "대비 추가 0건, 변경 12건",
                        "T1: W 100% → &lt;b&gt;X 100%");
    }

    @Test
    void aMendedFileAndAResubmissionStartFromTheEarlierOptions() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.csv"), "track_id,holder,cut\nT1,W,most\n");
        long job = api.upload(
                        month,
                        file,
                        "review=true",
                        "scope=tracks",
                        "partner=" + partner,
                        "column=cut=share",
                        "skip=holder=X")
                .jobId();
        api.awaitStatus(job, JobStatus.REJECTED);
        Matcher mended =
                Pattern.compile("href=\"([^\"]+)\">Upload a mended file").matcher(page("/jobs/" + job));
        assertThat(mended.find()).isTrue();

        String form = page(mended.group(1).replace("&amp;", "&"));

        assertThat(form).contains(">cut=Share</textarea>", ">holder=X</textarea>");
        assertThat(List.of(form, page("/jobs/" + job + "/resubmit")))
                .allSatisfy(page -> assertThat(page)
                        .contains(
                                "name=\"review\" value=\"true\" checked",
                                "value=\"TRACKS\" selected",
                                "name=\"partner\" value=\"" + partner + "\"",
                                "name=\"month\" value=\"" + month + "\""));

        clerk.call("POST", "/jobs/" + job + "/resubmit", "month=" + month.plusMonths(1))
                .expect(303);
        assertThat(api.get("/api/jobs", "month=" + month.plusMonths(1))
                        .json()
                        .path("total")
                        .asInt())
                .isOne();
    }

    private Path tracks(String holder) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "rates", ".csv"),
                IntStream.rangeClosed(1, 12)
                        .mapToObj(n -> partner + ",MASTER,T" + n + "," + holder + ",100\n")
                        .collect(Collectors.joining("", "partner,right_type,track_id,holder,share\n", "")));
    }
}
