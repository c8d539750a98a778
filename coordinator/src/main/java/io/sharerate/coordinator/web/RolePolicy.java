package io.sharerate.coordinator.web;

import static io.sharerate.coordinator.access.Role.ADMIN;
import static io.sharerate.coordinator.access.Role.OPERATOR;
import static io.sharerate.coordinator.access.Role.PARTNER;
import static io.sharerate.coordinator.access.Role.VIEWER;
import static org.springframework.http.HttpMethod.DELETE;
import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.HEAD;
import static org.springframework.http.HttpMethod.PATCH;
import static org.springframework.http.HttpMethod.POST;
import static org.springframework.http.HttpMethod.PUT;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Role;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;
import org.springframework.http.server.RequestPath;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/**
 * The least role of staff for each request, to the API and the console alike. The first rule that fits counts, and a request that
 * fits none is denied to everybody. Spring Security asks in its filter, since method security would only ask once a
 * stranger's upload had been read.
 */
public final class RolePolicy {
    private static final List<String> API = List.of("/api");
    private static final List<String> CONSOLE = List.of("");
    private static final List<String> BOTH = List.of("/api", "");

    private record Rule(Role role, HttpMethod method, List<PathPattern> paths) {}

    private static final List<Rule> RULES = List.of(
            rule(ADMIN, BOTH, GET, "/users/**", "/audit/**", "/audit.xlsx"),
            rule(ADMIN, BOTH, POST, "/users", "/partners/import", "/purge", "/months/*/reopen"),
            rule(ADMIN, API, PATCH, "/users/*", "/settings"),
            rule(ADMIN, API, PUT, "/partners"),
            rule(ADMIN, API, DELETE, "/partners"),
            rule(ADMIN, CONSOLE, POST, "/users/edit", "/settings", "/partners/edit", "/partners/remove"),
            rule(OPERATOR, BOTH, POST, "/months/*/*", "/jobs/*/*"),
            rule(OPERATOR, API, DELETE, "/months/*/rates", "/months/*/edits", "/layouts"),
            rule(OPERATOR, API, PUT, "/months/*/splits", "/settings/chunks-in-flight"),
            rule(OPERATOR, CONSOLE, POST, "/upload", "/layouts/delete", "/settings/chunks-in-flight"),
            // A page that is only a form needs the role that may send the form.
            rule(ADMIN, CONSOLE, GET, "/partners/{form:edit|import}", "/months/*/reopen", "/purge"),
            rule(
                    OPERATOR,
                    CONSOLE,
                    GET,
                    "/upload",
                    "/jobs/*/{form:resubmit|undo}",
                    "/months/*/{form:close|restore|carry-forward|refresh|delete|edit}"),
            // These hold the cells of original files, read or not.
            rule(OPERATOR, BOTH, GET, "/jobs/*/files/*", "/jobs/*/sample", "/jobs/*/problems.xlsx"),
            rule(VIEWER, BOTH, GET, "/**"),
            // Everybody looks after their own tokens and password.
            rule(VIEWER, BOTH, POST, "/tokens"),
            rule(VIEWER, API, DELETE, "/tokens/*"),
            rule(VIEWER, API, PUT, "/me/password"),
            rule(VIEWER, CONSOLE, POST, "/tokens/*/revoke", "/account/password", "/logout"));

    // Unlike a star, these match no word, so a later /jobs/report is not opened by accident.
    private static final String JOB = "/jobs/{id:\\d+}";
    private static final String MONTH = "/months/{month:\\d.*}";

    /** All that a partner's user may call. Each of these takes what it shows or changes from {@code Visibility}. */
    private static final List<Rule> FOR_PARTNERS = List.of(
            rule(PARTNER, BOTH, GET, "/jobs", JOB, JOB + "/problems", JOB + "/problems.xlsx", JOB + "/files/{n:\\d+}"),
            rule(PARTNER, BOTH, GET, JOB + "/preview", JOB + "/preview.xlsx", "/template.xlsx"),
            rule(PARTNER, BOTH, GET, "/months", MONTH, MONTH + "/rates.csv", MONTH + "/rates.xlsx"),
            rule(PARTNER, BOTH, GET, "/tracks/history", "/compare", "/compare.xlsx"),
            rule(PARTNER, BOTH, POST, JOB + "/resubmit", JOB + "/abandon", "/tokens"),
            rule(PARTNER, API, GET, JOB + "/sample", JOB + "/partners", "/tracks/shares", "/me", "/tokens"),
            rule(PARTNER, API, GET, MONTH + "/partners", MONTH + "/revisions", MONTH + "/rates"),
            rule(PARTNER, API, POST, MONTH + "/jobs"),
            rule(PARTNER, API, PUT, "/me/password"),
            rule(PARTNER, API, DELETE, "/tokens/{id:\\d+}"),
            rule(PARTNER, CONSOLE, GET, "/", "/upload", JOB + "/resubmit", "/tracks", "/account"),
            rule(PARTNER, CONSOLE, POST, "/upload", JOB + "/send"),
            rule(PARTNER, CONSOLE, POST, "/tokens/{id:\\d+}/revoke", "/account/password", "/logout"));

    private RolePolicy() {}

    public static Optional<Role> needed(HttpServletRequest request) {
        return needed(HttpMethod.valueOf(request.getMethod()), path(request));
    }

    private static PathContainer path(HttpServletRequest request) {
        return RequestPath.parse(request.getRequestURI(), request.getContextPath())
                .pathWithinApplication();
    }

    static Optional<Role> needed(HttpMethod method, PathContainer path) {
        return firstRole(RULES, method, path);
    }

    static boolean admitsPartners(HttpMethod method, PathContainer path) {
        return firstRole(FOR_PARTNERS, method, path).isPresent();
    }

    private static Optional<Role> firstRole(List<Rule> rules, HttpMethod method, PathContainer path) {
        return rules.stream()
                .filter(rule -> rule.method().equals(method.equals(HEAD) ? GET : method))
                .filter(rule -> rule.paths().stream().anyMatch(pattern -> pattern.matches(path)))
                .map(Rule::role)
                .findFirst();
    }

    public static AuthorizationDecision authorize(
            Supplier<? extends @Nullable Authentication> who, RequestAuthorizationContext context) {
        Authentication user = who.get();
        return new AuthorizationDecision(
                user != null && user.getPrincipal() instanceof Caller caller && allows(caller, context.getRequest()));
    }

    public static boolean allows(Caller caller, HttpServletRequest request) {
        return caller.role() == PARTNER
                ? admitsPartners(HttpMethod.valueOf(request.getMethod()), path(request))
                : needed(request).filter(caller.role()::includes).isPresent();
    }

    private static Rule rule(Role role, List<String> prefixes, HttpMethod method, String... paths) {
        return new Rule(
                role,
                method,
                prefixes.stream()
                        .flatMap(prefix ->
                                Stream.of(paths).map(path -> PathPatternParser.defaultInstance.parse(prefix + path)))
                        .toList());
    }
}
