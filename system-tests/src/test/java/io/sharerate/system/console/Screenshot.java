package io.sharerate.system.console;

import io.sharerate.model.JobStatus;
import io.sharerate.stack.Installation;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Writes {@code docs/console.png}, with made-up rates. It runs only when it is named. */
class Screenshot extends SystemTest {
    private static final YearMonth MARCH = YearMonth.of(2026, 3);
    private static final List<String> TITLES = List.of("우산 숲", "Paper Harbour", "새벽 기차", "Amber Light", "여름의 끝");
    private static final List<String> HOLDERS = List.of("한강사운드", "Northlight Songs", "솔바람레코드", "달빛퍼블리싱", "푸른숲뮤직");
    private static final List<List<Integer>> SHARES =
            List.of(List.of(40, 25, 20, 15), List.of(50, 30, 20), List.of(70, 30));

    @Test
    void ofAChangeThatAwaitsApproval() throws IOException {
        api.publish(MARCH, rates("march.csv", 0));
        long job = api.upload(MARCH, rates("corrected.csv", 5), "review=true", "note=March, corrected")
                .jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);

        try (Browser browser = new Browser(api.url(), folder, "en")) {
            browser.open("/jobs/" + job + "/preview");
            browser.signIn(Account.create(api, "operator", "OPERATOR"));
            browser.shows("Awaiting approval");
            browser.resize(1280, 860);
            browser.screenshot(Installation.current().home().resolve("docs/console.png"));
        }
    }

    /** Forty tracks, in every seventh of which the first holder has given so many percent to the last. */
    private Path rates(String name, int moved) throws IOException {
        List<String> rows = new ArrayList<>(List.of("partner,track_id,title,right_type,holder,holder_name,share"));
        for (int track = 0; track < 40; track++) {
            List<Integer> shares = SHARES.get(track % SHARES.size());
            for (int line = 0; line < shares.size(); line++) {
                int holder = (track + line) % HOLDERS.size();
                int change = track % 7 != 0 ? 0 : line == 0 ? -moved : line == shares.size() - 1 ? moved : 0;
                rows.add("HANBIT,KRA0126%05d,%s,MASTER,W%d,%s,%d"
                        .formatted(
                                track + 1,
                                TITLES.get(track % TITLES.size()),
                                1000 + holder,
                                HOLDERS.get(holder),
                                shares.get(line) + change));
            }
        }
        return Files.write(folder.resolve(name), rows);
    }
}
