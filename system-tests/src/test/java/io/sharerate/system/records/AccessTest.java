package io.sharerate.system.records;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AccessTest extends RecordsTest {
    private static final String PASSWORD = "a long 비밀번호 phrase";

    @Test
    void aTokenIsStoredOnlyAsAHashAndWorksUntilItIsRevoked() {
        Api user = newUser("viewer");
        String name = nameOf(user);
        JsonNode issued = sendJson(user, "POST", "/api/tokens", Map.of("label", "batch"))
                .expect(201)
                .json();
        Api batch = api.withToken(issued.path("token").asString());

        assertThat(nameOf(batch)).isEqualTo(name);
        assertThat(db.sql("SELECT * FROM token").query().listOfRows()
                        + user.get("/api/tokens").text()
                        + read("/api/audit"))
                .contains("batch")
                .doesNotContain(batch.token());

        user.delete("/api/tokens/" + issued.path("id").asLong()).expect(204);

        batch.get("/api/me").expect(401);
        assertThat(audited(name))
                .containsExactly(
                        "admin user.create",
                        "admin token.issue-for-other",
                        name + " token.issue",
                        name + " token.revoke");
    }

    @Test
    void aTokenExpiresAndItsUseIsNotedOnceAMinute() {
        Api user = newUser("viewer");
        assertRefused(
                sendJson(user, "POST", "/api/tokens", Map.of("label", "x", "expiresInDays", 0)),
                400,
                "bad-request",
                "1 to 3650");
        JsonNode issued = sendJson(user, "POST", "/api/tokens", Map.of("label", "batch", "expiresInDays", 30))
                .expect(201)
                .json();
        Api batch = api.withToken(issued.path("token").asString());
        JsonNode unused = newestToken(user);
        assertThat(unused.path("lastUsedAt").isString()).isFalse();
        assertThat(Instant.parse(issued.path("expiresAt").asString()))
                .isCloseTo(Instant.parse(unused.path("createdAt").asString()).plus(30, DAYS), within(1, MINUTES));

        batch.get("/api/me").expect(200);
        Instant noted = Instant.parse(newestToken(user).path("lastUsedAt").asString());
        batch.get("/api/me").expect(200);
        assertThat(Instant.parse(newestToken(user).path("lastUsedAt").asString()))
                .isEqualTo(noted);
        age(issued, "last_used_at = last_used_at - INTERVAL 1 MINUTE");
        batch.get("/api/me").expect(200);
        assertThat(Instant.parse(newestToken(user).path("lastUsedAt").asString()))
                .isAfter(noted);

        age(issued, "expires_at = expires_at - INTERVAL 30 DAY");
        assertRefused(batch.get("/api/me"), 401, "unauthorized", "has expired");
        assertThat(newestToken(user).path("expired").asBoolean()).isTrue();
    }

    @Test
    void aTokenThatExpiresIssuesNoneThatOutlastsIt() {
        Api admin = newUser("admin");
        String other = nameOf(newUser("viewer"));
        Api brief = forThreeDays(admin);

        for (Map<String, Object> longer : List.<Map<String, Object>>of(
                Map.of("label", "x"), Map.of("label", "x", "expiresInDays", 4), Map.of("label", "x", "user", other))) {
            assertRefused(sendJson(brief, "POST", "/api/tokens", longer), 403, "forbidden", "has left: 2.");
        }
        sendJson(brief, "POST", "/api/tokens", Map.of("label", "x", "expiresInDays", 2))
                .expect(201);
    }

    @Test
    void aTokenThatExpiresSetsNoPasswordButByTheCurrentOne() {
        Api admin = newUser("admin");
        Api brief = forThreeDays(admin);
        Map<String, String> password = Map.of("password", PASSWORD);
        Map<String, String> user = Map.of("name", partner, "role", "admin", "password", PASSWORD);

        assertRefused(sendJson(brief, "PUT", "/api/me/password", password), 403, "forbidden", "expires");
        assertRefused(sendJson(brief, "POST", "/api/users", user), 403, "forbidden", "expires");
        for (Api owner : List.of(admin, newUser("viewer"))) {
            assertRefused(
                    sendJson(brief, "PATCH", "/api/users/" + nameOf(owner), password), 403, "forbidden", "expires");
        }

        sendJson(admin, "PUT", "/api/me/password", password).expect(204);
        sendJson(brief, "PUT", "/api/me/password", Map.of("password", PASSWORD + 2, "current", PASSWORD))
                .expect(204);
    }

    @Test
    void downloadingTheWorkbookOfProblemsIsOnRecord() {
        long job = api.submit(month, csv(HEADER, "@,T1,MASTER,H1,many"));
        api.awaitSettled(job);

        api.get("/api/jobs/" + job + "/problems.xlsx").expect(200);

        assertThat(audited("job " + job)).endsWith("admin problems.export");
    }

    private Api forThreeDays(Api user) {
        Map<String, Object> token = Map.of("label", "x", "expiresInDays", 3);
        return api.withToken(
                values(sendJson(user, "POST", "/api/tokens", token).expect(201).json(), "/token"));
    }

    @Test
    void anAdminGivesTheirCurrentPasswordAlsoWhereTheySetAnybodys() {
        Api admin = newUser("admin");
        String path = "/api/users/" + nameOf(admin).toUpperCase(Locale.ROOT);
        sendJson(admin, "PATCH", path, Map.of("password", PASSWORD)).expect(200);

        assertRefused(sendJson(admin, "PATCH", path, Map.of("password", PASSWORD + 2)), 403, "wrong-password", "wrong");
        sendJson(admin, "PATCH", path, Map.of("password", PASSWORD + 2, "current", PASSWORD))
                .expect(200);
    }

    @Test
    void onlyAnAdminSeesOrTouchesAnotherUsersTokens() {
        Api user = newUser("operator");
        Api other = newUser("operator");

        assertThat(items(user.get("/api/tokens").json(), "/user")).containsExactly(nameOf(user));
        assertRefused(user.delete("/api/tokens/" + tokenId(other)), 403, "forbidden", "Only an admin");
        assertRefused(
                sendJson(user, "POST", "/api/tokens", Map.of("label", "x", "user", "admin")),
                403,
                "forbidden",
                "Only an admin");

        api.delete("/api/tokens/" + tokenId(other)).expect(204);
        other.get("/api/me").expect(401);
    }

    @Test
    void aChangeOfRoleOrStandingCountsAtOnce() {
        Api user = newUser("admin");
        String path = "/api/users/" + nameOf(user);
        user.get("/api/audit").expect(200);

        sendJson(api, "PATCH", path, Map.of("role", "viewer")).expect(200);
        user.get("/api/audit").expect(403);

        sendJson(api, "PATCH", path, Map.of("active", false)).expect(200);
        user.get("/api/me").expect(401);
    }

    @Test
    void noUserCanPassForAnother() {
        assertRefused(
                sendJson(api, "POST", "/api/users", Map.of("name", "Admin ", "role", "viewer")),
                409,
                "name-taken",
                "admin");
        for (String name : List.of("(schedule)", "a b", "a/b")) {
            sendJson(api, "POST", "/api/users", Map.of("name", name, "role", "viewer"))
                    .expect(400);
        }
    }

    @Test
    void changingAPasswordTakesTheCurrentOneAndAnAdminsResetIsOnRecord() {
        Api user = newUser("viewer");
        String name = nameOf(user);

        assertRefused(setPassword(user, "", "short"), 400, "bad-request", "at least 12");
        assertRefused(setPassword(user, "", "가".repeat(25)), 400, "bad-request", "72 bytes");
        setPassword(user, "", PASSWORD).expect(204);
        assertRefused(setPassword(user, "not the password", PASSWORD + 2), 403, "wrong-password", "wrong");
        sendJson(api, "PATCH", "/api/users/" + name, Map.of("password", PASSWORD + 3))
                .expect(200);
        setPassword(user, PASSWORD + 3, PASSWORD).expect(204);

        assertThat(audited(name))
                .endsWith(name + " password.change", "admin password.set-for-other", name + " password.change");
        assertThat(db.sql("SELECT password_hash FROM account WHERE name = ?")
                        .param(name)
                        .query(String.class)
                        .single())
                .startsWith("{bcrypt}");
    }

    @Test
    void afterTenWrongPasswordsTheNextMustWaitAMinute() {
        Api user = newUser("viewer");
        setPassword(user, "", PASSWORD).expect(204);
        for (int i = 0; i < 10; i++) {
            setPassword(user, "wrong", PASSWORD).expect(403);
        }

        setPassword(user, PASSWORD, PASSWORD).expect(403);

        db.sql("UPDATE account SET tried_at = tried_at - INTERVAL 1 MINUTE WHERE name = ?")
                .param(nameOf(user))
                .update();
        setPassword(user, PASSWORD, PASSWORD).expect(204);
    }

    @Test
    void theBuiltInAdminStaysAnAdmin() {
        assertRefused(
                sendJson(api, "PATCH", "/api/users/admin", Map.of("active", false)), 409, "built-in-admin", "always");
    }

    @Test
    void withNoConfiguredTokenTheLastAdminCannotBeShutOut() {
        Api first = newUser("admin");
        String path = "/api/users/" + nameOf(first);
        stack.environment("coordinator-2", Map.of("SHARERATE_ADMIN_TOKEN", "")).start("coordinator-2");
        Api last = stack.api("coordinator-2").withToken(first.token());
        List<String> others = db.sql("SELECT name FROM account WHERE role = 'ADMIN' AND active AND name <> ?")
                .param(nameOf(last))
                .query(String.class)
                .list();
        db.setActive(others, false);
        try {
            stack.api("coordinator-2").get("/api/me").expect(401);
            assertRefused(sendJson(last, "PATCH", path, Map.of("role", "operator")), 409, "last-admin", "no admin");
            assertRefused(sendJson(last, "PATCH", path, Map.of("active", false)), 409, "last-admin", "no admin");
            assertRefused(last.delete("/api/tokens/" + tokenId(last)), 409, "last-admin", "no admin");

            newUser("admin");
            sendJson(last, "PATCH", path, Map.of("role", "operator")).expect(200);
        } finally {
            db.setActive(others, true);
        }
    }

    private static JsonNode newestToken(Api user) {
        return user.get("/api/tokens").expect(200).json().at("/items/0");
    }

    private void age(JsonNode token, String change) {
        db.sql("UPDATE token_use SET " + change + " WHERE token_id = ?")
                .param(token.path("id").asLong())
                .update();
    }

    private long tokenId(Api user) {
        return db.sql("SELECT id FROM token WHERE account = ?")
                .param(nameOf(user))
                .query(Long.class)
                .single();
    }

    private Response setPassword(Api user, String current, String password) {
        return sendJson(user, "PUT", "/api/me/password", Map.of("current", current, "password", password));
    }
}
