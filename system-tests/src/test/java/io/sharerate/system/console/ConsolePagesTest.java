package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConsolePagesTest extends SystemTest {
    private final String partner = Stack.freshPartner();
    private Visitor admin;

    @BeforeEach
    void signIn() {
        admin = new Visitor(api.url()).signIn("token=" + stack.token());
    }

    @Test
    void twoVersionsOfTheLargestSplitAreShownWithOnlyTheirDifferencesMarked() throws IOException {
        api.publish(month, largestSplit("Before"));
        api.publish(month, largestSplit("After"));

        String page = admin.call("GET", "/compare", "from=" + month, "fromRevision=1", "to=" + month)
                .expect(200)
                .text();

        assertThat(count("<tr class=\"differs\">", page)).isEqualTo(2);
        assertThat(count("<rect ", page)).isEqualTo(2);
    }

    @Test
    void aTrackAskedForInTheWrongLetterCaseLeadsToTheSearch() throws IOException {
        String track = partner + "-TRACK";
        String typed = track.toLowerCase(Locale.ROOT);
        api.publish(
                month,
                Files.writeString(
                        folder.resolve("rates.csv"), "partner,track_id,share\n" + partner + "," + track + ",100\n"));

        assertThat(admin.call("GET", "/tracks/history", "track=" + typed).text())
                .contains("Letter case counts", "/tracks?track=" + typed);
        assertThat(admin.call("GET", "/tracks/history", "track=" + track).text())
                .doesNotContain("Letter case counts");
    }

    private Path largestSplit(String firstHolder) throws IOException {
        Stream<String> lines = IntStream.range(0, 30_000)
                .mapToObj(n -> partner + ",T1," + (n == 0 ? firstHolder : "H" + n) + ",0.003%");
        return Files.write(
                folder.resolve(firstHolder + ".csv"),
                Stream.concat(Stream.of("partner,track_id,holder,share"), lines).toList());
    }

    private static long count(String part, String page) {
        return page.lines().filter(line -> line.contains(part)).count();
    }
}
