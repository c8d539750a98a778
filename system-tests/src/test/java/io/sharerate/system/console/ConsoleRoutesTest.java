package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Walks every route of the console. The forms are sent empty or for a job that does not exist, and so change nothing. */
class ConsoleRoutesTest extends SystemTest {
    private static final List<String> ROLES = List.of("NOBODY", "VIEWER", "OPERATOR", "ADMIN");
    private static final Pattern OFFERED =
            Pattern.compile("<a [^>]*href=\"(/[^\"?#]*)|method=\"post\" action=\"([^\"]+)");
    private static final String UNUSED_ID = "999999999";

    private static final List<Route> ROUTES = """
            NOBODY GET /login /language
            NOBODY POST /login
            VIEWER GET / /months /months/{month} /months/{month}/over-claims /months/{month}/shortfalls /months/{month}/rates.csv /months/{month}/rates.xlsx
            VIEWER GET /months/{month}/splits/source /months/{month}/holder /months/{month}/holder.xlsx
            VIEWER GET /jobs /jobs/{id} /jobs/{id}/problems /jobs/{id}/preview /jobs/{id}/chunks /template.xlsx
            VIEWER GET /jobs/{id}/preview.xlsx
            OPERATOR GET /jobs/{id}/problems.xlsx /jobs/{id}/files/{n}
            VIEWER GET /tracks /tracks/history /compare /compare.xlsx /partners /workers /dead-letters /settings /account
            VIEWER POST /account/password /tokens /tokens/{id}/revoke
            OPERATOR GET,POST /upload /jobs/{id}/resubmit /jobs/{id}/undo
            OPERATOR GET,POST /months/{month}/close /months/{month}/restore /months/{month}/carry-forward /months/{month}/refresh /months/{month}/delete
            OPERATOR POST /jobs/{id}/approve /jobs/{id}/stop /jobs/{id}/restart /jobs/{id}/replay /jobs/{id}/abandon /jobs/{id}/send
            OPERATOR POST /layouts/delete /settings/chunks-in-flight
            VIEWER GET /months/{month}/edits
            OPERATOR GET,POST /months/{month}/edit
            OPERATOR POST /months/{month}/end-edit
            ADMIN GET,POST /users /users/edit /partners/edit /partners/import /months/{month}/reopen
            ADMIN GET /audit /audit.xlsx
            ADMIN POST /settings /purge /partners/remove
            VIEWER POST /logout
            """.lines().flatMap(Route::parse).toList();

    private record Route(String role, String method, String path) {
        static Stream<Route> parse(String line) {
            List<String> words = List.of(line.split(" "));
            return Arrays.stream(words.get(1).split(","))
                    .flatMap(method -> words.stream().skip(2).map(path -> new Route(words.get(0), method, path)));
        }

        boolean allows(String held) {
            return ROLES.indexOf(held) >= ROLES.indexOf(role);
        }

        boolean matches(String otherMethod, String address) {
            return method.equals(otherMethod) && address.matches(path.replaceAll("\\{[^}]*}", "[^/]+"));
        }
    }

    @Test
    void theseAreAllTheRoutes() throws IOException {
        assertThat(ROUTES.stream().map(route -> route.method + " " + route.path))
                .containsExactlyInAnyOrderElementsOf(MappedRoutes.all());
    }

    @Test
    void eachRoleReachesAndIsOfferedOnlyWhatItMayUse() {
        Rates rates = Rates.of(month, 40).smallPartners(0);
        api.publish(month, rates.write(folder.resolve("first.csv")));
        api.publish(month, rates.changed(1, 1).write(folder.resolve("second.csv")));
        long waiting = api.upload(month, rates.changed(1, 2).write(folder.resolve("third.csv")), "review=true")
                .jobId();
        api.awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);
        String[] enough = {"to=" + month, "from=" + month, "month=" + month, "revision=1", "track=QZ", "name=admin"};

        Rates.Row row = rates.rows().findFirst().orElseThrow();
        String[] oneSplit = {
            "partner=" + row.partner(), "track=" + row.trackId(), "right=" + row.rightType(), "holder=" + row.holder()
        };
        for (String role : ROLES) {
            Visitor visitor = new Visitor(api.url());
            if (!role.equals("NOBODY")) {
                visitor.signIn(Account.create(api, role));
            }
            for (Route route : ROUTES) {
                boolean reads = route.method.equals("GET");
                // A purge needs no field, and would hold the months of other tests.
                if (route.path.equals("/purge") && route.allows(role)) {
                    continue;
                }
                String path = route.path
                        .replace("{month}", month.toString())
                        .replace("{id}", reads ? "" + waiting : UNUSED_ID)
                        .replace("{n}", "1");
                Response answer = visitor.call(
                        route.method,
                        path,
                        // To the audit log, from and to are days and not months.
                        !reads || path.startsWith("/audit")
                                ? new String[0]
                                : path.equals("/language")
                                        ? new String[] {"to=EN"}
                                        : path.matches(".*/(source|holder.*)") ? oneSplit : enough);
                check(route, role, answer);
            }
        }
        api.post("/api/jobs/" + waiting + "/abandon").expect(200);
    }

    @Test
    void approvalIsOfTheChangeThatWasShown() {
        long job = api.upload(month, Rates.of(month, 10).write(folder.resolve("rates.csv")), "review=true")
                .jobId();
        String shown = api.awaitStatus(job, JobStatus.AWAITING_APPROVAL)
                .path("fingerprint")
                .asString();
        Visitor admin = new Visitor(api.url()).signIn("token=" + stack.token());
        String approve = "/jobs/" + job + "/approve";

        assertThat(admin.call("GET", "/jobs/" + job + "/preview").text())
                .contains("name=\"fingerprint\" value=\"" + shown + "\"");
        admin.call("POST", approve).expect(400);
        admin.call("POST", approve, "fingerprint=of another change").expect(409);
        admin.call("POST", approve, "fingerprint=" + shown).expect(303);
        api.awaitCompleted(job);
    }

    @Test
    void noFormIsTakenWithoutItsSessionsCsrfToken() {
        Visitor admin = new Visitor(api.url()).signIn("token=" + stack.token());
        String anothers = new Visitor(api.url()).csrf();
        for (Route route :
                ROUTES.stream().filter(each -> each.method.equals("POST")).toList()) {
            String path = route.path.replace("{month}", month.toString()).replace("{id}", UNUSED_ID);
            for (String token : Arrays.asList(null, anothers)) {
                Response answer = api.withToken(null)
                        .send(Api.request("POST", path).with("_csrf", token), "Cookie: " + admin.cookie());
                assertThat(answer.expect(403).text()).contains("This page is out of date");
            }
        }
    }

    private static void check(Route route, String role, Response answer) {
        String what = role + " " + answer;
        assertThat(answer.header("Content-Security-Policy"))
                .as(what)
                .startsWith("default-src 'none'; script-src 'self';");
        if (!route.allows(role)) {
            assertThat(answer.status()).as(what).isEqualTo(role.equals("NOBODY") ? 303 : 403);
            assertThat(answer.status() == 303 ? answer.header("Location") : answer.text())
                    .as(what)
                    .containsAnyOf("/login", "Your role does not allow");
        } else if (route.method.equals("POST")) {
            assertThat(answer.status()).as(what).isIn(303, 400, 404);
        } else {
            assertThat(answer.status())
                    .as(what)
                    // The walk's job waits and its month is open, so these two forms say why they cannot be sent.
                    .isEqualTo(
                            Set.of("/language", "/months").contains(route.path)
                                    ? 303
                                    : route.path.matches(".*/(undo|reopen)") ? 409 : 200);
            OFFERED.matcher(answer.text()).results().forEach(offer -> {
                String method = offer.group(1) != null ? "GET" : "POST";
                String address = Objects.requireNonNullElse(offer.group(1), offer.group(2));
                assertThat(ROUTES)
                        .as("%s is offered %s on %s", role, address, route.path)
                        .anyMatch(target ->
                                target.matches(method, address) && (target.allows(role) || address.equals("/")));
            });
        }
    }
}
