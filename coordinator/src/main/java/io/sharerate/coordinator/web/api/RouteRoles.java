package io.sharerate.coordinator.web.api;

import static org.springframework.http.HttpMethod.DELETE;
import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.HEAD;
import static org.springframework.http.HttpMethod.PATCH;
import static org.springframework.http.HttpMethod.POST;
import static org.springframework.http.HttpMethod.PUT;

import io.sharerate.coordinator.access.Role;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpMethod;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/** The least role for each call. The first rule that fits counts, and a call that fits none is denied to everybody. */
final class RouteRoles {
    private record Rule(Role role, RequestMatcher calls) {}

    private static final List<Rule> RULES = List.of(
            rule(Role.ADMIN, GET, "/api/users/**", "/api/audit/**"),
            rule(Role.ADMIN, POST, "/api/users", "/api/partners/import", "/api/purge", "/api/months/*/reopen"),
            rule(Role.ADMIN, PATCH, "/api/users/*", "/api/settings"),
            rule(Role.ADMIN, PUT, "/api/partners"),
            rule(Role.OPERATOR, POST, "/api/months/*/*", "/api/jobs/*/*"),
            rule(Role.OPERATOR, DELETE, "/api/months/*/rates", "/api/layouts"),
            rule(Role.OPERATOR, PUT, "/api/settings/chunks-in-flight"),
            rule(Role.VIEWER, GET, "/api/**", "/actuator/**"),
            // Everybody looks after their own tokens and password.
            rule(Role.VIEWER, POST, "/api/tokens"),
            rule(Role.VIEWER, DELETE, "/api/tokens/*"),
            rule(Role.VIEWER, PUT, "/api/me/password"));

    private RouteRoles() {}

    static Optional<Role> needed(HttpServletRequest request) {
        return RULES.stream()
                .filter(rule -> rule.calls().matches(request))
                .map(Rule::role)
                .findFirst();
    }

    private static Rule rule(Role role, HttpMethod method, String... paths) {
        List<RequestMatcher> calls = new ArrayList<>();
        for (String path : paths) {
            calls.add(PathPatternRequestMatcher.pathPattern(method, path));
            if (method.equals(GET)) {
                calls.add(PathPatternRequestMatcher.pathPattern(HEAD, path));
            }
        }
        return new Rule(role, new OrRequestMatcher(calls));
    }
}
