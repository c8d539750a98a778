package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.cli.ApiRequest;
import io.sharerate.model.Identifiers;
import io.sharerate.model.JobStatus;
import io.sharerate.system.fault.DatabaseFaults;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/**
 * Visits every page with the longest names that are allowed, on a phone and on a desktop, and fails if it has missed a
 * route or a template. With {@code -Dscreenshots=DIR} it saves a picture of each.
 */
class ConsoleLayoutTest extends SystemTest {
    private static final String NO_PAGE = ".*\\.(xlsx|csv)|/jobs/\\{id}/files/.*|/language|/months|/login";

    private static final List<String> LANGUAGES = List.of("EN", "KO");

    private static final String HEADER = "partner,track_id,right_type,holder,share,title,holder_name,role,start_date";
    private static final String TRACK = unbroken("TRACK", Identifiers.MAX_TRACK_ID);
    private static final String HOLDER = unbroken("HOLDER", Identifiers.MAX_HOLDER);
    private static final String NOTE = "note=" + unbroken("note", 80) + " 정산 담당자가 확인한 정정 내용입니다";

    private final String partner = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
    private final String rival = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
    private final YearMonth next = month.plusMonths(1);
    private final YearMonth closed = month.plusMonths(2);
    private final Account user = new Account(unbroken(Stack.freshPartner(), 100).toLowerCase(Locale.ROOT));
    private final Account viewer =
            new Account(unbroken(Stack.freshPartner(), 100).toLowerCase(Locale.ROOT));
    private final Account sender =
            new Account(unbroken(Stack.freshPartner(), 100).toLowerCase(Locale.ROOT));
    private final Set<String> templatesSeen = new HashSet<>();
    private final List<Integer> widths = new ArrayList<>(List.of(360, 1280));
    private final List<Long> unfinished = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private PageTemplates templates;
    private long published;
    private long repeated;
    private long held;
    private long rejected;
    private long asked;
    private long checked;
    private long failed;

    @AfterEach
    void freeTheMonths() {
        unfinished.forEach(job -> api.post("/api/jobs/" + job + "/abandon"));
    }

    @Test
    void noPageScrollsSidewaysOrCutsTextOff() throws IOException {
        templates = new PageTemplates();
        fillTheConsole();
        List<String> routes = MappedRoutes.all().stream()
                .filter(route -> route.startsWith("GET "))
                .map(route -> route.substring("GET ".length()))
                .filter(route -> !route.matches(NO_PAGE))
                .toList();
        assertThat(routes).containsAll(addresses().keySet());

        try (Browser browser = new Browser(api.url(), folder, "en")) {
            for (String language : LANGUAGES) {
                browser.open("/language?to=" + language + "&next=/login");
                measure(browser, language, "/login", 200);
            }
            browser.signIn(user);
            String admin = browser.cookies();
            for (String language : LANGUAGES) {
                visit(
                        browser,
                        language,
                        "",
                        routes.stream()
                                .flatMap(route -> addressesOf(route).stream())
                                .toList());
                visitAnswers(browser, language);
            }
            for (Account other : List.of(viewer, sender)) {
                browser.forgetCookies();
                browser.open("/login");
                browser.signIn(other);
                List<String> differing = differing(routes, browser.cookies(), admin);
                assertThat(differing).contains("/jobs/" + held, "/jobs/" + held + "/preview");
                for (String language : LANGUAGES) {
                    visit(browser, language, other.equals(viewer) ? " viewer" : " partner", differing);
                }
            }
        }
        assertThat(faults).withFailMessage(() -> String.join("\n", faults)).isEmpty();
        assertThat(templatesSeen).containsExactlyInAnyOrderElementsOf(MappedRoutes.templates());
    }

    @Test
    void eachKindOfFaultIsNoticed() throws IOException {
        Map<String, String> styles = Map.of(
                "the page scrolls sideways", "white-space: nowrap; width: max-content",
                "scrolls sideways: p", "white-space: nowrap; overflow: auto",
                "is cut off: p", "white-space: nowrap; overflow: hidden",
                "is cut off below", "height: 1em; overflow: hidden",
                "leaves its box", "white-space: nowrap",
                "is squeezed", "width: 3em");
        try (Browser browser = new Browser(api.url(), folder, "en")) {
            browser.open("/login");
            browser.resize(360, 800);
            browser.run("document.body.innerHTML = '<p>' + 'some words '.repeat(20)");
            assertThat(browser.layoutFaults()).isEmpty();
            for (Map.Entry<String, String> style : styles.entrySet()) {
                browser.run("document.querySelector('p').style.cssText = '" + style.getValue() + "'");
                assertThat(browser.layoutFaults().toString()).contains(style.getKey());
            }
        }
    }

    private void visit(Browser browser, String language, String role, List<String> addresses) throws IOException {
        browser.open("/language?to=" + language + "&next=/account");
        for (String address : addresses) {
            browser.open(address);
            measure(browser, language + role, address, 200);
        }
    }

    /** The pages that only a refusal or a form leads to. */
    private void visitAnswers(Browser browser, String language) throws IOException {
        for (String address :
                List.of("/jobs/999999999", "/months/" + month + "/holder?holder=" + HOLDER + "&revision=99")) {
            browser.open(address);
            measure(browser, language, address, 404);
        }

        browser.open("/account");
        answer(browser, "form[action$='/revoke'] button", "dialog[open]");
        measure(browser, language + " question", "/account", 200);
        browser.press(By.cssSelector("dialog[open] button"));
        browser.type(By.name("label"), " ");
        answer(browser, "form[action='/tokens'] button", ".notice.bad");
        measure(browser, language + " refused", "/tokens", 400);
        browser.type(By.name("label"), unbroken("label", 99));
        answer(browser, "form[action='/tokens'] button", ".secret");
        measure(browser, language, "/tokens", 200);

        String name = unbroken("이름", 100);
        String added = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
        String spelling = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
        browser.open("/partners/import");
        browser.attach(file(
                "code,name,spellings," + unbroken("heading", 100),
                added + "," + name + "," + spelling + ",x",
                rival + "," + unbroken("Name", 100) + ",,x"));
        answer(browser, "main form button", "button[name=fingerprint]");
        measure(browser, language + " preview", "/partners/import", 200);
        browser.attach(file("code,active", added + "," + unbroken("maybe", 100)));
        answer(browser, "main form button", ".notice.bad li");
        measure(browser, language + " refused", "/partners/import", 200);
    }

    private static void answer(Browser browser, String button, String answer) {
        browser.press(By.cssSelector(button));
        browser.shows(By.cssSelector(answer), "");
    }

    /** The pages on which a reader has a word or an element that an admin has not. One that only lacks some is no wider. */
    private List<String> differing(List<String> routes, String reader, String admin) {
        List<String> differing = new ArrayList<>();
        for (String route : routes) {
            Set<Integer> statuses = new HashSet<>();
            for (String address : addressesOf(route)) {
                Response page = fetch(address, reader);
                statuses.add(page.status());
                if (page.status() == 200 && !words(fetch(address, admin)).containsAll(words(page))) {
                    differing.add(address);
                }
            }
            assertThat(statuses).as(route).containsAnyOf(200, 403);
        }
        return differing;
    }

    private Response fetch(String address, String cookies) {
        return api.withToken(null)
                .send(
                        new ApiRequest("GET", address),
                        "Cookie: " + cookies.replaceAll("sharerate-language=\\w+", "none=1"));
    }

    private static Set<String> words(Response page) {
        return Set.copyOf(List.of(page.text()
                .replaceFirst("(?s).*<main[^>]*>(.*)</main>.*", "$1")
                .replaceAll("=\"[^\"]*\"", "")
                .split("[\\s<>]+", -1)));
    }

    /** A route that is not here is visited once, with no parameter. */
    private Map<String, List<String>> addresses() {
        String split = "?partner=" + partner + "&track=" + TRACK + "&right=MASTER";
        String compare = "/compare?from=" + month + "&fromRevision=1&to=" + month;
        return Map.ofEntries(
                Map.entry("/jobs/{id}", ofJobs("", published, held, rejected, asked, checked, repeated, failed)),
                Map.entry("/jobs/{id}/preview", ofJobs("/preview", held)),
                Map.entry("/jobs/{id}/problems", ofJobs("/problems", rejected)),
                Map.entry("/jobs/{id}/resubmit", ofJobs("/resubmit", rejected, asked)),
                Map.entry("/jobs/{id}/chunks", ofJobs("/chunks", failed)),
                Map.entry("/months/{month}", List.of("/months/" + month, "/months/" + next, "/months/" + closed)),
                Map.entry(
                        "/months/{month}/close", List.of("/months/" + month + "/close", "/months/" + next + "/close")),
                Map.entry("/months/{month}/reopen", List.of("/months/" + closed + "/reopen")),
                Map.entry("/months/{month}/shortfalls", List.of("/months/" + next + "/shortfalls")),
                Map.entry(
                        "/months/{month}/restore",
                        Stream.of("", "&choose=true", "&partner=" + partner)
                                .map(more -> "/months/" + month + "/restore?revision=1" + more)
                                .toList()),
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

    private void measure(Browser browser, String reader, String address, int status) throws IOException {
        if (browser.status() != status || !browser.path().startsWith(address)) {
            faults.add(address + " led to " + browser.path() + " with the status " + browser.status());
        }
        templatesSeen.addAll(templates.shownBy(browser));
        // Each page is first measured at the width that it was opened in, which saves laying it out.
        Collections.reverse(widths);
        for (int width : widths) {
            browser.resize(width, 800);
            String page = reader + " " + width + " " + address.replaceAll("(?i)W{4,}", "W");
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
            Account.create(api, viewer.name(), "VIEWER");
            Account.create(api, sender.name(), "VIEWER").change(api, Map.of("role", "PARTNER", "partner", partner));
            leaveJobsUnapplied(sender.api(api));
            as.awaitStatus(failed, JobStatus.FAILED);
        }
    }

    /** With an over-claim, an edit, a restore, a removed partner, a shortfall, a month that is behind and one that is closed. */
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
        String typo = unbroken(Stack.freshPartner(), Identifiers.MAX_PARTNER);
        as.publish(month, file(HEADER, split(typo, TRACK, 60)));
        as.awaitCompleted(as.delete("/api/months/" + month + "/rates", "partner=" + typo, "force=true")
                .jobId());
        as.delete("/api/partners", "code=" + typo, "into=" + partner).expect(204);
        Path last = file(HEADER, split(rival, TRACK, 80));
        published = as.publish(month, last, NOTE, "saveLayout=true", "partner=" + rival)
                .path("id")
                .asLong();
        repeated = as.upload(month, last, "partner=" + rival, "check=true").jobId();
        as.awaitStatus(repeated, JobStatus.CHECKED);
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
        checked = as.upload(month, file(HEADER, split(partner, TRACK, 20)), NOTE, "check=true")
                .jobId();
        as.awaitStatus(checked, JobStatus.CHECKED);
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
