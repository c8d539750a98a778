package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Walks the OpenAPI document, so that no route can be added without a role, or go without a line in the manual. */
class RoutesTest extends RecordsTest {
    private static final List<String> ROLES = List.of("viewer", "operator", "admin");

    /** Every call but those GETs that a viewer may make. */
    private static final Map<String, String> LEAST_ROLE =
            """
            viewer POST /api/tokens
            viewer DELETE /api/tokens/{id}
            viewer PUT /api/me/password
            operator POST /api/months/{month}/jobs
            operator POST /api/months/{month}/restore
            operator POST /api/months/{month}/carry-forward
            operator POST /api/months/{month}/refresh
            operator POST /api/months/{month}/close
            operator DELETE /api/months/{month}/rates
            operator GET /api/jobs/{id}/problems.xlsx
            operator GET /api/jobs/{id}/sample
            operator GET /api/jobs/{id}/files/{n}
            operator POST /api/jobs/{id}/approve
            operator POST /api/jobs/{id}/stop
            operator POST /api/jobs/{id}/restart
            operator POST /api/jobs/{id}/replay
            operator POST /api/jobs/{id}/abandon
            operator POST /api/jobs/{id}/undo
            operator POST /api/jobs/{id}/resubmit
            operator PUT /api/settings/chunks-in-flight
            operator DELETE /api/layouts
            operator PUT /api/months/{month}/splits
            operator DELETE /api/months/{month}/edits
            admin POST /api/months/{month}/reopen
            admin POST /api/purge
            admin PATCH /api/settings
            admin PUT /api/partners
            admin DELETE /api/partners
            admin POST /api/partners/import
            admin GET /api/users
            admin POST /api/users
            admin PATCH /api/users/{name}
            admin GET /api/audit
            admin GET /api/audit.xlsx
            """.lines().map(line -> line.split(" ", 2)).collect(Collectors.toMap(parts -> parts[1], parts -> parts[0]));

    @Test
    void everyRouteNeedsAGoodToken() {
        for (String route : routes()) {
            Response anonymous = call(api.withToken(null), route);
            assertRefused(anonymous, 401, "unauthorized", "Authorization: Bearer");
            assertThat(anonymous.header("WWW-Authenticate")).isEqualTo("Bearer");
            assertRefused(call(api.withToken("sr_made-up"), route), 401, "unauthorized", "unknown or revoked");
        }
    }

    @Test
    void everyRouteAdmitsExactlyTheRolesThatItShould() {
        List<String> routes = routes();
        assertThat(routes).containsAll(LEAST_ROLE.keySet());
        assertThat(routes).filteredOn(route -> !route.startsWith("GET ")).isSubsetOf(LEAST_ROLE.keySet());
        for (String role : ROLES) {
            Api user = newUser(role);
            for (String route : routes) {
                String least = LEAST_ROLE.getOrDefault(route, "viewer");
                Response response = call(user, route);
                if (ROLES.indexOf(role) < ROLES.indexOf(least)) {
                    assertRefused(response, 403, "forbidden", "needs the role " + least);
                } else {
                    assertThat(response.status())
                            .as("%s: %s", role, response)
                            .isNotIn(401, 403, 405)
                            .isLessThan(500);
                }
            }
        }
    }

    @Test
    void aChangeThatNoRuleNamesIsDeniedEvenToAnAdmin() {
        assertRefused(api.delete("/api/audit"), 403, "forbidden", "No role");
    }

    @Test
    void headIsNoWayRoundTheRuleForGet() {
        assertThat(newUser("operator").send(Api.request("HEAD", "/api/audit")).status())
                .isEqualTo(403);
    }

    @Test
    void onlyHealthAndTheApisDescriptionAreOpen() {
        Api stranger = api.withToken(null);

        stranger.get("/actuator/health/readiness").expect(200);
        stranger.get("/actuator").expect(401);
        newUser("viewer").get("/actuator").expect(200);
        assertThat(stranger.get("/swagger-ui/index.html").expect(200).text())
                .contains("swagger-ui-bundle.js")
                .doesNotContain("//");
    }

    @Test
    void theManualNamesEveryRoute() throws IOException {
        assertThat(apiManual())
                .contains(routes().stream().map(route -> "`" + route + "`").toList());
    }

    @Test
    void theApisDescriptionListsTheReadingParameters() {
        var paths = api.get("/openapi.json").json().path("paths");

        assertThat(List.of("/api/months/{month}/jobs", "/api/jobs/{id}/resubmit"))
                .allSatisfy(path -> assertThat(paths.path(path)
                                .at("/post/parameters")
                                .valueStream()
                                .map(parameter -> parameter.path("name").asString()))
                        .contains("scope", "skipInvalid", "partner", "shareUnit", "column", "skip"));
    }

    private List<String> routes() {
        return api.withToken(null)
                .get("/openapi.json")
                .expect(200)
                .json()
                .path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue().propertyNames().stream()
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
    }

    /** With 0 for every variable, which is no month, job or user, so that nothing changes. */
    private static Response call(Api as, String route) {
        String[] parts = route.split(" ", 2);
        return as.send(Api.request(parts[0], parts[1].replaceAll("\\{\\w+}", "0")));
    }
}
