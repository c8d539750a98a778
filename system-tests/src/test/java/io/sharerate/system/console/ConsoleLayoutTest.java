package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.Identifiers;
import io.sharerate.model.JobStatus;
import io.sharerate.system.fault.DatabaseFaults;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/**
 * Visits every page with the longest names that are allowed, on a phone and on a desktop. With {@code -Dscreenshots=DIR}
 * it saves a picture of each.
 */
class ConsoleLayoutTest extends SystemTest {
    private static final String NO_PAGE = ".*\\.(xlsx|csv)|/jobs/\\{id}/files/.*|/language|/months|/login";

    private static final String HEADER = "partner,track_id,right_type,holder,share,title,holder_name,role,start_date";
    private static final String TRACK = unbroken("TRACK", Identifiers.MAX_TRACK_ID);
    private static final String HOLDER = unbroken("HOLDER", Identifiers.MAX_HOLDER);
    private static final String NOTE = "note=" + unbroken("note", 80) + " 정산 담당자가 확인한 정정 내용입니다";

    private final String partner = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
    private final String rival = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
    private final YearMonth next = month.plusMonths(1);
    private final YearMonth closed = month.plusMonths(2);
    private final Account user = new Account(unbroken(Stack.freshPartner(), 100).toLowerCase(Locale.ROOT));
    private final List<Integer> widths = new ArrayList<>(List.of(360, 1280));
    private final List<Long> unfinished = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private long published;
    private long held;
    private long rejected;
    private long asked;
    private long failed;

    @AfterEach
    void freeTheMonths() {
        unfinished.forEach(job -> api.post("/api/jobs/" + job + "/abandon"));
    }

    @Test
    void noPageScrollsSidewaysOrCutsTextOff() throws IOException {
        fillTheConsole();
        List<String> routes = MappedRoutes.all().stream()
                .filter(route -> route.startsWith("GET "))
                .map(route -> route.substring("GET ".length()))
                .filter(route -> !route.matches(NO_PAGE))
                .toList();
        assertThat(routes).containsAll(addresses().keySet());

        try (Browser browser = new Browser(api.url(), folder, "en")) {
            for (String language : List.of("EN", "KO")) {
                browser.open("/language?to=" + language + "&next=/login");
                measure(browser, language, "/login", 200);
                browser.signIn(user);
                for (String route : routes) {
                    for (String address : addressesOf(route)) {
                        browser.open(address);
                        measure(browser, language, address, 200);
                    }
                }
                browser.open("/jobs/999999999");
                measure(browser, language, "/jobs/999999999", 404);

                browser.open("/account");
                browser.type(By.name("label"), unbroken("label", 100));
                browser.press(By.cssSelector("form[action='/tokens'] button"));
                browser.shows(By.className("secret"), "");
                measure(browser, language, "/tokens", 200);
                browser.forgetCookies();
            }
        }
        assertThat(faults).withFailMessage(() -> String.join("\n", faults)).isEmpty();
    }

    /** A route that is not here is visited once, with no parameter. */
    private Map<String, List<String>> addresses() {
        String split = "?partner=" + partner + "&track=" + TRACK + "&right=MASTER";
        String compare = "/compare?from=" + month + "&fromRevision=1&to=" + month;
        return Map.ofEntries(
                Map.entry("/jobs/{id}", ofJobs("", published, held, rejected, asked, failed)),
                Map.entry("/jobs/{id}/preview", ofJobs("/preview", held)),
                Map.entry("/jobs/{id}/problems", ofJobs("/problems", rejected)),
                Map.entry("/jobs/{id}/resubmit", ofJobs("/resubmit", rejected, asked)),
                Map.entry("/jobs/{id}/chunks", ofJobs("/chunks", failed)),
                Map.entry("/months/{month}", List.of("/months/" + month, "/months/" + next, "/months/" + closed)),
                Map.entry(
                        "/months/{month}/close", List.of("/months/" + month + "/close", "/months/" + next + "/close")),
                Map.entry("/months/{month}/reopen", List.of("/months/" + closed + "/reopen")),
                Map.entry("/months/{month}/shortfalls", List.of("/months/" + next + "/shortfalls")),
                Map.entry("/months/{month}/restore", List.of("/months/" + month + "/restore?revision=1")),
                Map.entry(
                        "/months/{month}/edit",
                        List.of("/months/" + month + "/edit", "/months/" + month + "/edit" + split)),
                Map.entry(
                        "/months/{month}/splits/source",
                        List.of("/months/" + month + "/splits/source" + split + "&revision=1")),
                Map.entry(
                        "/months/{month}/holder",
                        List.of(
                                "/months/" + month + "/holder?holder=" + HOLDER,
                                "/months/" + next + "/holder?holder=" + HOLDER + "&against=" + month)),
                Map.entry("/tracks", List.of("/tracks?month=" + month)),
                Map.entry("/tracks/history", List.of("/tracks/history?track=" + TRACK + "&date=" + month.atDay(20))),
                Map.entry("/compare", List.of(compare, compare + "&by=HOLDER")),
                Map.entry("/partners", List.of("/partners?search=" + partner)),
                Map.entry("/partners/edit", List.of("/partners/edit?code=" + partner)),
                Map.entry("/users/edit", List.of("/users/edit?name=" + user.name())),
                Map.entry("/audit", List.of("/audit?actor=" + user.name())));
    }

    private List<String> addressesOf(String route) {
        return addresses()
                .getOrDefault(
                        route,
                        List.of(route.replace("{month}", month.toString()).replace("{id}", "" + published)));
    }

    private static List<String> ofJobs(String tab, Long... jobs) {
        return Stream.of(jobs).map(job -> "/jobs/" + job + tab).toList();
    }

    private void measure(Browser browser, String language, String address, int status) throws IOException {
        if (browser.status() != status || !browser.path().startsWith(address)) {
            faults.add(address + " led to " + browser.path() + " with the status " + browser.status());
        }
        // Each page is first measured at the width that it was opened in, which saves laying it out.
        Collections.reverse(widths);
        for (int width : widths) {
            browser.resize(width, 800);
            String page = language + " " + width + " " + address.replaceAll("(?i)W{4,}", "W");
            browser.layoutFaults().forEach(fault -> faults.add(page + " " + fault));
            if (System.getProperty("screenshots") != null) {
                browser.resize(width, 2000);
                browser.screenshot(Path.of(System.getProperty("screenshots"), page.replaceAll("\\W+", "-") + ".png"));
            }
        }
    }

    private void fillTheConsole() throws IOException {
        Account.create(api, user.name(), "ADMIN");
        Api as = user.api(api);
        String doomed = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
        // Its attempts take some seconds, so they run beside the rest.
        try (var unused = new DatabaseFaults(stack).refuse("split", "NEW.partner = '" + doomed + "'")) {
            failed = as.submit(month.plusMonths(3), file(HEADER, split(doomed, TRACK, 60)), NOTE);
            unfinished.add(failed);
            publishRates(as);
            leaveJobsUnapplied(as);
            as.awaitStatus(failed, JobStatus.FAILED);
        }
    }

    /** With an over-claim, an edit, a restore, a shortfall, a month that is behind and one that is closed. */
    private void publishRates(Api as) throws IOException {
        as.publish(
                month,
                file(HEADER, split(partner, TRACK, 60), split(partner, "T2", 60), split(rival, TRACK, 60)),
                NOTE);
        Map<String, Object> details = Map.of(
                "name",
                unbroken("이름", 100),
                "spellings",
                List.of(unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER)));
        as.send(Api.request("PUT", "/api/partners", "code=" + partner).json(details))
                .expect(200);
        as.publish(next, file(HEADER, partner + "," + TRACK + ",MASTER," + HOLDER + ",50%,,,,"), NOTE);
        for (YearMonth later : List.of(closed, month.plusMonths(4))) {
            as.awaitCompleted(as.post(
                            "/api/months/" + later + "/carry-forward",
                            "from=" + month,
                            "partner=" + rival,
                            "force=true")
                    .jobId());
        }
        as.post("/api/months/" + closed + "/close", "reason=" + unbroken("reason", 100))
                .expect(200);

        as.publish(month, file(HEADER, split(partner, TRACK, 70), split(partner, "T2", 70)), NOTE);
        as.awaitCompleted(as.post("/api/months/" + month + "/restore", "revision=1", "partner=" + partner, "force=true")
                .jobId());
        as.awaitCompleted(as.send(Api.request(
                                "PUT",
                                "/api/months/" + month + "/splits",
                                "partner=" + partner,
                                "track=" + TRACK,
                                "right=MASTER",
                                "force=true",
                                NOTE)
                        .json(Map.of("lines", List.of(Map.of("holder", HOLDER, "share", 100)))))
                .jobId());
        published = as.publish(
                        month, file(HEADER, split(rival, TRACK, 80)), NOTE, "saveLayout=true", "partner=" + rival)
                .path("id")
                .asLong();
    }

    private void leaveJobsUnapplied(Api as) throws IOException {
        String odd = HEADER + "," + unbroken("heading", 100);
        rejected = as.upload(
                        month,
                        file(odd, partner + "," + TRACK + ",MASTER,H," + unbroken("share", 100) + ",,,,,x"),
                        NOTE)
                .jobId();
        as.awaitStatus(rejected, JobStatus.REJECTED);
        held = as.upload(month, file(HEADER, split(partner, TRACK, 10)), NOTE).jobId();
        asked = as.upload(next, file(odd, partner + ",T3,MASTER,H,100%,,,,," + unbroken("cell", 100)), NOTE)
                .jobId();
        for (long job : List.of(held, asked)) {
            unfinished.add(job);
            as.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        }
    }

    private static String split(String partner, String track, int share) {
        String start = partner + "," + track + ",MASTER,";
        String title = unbroken("Title", 100) + " 아주 긴 제목".repeat(10);
        String rest = String.join(
                ",",
                title,
                unbroken("권리자", Identifiers.MAX_HOLDER_NAME / 3),
                unbroken("role", Identifiers.MAX_ROLE),
                "2020-01-01");
        return start + HOLDER + "," + share + "%," + rest + "\n" + start + "H2," + (100 - share) + "%," + title
                + ",Short,,";
    }

    private Path file(String... lines) throws IOException {
        return Files.write(Files.createTempFile(folder, unbroken("file", 100), ".csv"), List.of(lines));
    }

    /** With the widest letter, and nowhere to break a line. */
    private static String unbroken(String start, int length) {
        return start + "W".repeat(length - start.length());
    }
}
