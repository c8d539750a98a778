package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.stack.Installation;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.harness.WorkbookReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Plants another partner in every table, and then calls every route as a partner's user. Routes come from the OpenAPI
 * document and the console's source, and tables from the database, so whatever is added later is walked too.
 */
class PartnerIsolationTest extends SystemTest {
    /** In the other partner's code, name, spelling, user, holders, titles, files and notes, and in nothing else. */
    private static final String MARK = "quokka";

    private static final String HEADER = "partner,track_id,title,right_type,holder,holder_name,share";
    private static final String SHARED_TRACK = "BOTH-CLAIM";
    private static final long NO_JOB = 999_999_999;
    private static final Pattern MAPPING = Pattern.compile("@(Get|Post|Put|Patch|Delete)Mapping\\(([^)]*)\\)");
    private static final Pattern QUOTED_PATH = Pattern.compile("\"(/[^\"]*)\"");
    private static final Pattern LINK = Pattern.compile("<a [^>]*href=\"(/[^\"?#]*)|method=\"post\" action=\"([^\"]+)");

    private static final Map<String, String> NOTHING_TO_PLANT = Map.ofEntries(
            Map.entry("month", "a month's own state"),
            Map.entry("head", "a revision's number"),
            Map.entry("counter", "numbers of the installation"),
            Map.entry("settings", "numbers of the installation"),
            Map.entry("worker", "names of processes"),
            Map.entry("flyway_schema_history", "names of migrations"),
            Map.entry("console_cookie", "the cookie's name"),
            Map.entry("console_session", "what a session holds is in its attributes"),
            Map.entry("account_sso", "only staff sign in through a provider"),
            Map.entry("outbox", "emptied as it is relayed"),
            Map.entry("notice", "emptied as it is relayed"),
            Map.entry("preview", "written only by release 0.1.0"));

    /** A route joins this list once it takes what it shows from {@code Visibility}. */
    private static final List<String> OPEN_TO_PARTNERS = """
            GET /api/me /api/tokens /api/template.xlsx /api/compare /api/compare.xlsx /api/tracks/shares /api/tracks/history
            GET /api/jobs /api/jobs/{id} /api/jobs/{id}/problems /api/jobs/{id}/problems.xlsx /api/jobs/{id}/sample
            GET /api/jobs/{id}/files/{n} /api/jobs/{id}/partners /api/jobs/{id}/preview /api/jobs/{id}/preview.xlsx
            GET /api/months /api/months/{month} /api/months/{month}/partners /api/months/{month}/revisions
            GET /api/months/{month}/rates /api/months/{month}/rates.csv /api/months/{month}/rates.xlsx
            POST /api/months/{month}/jobs /api/jobs/{id}/resubmit /api/jobs/{id}/abandon /api/tokens
            PUT /api/me/password
            DELETE /api/tokens/{id}
            GET / /months /months/{month} /months/{month}/rates.csv /months/{month}/rates.xlsx /template.xlsx /upload /account
            GET /jobs /jobs/{id} /jobs/{id}/problems /jobs/{id}/problems.xlsx /jobs/{id}/files/{n} /jobs/{id}/resubmit
            GET /jobs/{id}/preview /jobs/{id}/preview.xlsx /tracks /tracks/history /compare /compare.xlsx
            POST /upload /jobs/{id}/resubmit /jobs/{id}/send /jobs/{id}/abandon /tokens /tokens/{id}/revoke /account/password /logout
            """.lines()
            .flatMap(line -> Arrays.stream(line.split(" ")).skip(1).map(path -> line.split(" ", 2)[0] + " " + path))
            .toList();

    /** Calls the API with a token, and the console in a session. */
    private record Client(Api api, Visitor console) {
        Response call(String route, YearMonth month, long job, String... parameters) {
            String[] parts = route.split(" ", 2);
            String path = parts[1].replace("{month}", month.toString())
                    .replace("{id}", Long.toString(job))
                    .replaceAll("\\{[^}]*}", "1");
            return path.startsWith("/api/") || path.startsWith("/actuator")
                    ? api.send(Api.request(parts[0], path, parameters))
                    : console.call(parts[0], path, parameters);
        }
    }

    private final YearMonth next = month.plusMonths(1);
    private final String suffix = Stack.freshPartner();
    private final String other = MARK.toUpperCase(Locale.ROOT) + suffix;
    private final List<Long> ownJobs = new ArrayList<>();
    private final List<Long> otherJobs = new ArrayList<>();

    @Test
    void aPartnersUserFindsNothingOfAnotherPartnerOnAnyRoute() throws IOException {
        PartnerUser own = PartnerUser.create(api, "WOMBAT" + suffix);
        Client partner = new Client(own.api(), new Visitor(api.url()).signIn(own.account()));
        Client staff = new Client(api, new Visitor(api.url()).signIn("token=" + stack.token()));
        List<String> routes = routes();
        sendOwnFiles(own);
        Map<String, String> alone = apiAnswers(partner);

        PartnerUser rival = plantTheOtherPartner();
        assertThat(apiAnswers(partner))
                .as("what another partner did changes no count")
                .isEqualTo(alone);

        sendFilesOfBoth(own);
        long running = holdTheMonth(rival, own);
        try {
            assertThat(tablesWithoutPlant())
                    .as("plant the other partner in each, or say why that cannot be")
                    .isSubsetOf(NOTHING_TO_PLANT.keySet());
            assertThat(admitted(partner, routes)).containsExactlyInAnyOrderElementsOf(OPEN_TO_PARTNERS);
            assertThat(routesThatShowTheMark(partner, true)).isEmpty();
            assertThat(routesThatShowTheMark(staff, false))
                    .as("the same search finds it where it may be seen")
                    .contains("GET /api/jobs", "GET /tracks/history", "GET /compare.xlsx", "GET /upload");
            assertForeignIsLikeUnknown(partner);
        } finally {
            stack.resume("register-worker-1");
        }
        api.awaitCompleted(running);
        for (long job : Stream.concat(ownJobs.stream(), otherJobs.stream()).toList()) {
            if (Api.status(api.awaitSettled(job)) == JobStatus.AWAITING_APPROVAL) {
                api.post("/api/jobs/" + job + "/abandon").expect(200);
            }
        }
    }

    private void sendOwnFiles(PartnerUser own) throws IOException {
        String row = own.code() + "," + SHARED_TRACK + ",Dawn,MASTER,H1,Han,";
        ownJobs.add(settled(own.api(), month, file("own-1.csv", HEADER, row + 100), JobStatus.COMPLETED));
        ownJobs.add(settled(own.api(), month, file("own-2.csv", HEADER, row + "many"), JobStatus.REJECTED));
        ownJobs.add(settled(own.api(), month, file("own-3.csv", HEADER, row + 90), JobStatus.AWAITING_APPROVAL));
        ownJobs.add(settled(own.api(), next, file("own-4.csv", HEADER, row + 80), JobStatus.CHECKED, "check=true"));
    }

    private PartnerUser plantTheOtherPartner() throws IOException {
        PartnerUser rival = PartnerUser.create(api, other, other + "-ALIAS");
        rival.account().change(api, Map.of("active", false));
        rival.account().change(api, Map.of("active", true));
        new Visitor(api.url()).signIn(rival.account());
        String note = "note=" + MARK;
        Path first = file(MARK + "-1.csv", HEADER, otherRow(SHARED_TRACK, 100), otherRow(MARK + "-ONLY", 100));
        otherJobs.add(settled(rival.api(), month, first, JobStatus.COMPLETED, note, "saveLayout=true"));
        Path changes = file(MARK + "-2.csv", HEADER, otherRow(MARK + "-NEW", 100));
        otherJobs.add(settled(rival.api(), next, changes, JobStatus.COMPLETED, note, "scope=tracks"));
        Path bad = file(MARK + "-3.csv", HEADER, otherRow(SHARED_TRACK, 500));
        otherJobs.add(settled(rival.api(), month, bad, JobStatus.REJECTED, note));
        Path held = file(MARK + "-4.csv", HEADER, otherRow(SHARED_TRACK, 10));
        otherJobs.add(settled(rival.api(), month, held, JobStatus.AWAITING_APPROVAL, note, "review=true"));
        long edit = api.send(Api.request(
                                "PUT",
                                "/api/months/" + month + "/splits",
                                "partner=" + other,
                                "track=" + MARK + "-ONLY",
                                "right=MASTER",
                                note)
                        .json(Map.of("lines", List.of(Map.of("holder", MARK + "-heir", "share", 100)))))
                .jobId();
        api.awaitCompleted(edit);
        otherJobs.add(edit);
        stack.admin()
                .sql("INSERT INTO job_not_carried VALUES (?, ?, 'NO_RATES')")
                .params(edit, other)
                .update();
        api.post("/api/months/" + next + "/close", "reason=" + MARK).expect(200);
        api.post("/api/months/" + next + "/reopen", "reason=" + MARK).expect(200);
        return rival;
    }

    /** Staff send one file with rows of both, under a name that tells of the other. */
    private void sendFilesOfBoth(PartnerUser own) throws IOException {
        String clerk = MARK + "-clerk" + suffix.toLowerCase(Locale.ROOT);
        api.send(Api.request("POST", "/api/users").json(Map.of("name", clerk, "role", "OPERATOR")))
                .expect(201);
        String ownRow = own.code() + "," + SHARED_TRACK + ",Dawn,MASTER,H2,Kim,100";
        Path both = file(MARK + "-both.csv", HEADER, ownRow, otherRow(MARK + "-MORE", 100));
        otherJobs.add(
                settled(new Account(clerk).api(api), month, both, JobStatus.COMPLETED, "scope=tracks", "note=" + MARK));
    }

    /** Leaves the other's job half written, and one of the partner's own in the queue behind it. */
    private long holdTheMonth(PartnerUser rival, PartnerUser own) throws IOException {
        stack.freeze("register-worker-1");
        long running = rival.api()
                .upload(month, file(MARK + "-5.csv", HEADER, otherRow(MARK + "-LAST", 100)), "scope=tracks")
                .jobId();
        api.awaitJob(running, "register", job -> job.path("phase").asString().equals("REGISTERING"));
        otherJobs.add(running);
        Path file = file("own-5.csv", HEADER, own.code() + ",OWN-2,Dusk,MASTER,H1,Han,100");
        long queued = own.api().upload(month, file, "scope=tracks").jobId();
        ownJobs.add(queued);

        assertThat(api.job(queued).at("/waiting/behind").asLong()).isEqualTo(running);
        assertThat(own.api().job(queued).path("waiting").toString())
                .contains("TURN")
                .doesNotContainPattern("\\d");
        assertThat(own.api()
                        .get("/api/months/" + month)
                        .json()
                        .path("activeJob")
                        .isNull())
                .isTrue();
        return running;
    }

    /** A table has the other partner if a cell has the mark, or if it has rows of that partner's jobs or files. */
    private List<String> tablesWithoutPlant() {
        String jobs = otherJobs.stream().map(String::valueOf).collect(Collectors.joining(", "));
        Map<String, List<String>> conditions = new TreeMap<>();
        db.sql("""
                SELECT c.table_name, c.column_name FROM information_schema.columns c JOIN information_schema.tables t
                  ON t.table_schema = c.table_schema AND t.table_name = c.table_name
                WHERE c.table_schema = DATABASE() AND t.table_type = 'BASE TABLE'""").query(row -> {
            String column = row.getString(2);
            conditions
                    .computeIfAbsent(row.getString(1), table -> new ArrayList<>())
                    .add(
                            switch (column) {
                                case "job_id" -> "job_id IN (" + jobs + ")";
                                case "token_id" ->
                                    "token_id IN (SELECT id FROM token WHERE account LIKE '" + MARK + "%')";
                                case "upload_id" ->
                                    "upload_id IN (SELECT upload_id FROM job_upload WHERE job_id IN (" + jobs + "))";
                                default ->
                                    "LOWER(CONVERT(CAST(`%s` AS BINARY) USING latin1)) LIKE '%%%s%%'"
                                            .formatted(column, MARK);
                            });
        });
        assertThat(conditions).containsKeys("split", "line", "job", "upload");
        return conditions.entrySet().stream()
                .filter(table -> !db.sql("SELECT EXISTS (SELECT 1 FROM `%s` WHERE %s)"
                                .formatted(table.getKey(), String.join(" OR ", table.getValue())))
                        .query(Boolean.class)
                        .single())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The routes that do not refuse the role, but for those that anybody may call. Each is called for no job. */
    private List<String> admitted(Client partner, List<String> routes) {
        Client stranger = new Client(api.withToken(null), new Visitor(api.url()));
        List<String> admitted = new ArrayList<>();
        for (String route : routes) {
            Response unknown = stranger.call(route, month, NO_JOB);
            if (unknown.status() != 401
                    && !Objects.toString(unknown.header("Location")).startsWith("/login")) {
                continue;
            }
            Client client = route.equals("POST /logout")
                    ? new Client(
                            partner.api(),
                            new Visitor(api.url())
                                    .signIn("token=" + partner.api().token()))
                    : partner;
            Response answer = client.call(route, month, NO_JOB);
            assertThat(text(answer)).as(route).doesNotContainIgnoringCase(MARK);
            if (answer.status() != 403) {
                admitted.add(route);
            }
        }
        return admitted;
    }

    /** Asks each reading route for both months, every job, and all that might bring up the other partner. */
    private Set<String> routesThatShowTheMark(Client client, boolean asPartner) {
        List<Long> jobs = Stream.concat(ownJobs.stream(), otherJobs.stream()).toList();
        // None of these has the mark, since an answer may repeat what was asked.
        String mistyped = "partner=" + other.replace("KK", "K");
        List<String> searches =
                List.of("by=holder", mistyped, "holder=uokk", "title=uokk", "revision=2", "status=RUNNING");
        Set<String> showing = new TreeSet<>();
        for (String route : readingRoutes()) {
            List<Response> answers = new ArrayList<>();
            if (route.contains("{id}")) {
                for (long job : asPartner ? jobs : otherJobs.subList(0, 1)) {
                    answers.add(client.call(route, month, job));
                }
            } else {
                answers.add(client.call(route, month, NO_JOB, question(route, month)));
                answers.add(client.call(route, next, NO_JOB, question(route, next)));
                for (String search : asPartner ? searches : List.<String>of()) {
                    String asked = route.equals("GET /compare") ? search.replace("=holder", "=HOLDER") : search;
                    answers.add(client.call(route, month, NO_JOB, question(route, month, asked)));
                }
            }
            assertThat(answers)
                    .as("some call of %s is answered", route)
                    .anyMatch(answer -> answer.status() < 400 || !asPartner);
            assertThat(answers).allMatch(answer -> answer.status() < 500);
            if (answers.stream()
                    .anyMatch(answer -> text(answer).toLowerCase(Locale.ROOT).contains(MARK))) {
                showing.add(route);
            }
            if (asPartner) {
                answers.forEach(this::assertOffersOnlyWhatIsOpen);
            }
        }
        return showing;
    }

    private void assertOffersOnlyWhatIsOpen(Response page) {
        LINK.matcher(page.text()).results().forEach(link -> {
            String offer = link.group(1) != null ? "GET " + link.group(1) : "POST " + link.group(2);
            assertThat(offer.equals("GET /language")
                            || OPEN_TO_PARTNERS.stream()
                                    .anyMatch(route -> offer.matches(route.replaceAll("\\{\\w+}", "[^/]+"))))
                    .as("%s is offered by %.80s", offer, page)
                    .isTrue();
            assertThat(otherJobs).as("%.80s", page).noneMatch(job -> offer.matches("\\w+ /jobs/" + job + "(/.*)?"));
        });
    }

    /** Neither the status nor a word may tell another's job or code from one that does not exist. */
    private void assertForeignIsLikeUnknown(Client partner) {
        String unknown = other.replace("QU", "XY");
        // Otherwise the token's last use moves on once a minute, perhaps between two answers that must be the same.
        db.sql(
                        "UPDATE token_use SET last_used_at = NOW(3) + INTERVAL 1 DAY WHERE token_id IN (SELECT id FROM token WHERE account = ?)")
                .param(partner.api().get("/api/me").json().required("name").asString())
                .update();
        for (String route : OPEN_TO_PARTNERS) {
            if (route.contains("/jobs/{id}")) {
                Response none = partner.call(route, month, NO_JOB).expect(404);
                for (long job : otherJobs.subList(3, 6)) {
                    assertThat(without(partner.call(route, month, job).expect(404), Long.toString(job)))
                            .isEqualTo(without(none, Long.toString(NO_JOB), Long.toString(job)));
                }
            } else if (route.startsWith("GET ")) {
                Response foreign = partner.call(route, month, NO_JOB, question(route, month, "partner=" + other));
                Response none = partner.call(route, month, NO_JOB, question(route, month, "partner=" + unknown));
                assertThat(without(foreign, other)).as(route).isEqualTo(without(none, unknown));
            }
        }
        partner.console().call("GET", "/upload", "job=" + otherJobs.get(0)).expect(404);
    }

    /** All that the API says of the partner's months and jobs. Revisions are numbered for everybody together. */
    private Map<String, String> apiAnswers(Client partner) {
        Map<String, String> answers = new TreeMap<>();
        for (String route : readingRoutes()) {
            if (route.startsWith("GET /api/") && !route.matches(".*(\\.xlsx|/tokens)")) {
                for (YearMonth asked : List.of(month, next)) {
                    String answer = partner.call(route, asked, ownJobs.get(2), question(route, asked))
                            .text();
                    answers.put(route + " " + asked, answer.replaceAll("\"revision\":\\d+|@\\d+", ""));
                }
            }
        }
        return answers;
    }

    private String[] question(String route, YearMonth asked, String... more) {
        List<String> parameters = new ArrayList<>(List.of(more));
        parameters.addAll(
                List.of("month=" + asked, "from=" + asked.minusMonths(1), "to=" + asked, "date=" + asked.atDay(1)));
        if (route.contains("/tracks/")) {
            parameters.add("track=" + SHARED_TRACK);
        }
        return parameters.toArray(String[]::new);
    }

    private static List<String> readingRoutes() {
        return OPEN_TO_PARTNERS.stream()
                .filter(route -> route.startsWith("GET "))
                .toList();
    }

    private List<String> routes() throws IOException {
        Set<String> routes = new TreeSet<>(List.of("GET /actuator", "GET /actuator/prometheus"));
        api.get("/openapi.json")
                .json()
                .path("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .propertyNames()
                        .forEach(method -> routes.add(method.toUpperCase(Locale.ROOT) + " " + path.getKey())));
        try (Stream<Path> files = Files.walk(Installation.current().home().resolve("coordinator/src/main/java"))) {
            for (Path file : files.filter(path ->
                            Files.isRegularFile(path) && !path.getParent().endsWith("api"))
                    .toList()) {
                MAPPING.matcher(Files.readString(file))
                        .results()
                        .forEach(mapping -> QUOTED_PATH
                                .matcher(mapping.group(2))
                                .results()
                                .forEach(path ->
                                        routes.add(mapping.group(1).toUpperCase(Locale.ROOT) + " " + path.group(1))));
            }
        }
        return List.copyOf(routes);
    }

    /** With the name of a download, and the cells of a workbook. */
    private static String text(Response answer) {
        boolean workbook = Objects.toString(answer.header("Content-Type")).contains("spreadsheetml");
        return answer.status() + " " + answer.header("Content-Disposition") + " " + answer.header("Location") + " "
                + (workbook ? WorkbookReader.text(answer.bytes()) : answer.text());
    }

    /** Less what was asked for, and the tokens that make every form differ. */
    private static String without(Response answer, String... asked) {
        return text(answer)
                .replaceAll("name=\"_csrf\" value=\"[^\"]*\"|value=\"[0-9a-f-]{36}\"", "")
                .replaceAll(String.join("|", asked), "");
    }

    private String otherRow(String track, int share) {
        return "%s,%s,%s song,MASTER,%3$s-1,%3$s writer,%d".formatted(other, track, MARK, share);
    }

    private long settled(Api as, YearMonth in, Path file, JobStatus status, String... parameters) {
        long job = as.upload(in, file, parameters).jobId();
        as.awaitStatus(job, status);
        return job;
    }

    private Path file(String name, String... lines) throws IOException {
        return Files.write(folder.resolve(name), List.of(lines));
    }
}
