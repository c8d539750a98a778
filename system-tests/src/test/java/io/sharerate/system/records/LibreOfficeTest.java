package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LibreOfficeTest extends RecordsTest {
    @Test
    void anExportThatItOpenedAndSavedAgainChangesNothing() throws IOException {
        api.publish(
                month,
                csv(
                        HEADER + ",title,role,holder_name,start_date,end_date",
                        "@,000123,ALL,007,33.333333,\"=1+1, \"\"똠\"\" 😀\",작곡,+82 O'Neil,1999-12-31," + month.atDay(20),
                        "@,000123,ALL,1E5,66.666667,\"=1+1, \"\"똠\"\" 😀\",,<b>_x0041_&amp;,,",
                        "@,12345678901234567890,ALL,,0.5,'quoted,,-name,,",
                        "@B,-T,MASTER,1.10,0.000001,2026-03-01,,TRUE,,",
                        "@B,3-1,COPYRIGHT,H,100,50%,,,,"),
                "shareUnit=percent");

        for (List<String> way : List.of(List.of("en", "xlsx"), List.of("ko", "xlsx"), List.of("en", "xls"))) {
            byte[] export = api.get(monthPath + "/rates.xlsx", "lang=" + way.get(0))
                    .expect(200)
                    .bytes();
            Path saved = openAndSave(Files.write(folder.resolve(way.get(0) + ".xlsx"), export), way.get(1));

            assertThat(Files.readAllBytes(saved)).isNotEqualTo(export);
            JsonNode job =
                    api.awaitCompleted(api.upload(month, saved, "scope=month").jobId());
            assertThat(values(
                            job,
                            "/revision",
                            "/splits/added",
                            "/splits/changed",
                            "/splits/removed",
                            "/splits/unchanged"))
                    .as("%s", way)
                    .isEqualTo("1 0 0 0 4");
        }
    }

    private Path openAndSave(Path workbook, String format) throws IOException {
        Path saved = folder.resolve("saved");
        new Cli(
                        List.of(
                                "soffice",
                                "--headless",
                                "-env:UserInstallation="
                                        + folder.resolve("profile").toUri()),
                        Map.of())
                .run("--convert-to", format, "--outdir", saved, workbook)
                .expect(0);
        return saved.resolve(workbook.getFileName().toString().replace("xlsx", format));
    }
}
