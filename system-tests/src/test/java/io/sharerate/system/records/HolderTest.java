package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.time.YearMonth;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HolderTest extends RecordsTest {
    @Test
    void aHoldersSplitsAreListedWithWhatTheComparisonCountsForThem() throws IOException {
        YearMonth next = month.plusMonths(1);
        String header = "partner,track_id,right_type,holder,holder_name,role,share,end_date";
        String path = "/api/months/" + next + "/holder";
        api.publish(
                month,
                csv(
                        header,
                        "@,SAME,MASTER,H1,김하나,,100,",
                        "@,LOST,MASTER,H1,김하나,,100,",
                        "@,UP,MASTER,H1,김하나,,40,",
                        "@,DOWN,MASTER,H1,김하나,,100,",
                        "@,ROLE,MASTER,H1,김하나,,100,"));
        api.publish(
                next,
                csv(
                        header,
                        "@,SAME,MASTER,H1,김하나,,100,",
                        "@,LOST,MASTER,H10,=1+1,,100,",
                        "@,UP,MASTER,H1,김하나,,40,",
                        "@,UP,MASTER,H1,김하나,작사,20,",
                        "@,DOWN,MASTER,H1,김하나,,%d,%s".formatted(next.lengthOfMonth(), next.atDay(10)),
                        "@,ROLE,MASTER,H1,김하나,작곡,100,",
                        "@,NEW,MASTER,H1,김하나,,50,",
                        "@,NEW,MASTER,,이두리,,50,"));
        String[] counts = {"/gained", "/lost", "/raised", "/lowered", "/reworded"};

        JsonNode compared = read(path, "holder=H1", "against=" + month);

        assertThat(items(compared, "/trackId", "/change", "/shareBefore", "/share"))
                .containsExactly(
                        "DOWN LOWERED 100 10",
                        "LOST LOST 100 -",
                        "NEW GAINED - 50",
                        "ROLE REWORDED 100 100",
                        "SAME - 100 100",
                        "UP RAISED 40 60");
        assertThat(values(compared, "/holderName", "/splits", "/total")).isEqualTo("김하나 5 6");
        assertThat(items(read("/api/compare", "from=" + month, "to=" + next, "by=holder", "holder=하나"), counts))
                .containsExactly(values(compared, counts));
        assertThat(items(read(path, "holder=H1", "offset=1", "limit=2"), "/trackId", "/change"))
                .containsExactly("NEW -", "ROLE -");
        assertThat(items(read(path, "holder=이두리"), "/trackId", "/share")).containsExactly("NEW 50");
        assertThat(Cli.of(api)
                        .run("holder", next, "H1", "--against", month + "@1", "--change", "lost")
                        .expect(0)
                        .out())
                .contains("LOST")
                .doesNotContain("SAME");
        assertThat(WorkbookReader.rows(api.get(path + ".xlsx", "holder=H10", "against=" + month)
                                .expect(200)
                                .bytes())
                        .get(1))
                .contains("LOST", "=1+1", "GAINED");
        assertRefused(api.get(path, "holder=H1", "against=" + month + "@9"), 404, "not-found", "revision");
    }
}
