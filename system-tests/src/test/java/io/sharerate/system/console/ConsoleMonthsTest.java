package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConsoleMonthsTest extends SystemTest {
    private final String partner = Stack.freshPartner();
    private final YearMonth next = month.plusMonths(1);
    private final String nextPage = "/months/" + next;
    private Visitor admin;

    @BeforeEach
    void signIn() {
        admin = new Visitor(api.url()).signIn("token=" + stack.token());
    }

    @Test
    void aCorrectionLeadsFromItsJobToARefreshOfTheCarriedMonth() throws IOException {
        api.publish(month, file("T1,A,100,", "T2,A,100," + next.atDay(10)));
        submit(nextPage + "/carry-forward", "from=", "partner=" + partner, "force=true");
        long correction = api.publish(month, file("T1,B,100,", "T2,A,100," + next.atDay(10)))
                .path("id")
                .asLong();

        assertThat(page("/jobs/" + correction)).contains("now outdated: " + next, nextPage + "/refresh");
        assertThat(api.job(correction).at("/laterMonths/0").asString()).isEqualTo(next.toString());
        assertThat(page("/")).contains("Outdated");
        assertThat(page(nextPage)).contains("Splits that are outdated: 1", "Carried forward from " + month);
        assertThat(page(nextPage + "/close"))
                .contains("Inherited, and changed since", "Carried forward, not sent", "Days with no holder");
        assertThat(page(nextPage + "/shortfalls")).contains("T2", next.atDay(11).toString());
        assertThat(page(nextPage + "/refresh")).contains(partner);

        submit(nextPage + "/refresh");

        assertThat(page(nextPage)).doesNotContain("outdated").contains("Carried forward from " + month);
        assertThat(db.digest(next)).isEqualTo(db.digest(month));
    }

    @Test
    void aCarryForwardSaysWhomItCouldNotCarry() throws IOException {
        api.publish(month, file("T1,A,100," + month.atEndOfMonth()));

        assertThat(page(submit(nextPage + "/carry-forward", "from=", "partner=" + partner)))
                .contains("All the lines of " + partner + " have ended.");
    }

    /** Answers the page of the job, once it has completed. */
    private String submit(String form, String... fields) {
        Response answer = admin.call("POST", form, fields).expect(303);
        String job = answer.header("Location");
        api.awaitCompleted(Long.parseLong(job.substring("/jobs/".length())));
        return job;
    }

    private String page(String path) {
        return admin.call("GET", path).expect(200).text();
    }

    private Path file(String... rows) throws IOException {
        return Files.write(
                Files.createTempFile(folder, "rates", ".csv"),
                Stream.concat(
                                Stream.of("partner,right_type,track_id,holder,share,end_date"),
                                Stream.of(rows).map(row -> partner + ",MASTER," + row))
                        .toList());
    }
}
