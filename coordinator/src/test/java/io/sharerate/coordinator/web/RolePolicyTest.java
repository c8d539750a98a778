package io.sharerate.coordinator.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.access.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;

class RolePolicyTest {
    @Test
    void everyCallNeedsTheRoleThatTheManualGivesIt() throws IOException {
        List<MatchResult> calls = Pattern.compile("\\| `([A-Z]+) (/api/[^`]+)` \\| (\\w+) \\|")
                .matcher(Files.readString(Path.of("../docs/api.md")))
                .results()
                .toList();
        assertThat(calls)
                .isNotEmpty()
                .allSatisfy(call -> assertThat(
                                needed(call.group(1), call.group(2).replaceAll("[{}]", "")))
                        .as(call.group())
                        .isEqualTo(call.group(3)));
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /months/2026-03, viewer",
        "GET, /months/2026-03/shortfalls, viewer",
        "GET, /months/2026-03/close, operator",
        "HEAD, /jobs/7/resubmit, operator",
        "POST, /upload, operator",
        "GET, /partners/edit, admin",
        "POST, /months/2026-03/reopen, admin",
        "POST, /settings, admin",
        "POST, /logout, viewer",
        "POST, /unknown, nobody",
        "POST, /api/upload, nobody",
        "DELETE, /layouts, nobody"
    })
    void aPageNeedsTheRoleOfWhatItDoesAndTheRestIsDenied(String method, String path, String role) {
        assertThat(needed(method, path)).isEqualTo(role);
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/jobs/7, true",
        "HEAD, /months/2026-03/rates.csv, true",
        "GET, /api/jobs/summary, false",
        "GET, /api/months/latest, false",
        "GET, /api/jobs/7/anything-new, false",
        "GET, /months/2026-03/anything-new, false",
        "POST, /api/jobs/7/approve, false",
        "DELETE, /api/months/2026-03/rates, false",
        "GET, /actuator/prometheus, false"
    })
    void aPartnerIsRefusedWhateverIsNotListedForIt(String method, String path, boolean admitted) {
        assertThat(RolePolicy.admitsPartners(HttpMethod.valueOf(method), PathContainer.parsePath(path)))
                .isEqualTo(admitted);
    }

    private static String needed(String method, String path) {
        return RolePolicy.needed(HttpMethod.valueOf(method), PathContainer.parsePath(path))
                .map(Role::label)
                .orElse("nobody");
    }
}
