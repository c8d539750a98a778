package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExportTest extends RecordsTest {
    @Test
    void uploadingAnExportChangesNothingInEitherFormat() throws IOException {
        // Three rights to a track, so that a page of splits ends in the middle of one.
        List<String> lines = new ArrayList<>(
                List.of("partner,track_id,right_type,holder,share,title,role,holder_name,start_date,end_date"));
        for (int track = 0; track < 1500; track++) {
            for (String right : List.of("COPYRIGHT", "MASTER", "PERFORMER")) {
                lines.add("@,T" + track + "," + right + ",H" + track + ",100,,,,,");
            }
        }
        lines.addAll(List.of(
                "@B,000123,ALL,007,33.333333,\"=1+1, \"\"똠\"\" 😀\",작곡,+82 O'Neil,1999-12-31," + month.atDay(20),
                "@B,000123,ALL,1E5,66.666667,\"=1+1, \"\"똠\"\" 😀\",,<b>_x0041_&amp;,,",
                "@B,12345678901234567890,ALL,,0.5,'quoted,,-name,,",
                "@C,-T,MASTER,H,0.25,2026-03-01,,,,"));
        api.publish(month, csv(lines.toArray(String[]::new)), "shareUnit=percent");

        for (String name : List.of("rates.csv", "rates.xlsx")) {
            JsonNode job = api.awaitCompleted(
                    api.upload(month, download(name), "scope=month").jobId());

            assertThat(values(
                            job,
                            "/revision",
                            "/splits/added",
                            "/splits/changed",
                            "/splits/removed",
                            "/splits/unchanged"))
                    .as(name)
                    .isEqualTo("1 0 0 0 4503");
        }
        assertThat(audited(month.toString())).containsSubsequence("admin rates.export", "admin rates.export");
    }

    @Test
    void anExportCanBeOfOneRevisionAndOnePartner() throws IOException {
        api.publish(month, csv(HEADER, "@,T1,MASTER,OLD,100", "@B,T2,MASTER,OTHER,100"));
        api.publish(month, csv(HEADER, "@,T1,MASTER,NEW,100"));

        Response export = api.get(monthPath + "/rates.csv", "revision=1", "partner=" + partner)
                .expect(200);

        assertThat(export.text()).contains("OLD").doesNotContain("NEW", "OTHER");
        assertThat(export.header("Content-Disposition")).contains("rates-" + month + "-r1-" + partner + ".csv");
        assertThat(text(api.get("/api/compare.xlsx", "from=" + month + "@1", "to=" + month)))
                .contains("OLD", "NEW", "CHANGED")
                .doesNotContain("OTHER");
        assertThat(text(api.get("/api/compare.xlsx", "from=" + month + "@1", "to=" + month, "by=holder")))
                .contains("OLD", "NEW", "gained");
    }

    @Test
    void aPurgeThatOvertakesAnExportBreaksTheDownload() throws Exception {
        // 24 MB, which is more than the sockets between here and the coordinator can hold.
        String title = "가".repeat(500);
        api.publish(
                month,
                csv(Stream.concat(
                                Stream.of(HEADER + ",title"),
                                IntStream.range(0, 16_000)
                                        .mapToObj(n -> "@,T" + n / 2 + ",MASTER,H" + n + ",50," + title))
                        .toArray(String[]::new)));
        HttpRequest request = HttpRequest.newBuilder(URI.create(api.url() + monthPath + "/rates.csv"))
                .header("Authorization", "Bearer " + api.token())
                .build();
        HttpResponse<InputStream> started =
                HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofInputStream());
        assertThat(started.statusCode()).isEqualTo(200);

        setPurged(true);
        try (InputStream rest = started.body()) {
            assertThatIOException().isThrownBy(() -> rest.transferTo(OutputStream.nullOutputStream()));
            assertRefused(api.get(monthPath + "/rates.xlsx"), 409, "purged", "was purged");
        } finally {
            setPurged(false);
        }
    }

    @Test
    void theTemplateIsInTheLanguageThatIsAskedFor() throws IOException {

        String korean = "지분율";

        assertThat(text(api.get("/api/template.xlsx"))).doesNotContain(korean);
        assertThat(text(api.get("/api/template.xlsx", "lang=ko"))).contains(korean);
        assertThat(text(api.send(Api.request("GET", "/api/template.xlsx"), "Accept-Language: fr, ko-KR;q=0.8")))
                .contains(korean);
        assertThat(text(api.send(Api.request("GET", "/api/template.xlsx", "lang=en"), "Accept-Language: ko")))
                .doesNotContain(korean);
    }

    /** The first thing that a purge does. */
    private void setPurged(boolean purged) {
        db.sql("UPDATE revision SET purged = ? WHERE month = ?")
                .params(purged, month.toString())
                .update();
    }

    private Path download(String name) throws IOException {
        return Files.write(
                folder.resolve(name),
                api.get(monthPath + "/" + name).expect(200).bytes());
    }

    private static String text(Response workbook) {
        return WorkbookReader.text(workbook.expect(200).bytes());
    }
}
