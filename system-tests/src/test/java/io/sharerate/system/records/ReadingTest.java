package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReadingTest extends RecordsTest {
    @Test
    void searchMatchesTracksTitlesHoldersAndPartnersAndTakesWildcardsAsText() {
        api.publish(
                month,
                csv(
                        "partner,track_id,title,holder,holder_name,share",
                        "@,KR_1,100% Pure,H1,Kim Min,60",
                        "@,KR_1,100% Pure,H2,이 서연,40",
                        "@,KRA1,1000 Nights!,H11,O'Neil,100",
                        "@B,KRA1,C:\\새벽 골목,H2,이 서연,100",
                        "@B,US01,Pure_Love,H3,Lee,100"));

        assertThat(found("track=kr")).containsExactly("KRA1", "KRA1", "KR_1");
        assertThat(found("track=KR_")).containsExactly("KR_1");
        assertThat(found("title=PURE")).containsExactly("KR_1", "US01");
        assertThat(found("title=100%")).containsExactly("KR_1");
        assertThat(found("title=_")).containsExactly("US01");
        assertThat(found("title=s!")).containsExactly("KRA1");
        assertThat(found("title=\\새벽")).containsExactly("KRA1");
        assertThat(found("holder=h1")).containsExactly("KR_1");
        assertThat(found("holder=o'n")).containsExactly("KRA1");
        assertThat(found("holder=%")).isEmpty();
        assertThat(found("holder=서연", "partner=" + partner + "b", "track=K")).containsExactly("KRA1");
        assertThat(read(monthPath + "/rates", "holder=H1").at("/items/0/lines")).hasSize(2);
        assertThat(values(read(monthPath + "/rates", "limit=3"), "/more")).isEqualTo("true");
        assertThat(values(read(monthPath + "/rates", "offset=3", "limit=1"), "/items/0/trackId", "/more"))
                .isEqualTo("US01 false");
        assertRefused(
                api.get(monthPath + "/rates", "partner=" + partner + "BX"),
                404,
                "not-found",
                "Did you mean " + partner + "B?");
    }

    @Test
    void sharesAndExcessesAreCountedDayByDayAcrossPartners() {
        api.publish(
                month,
                csv(
                        HEADER + ",start_date,end_date",
                        "@,SOLD,MASTER,H1,100,," + month.atDay(15),
                        "@B,SOLD,MASTER,H2,100," + month.atDay(16) + ",",
                        "@,TWICE,MASTER,H1,100,," + month.atDay(15),
                        "@B,TWICE,MASTER,H2,100," + month.atDay(15) + ",",
                        "@,RIGHTS,MASTER,H1,100,,",
                        "@B,RIGHTS,COPYRIGHT,H2,100,,",
                        "@,WHOLE,PERFORMER,H1,100,,",
                        "@C,WHOLE,ALL,H3,5,,"));

        assertThat(items(
                        read(monthPath + "/over-claims"),
                        "/trackId",
                        "/rightType",
                        "/total",
                        "/firstDay",
                        "/lastDay",
                        "/partners/1"))
                .containsExactly(
                        "TWICE MASTER 200 " + month.atDay(15) + " " + month.atDay(15) + " " + partner + "B",
                        "WHOLE PERFORMER 105 " + month.atDay(1) + " " + month.atEndOfMonth() + " " + partner + "C");
        assertThat(items(shares("SOLD", 15), "/lines/0/holder")).containsExactly("H1");
        assertThat(items(shares("SOLD", 16), "/lines/0/holder")).containsExactly("H2");
        assertThat(values(shares("WHOLE", 1), "/totals/PERFORMER", "/totals/ALL"))
                .isEqualTo("105 5");

        api.awaitCompleted(api.delete(monthPath + "/rates", "partner=" + partner, "force=true")
                .jobId());

        assertThat(items(read(monthPath + "/over-claims"))).isEmpty();
        assertThat(items(read(monthPath + "/over-claims", "revision=1"))).hasSize(2);
    }

    @Test
    void aPreviewFindsATrackTypedInSmallLettersAndItsDownloadIsOnRecord() {
        long job = api.upload(month, csv(HEADER, "@,KRA1,MASTER,H1,100", "@,US01,MASTER,H1,100"), "review=true")
                .jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        String path = "/api/jobs/" + job;

        assertThat(items(read(path + "/preview", "track=ra1"), "/trackId")).containsExactly("KRA1");
        api.get(path + "/preview.xlsx").expect(200);
        assertThat(audited("job " + job)).containsExactly("admin job.submit", "admin preview.export");
        api.post(path + "/abandon").expect(200);
    }

    @Test
    void aZippedIsrcIsFoundAsThePartnerWroteItAndSoIsOneThatWasStoredInSmallLetters() throws IOException {
        String written = "qz‐x01‐26‐00001";
        Path rates = csv(HEADER, "@," + written + ",MASTER,H1,100");
        // An export keeps its letter case, as every file did in version 0.1.0.
        Path export = csv(HEADER + ",sharerate_export", "@,qzx012600002,MASTER,H2,100,");
        Path zip = rates.resolveSibling("rates.zip");
        try (FileSystem files = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
            Files.copy(rates, files.getPath("rates.csv"));
            Files.copy(export, files.getPath("export.csv"));
        }
        long job = api.upload(month, zip, "review=true").jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        String path = "/api/jobs/" + job;
        assertThat(items(read(path + "/sample"), "/file"))
                .containsExactlyInAnyOrder("rates.zip/rates.csv", "rates.zip/export.csv");
        assertThat(items(read(path + "/preview", "track=" + written), "/trackId"))
                .containsExactly("QZX012600001");
        api.post(path + "/approve").expect(200);
        api.awaitCompleted(job);

        assertThat(found("track=" + written)).containsExactly("QZX012600001");
        assertThat(found("track=QZ-X01-26")).contains("QZX012600001");
        assertThat(items(shares(written, 1), "/lines/0/holder")).containsExactly("H1");
        for (String spelling : List.of("qzx012600002", "QZX012600002", "QZ-X01-26-00002")) {
            assertThat(found("track=" + spelling)).containsExactly("qzx012600002");
            assertThat(values(shares(spelling, 1), "/trackId", "/totals/MASTER"))
                    .isEqualTo("qzx012600002 100");
            assertThat(items(read("/api/tracks/history", "track=" + spelling), "/rate/trackId"))
                    .containsExactly("qzx012600002");
        }
    }

    private List<String> found(String... parameters) {
        return items(read(monthPath + "/rates", parameters), "/trackId");
    }

    private JsonNode shares(String track, int day) {
        return read("/api/tracks/shares", "track=" + track, "date=" + month.atDay(day));
    }
}
