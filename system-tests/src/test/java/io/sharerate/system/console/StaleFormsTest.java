package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A form that was opened earlier overwrites nothing, and one that is sent twice acts once. */
class StaleFormsTest extends SystemTest {
    private Visitor admin;

    @BeforeEach
    void signIn() {
        admin = new Visitor(api.url()).signIn("token=" + stack.token());
    }

    @Test
    void aUsersFormDoesNotUnlockThem() {
        Account user = Account.create(api, "VIEWER");
        String name = "name=" + user.name();
        String stale = seen("/users/edit", name);
        user.change(api, Map.of("active", false));

        assertStale(admin.call("POST", "/users/edit", name, "role=OPERATOR", "active=true", stale), "Active: Yes → No");
        assertThat(admin.call("POST", "/users/edit", name, "role=OPERATOR", "active=true")
                        .status())
                .isEqualTo(400);

        String fresh = seen("/users/edit", name);
        assertThat(fresh).contains("\"active\":false", "VIEWER");
        admin.call("POST", "/users/edit", name, "role=OPERATOR", fresh).expect(303);
    }

    @Test
    void theSettingsFormDoesNotTurnTheSecondPersonOff() {
        String stale = seen("/settings");
        api.patch("/api/settings", "separateApprover=true").expect(200);
        try {
            assertStale(
                    admin.call("POST", "/settings", "separateApprover=false", stale), "Who may approve: Any operator");
            assertThat(read("/api/settings").path("separateApprover").asBoolean())
                    .isTrue();
            admin.call("POST", "/settings", "separateApprover=false", seen("/settings"))
                    .expect(303);
        } finally {
            api.patch("/api/settings", "separateApprover=false").expect(200);
        }
    }

    @Test
    void theLimitOnChunksIsNotSetBack() {
        int limit = read("/api/settings").path("chunksInFlight").asInt();
        String stale = admin.hidden("/settings/chunks-in-flight", "seen", "/settings");
        api.patch("/api/settings", "chunksInFlight=7").expect(200);
        try {
            assertStale(admin.call("POST", "/settings/chunks-in-flight", "chunksInFlight=900", stale), limit + " → 7");
        } finally {
            api.patch("/api/settings", "chunksInFlight=" + limit).expect(200);
        }
    }

    @Test
    void aPartnersFormDoesNotReactivateIt() {
        String code = "code=" + Stack.freshPartner();
        admin.call("POST", "/partners/edit", code, "name=A \"B\" <C>", "active=true")
                .expect(303);
        admin.call("POST", "/partners/edit", code).expect(409);
        String stale = seen("/partners/edit", code);
        api.send(Api.request("PUT", "/api/partners", code).json(Map.of("active", false)))
                .expect(200);

        assertStale(
                admin.call("POST", "/partners/edit", code, "active=true", stale),
                "Active: Yes → No",
                "&lt;C&gt; → None");

        String fresh = seen("/partners/edit", code);
        assertThat(fresh).contains("\"active\":false");
        admin.call("POST", "/partners/edit", code, "name=D", fresh).expect(303);
    }

    @Test
    void aMonthIsNotRestoredDeletedOrReopenedOverARevisionThatTheFormDidNotKnow() {
        Rates rates = Rates.of(month, 10).smallPartners(0);
        api.publish(month, rates.write(folder.resolve("first.csv")));
        String page = "/months/" + month;
        String restore = seen(page + "/restore", "revision=1");
        String delete = seen(page + "/delete");
        api.post("/api" + page + "/close", "reason=paid").expect(200);
        String reopen = seen(page + "/reopen");
        api.post("/api" + page + "/reopen", "reason=by another admin").expect(200);
        api.publish(month, rates.changed(1, 1).write(folder.resolve("second.csv")));

        assertStale(admin.call("POST", page + "/restore", "revision=1", "partner=", restore), "Revision: 1 → 2");
        assertStale(admin.call("POST", page + "/delete", "partner=", delete), "Revision: 1 → 2");
        api.post("/api" + page + "/close", "reason=paid").expect(200);
        assertStale(admin.call("POST", page + "/reopen", "reason=late", reopen), "Revision: 1 → 2");

        assertThat(read("/api/jobs", "month=" + month).path("total").asInt()).isEqualTo(2);
        admin.call("POST", page + "/reopen", "reason=late", seen(page + "/reopen"))
                .expect(303);
    }

    @Test
    void aLayoutThatWasSavedAgainIsNotDeleted() throws IOException {
        String partner = "partner=" + Stack.freshPartner();
        saveLayout(partner, "T1");
        JsonNode first = read("/api/layouts", partner).at("/items/0");
        saveLayout(partner, "T2");
        JsonNode second = read("/api/layouts", partner).at("/items/0");
        String layout = "layout=" + first.path("layout").asString();

        assertStale(admin.call("POST", "/layouts/delete", partner, layout, seenAt(first)), "Saved: ");
        admin.call("POST", "/layouts/delete", partner, layout, seenAt(second)).expect(303);
    }

    @Test
    void aTokensFormIssuesOneToken() {
        Visitor user = new Visitor(api.url()).signIn(Account.create(api, "VIEWER"));
        String form = user.hidden("/tokens", "formId", "/account");

        assertThat(user.call("POST", "/tokens", "label=nightly", "expiresInDays=", form)
                        .expect(200)
                        .text())
                .contains(">sr_");
        assertThat(user.call("POST", "/tokens", "label=nightly", "expiresInDays=", form)
                        .expect(409)
                        .text())
                .contains("no second one")
                // The random CSRF token may hold those letters too.
                .doesNotContain(">sr_");

        assertThat(user.call("GET", "/account").text()).containsOnlyOnce("/revoke");
        user.call("POST", "/tokens", "label=nightly", user.hidden("/tokens", "formId", "/account"))
                .expect(200);
    }

    private void saveLayout(String partner, String track) throws IOException {
        var file = Files.writeString(
                folder.resolve("rates.csv"), "track_id,right_type,holder,part\n" + track + ",MASTER,H,100\n");
        api.publish(month, file, partner, "column=part=share", "saveLayout=true");
    }

    private static String seenAt(JsonNode layout) {
        return "seen={\"savedAt\":" + layout.path("savedAt") + "}";
    }

    private String seen(String page, String... parameters) {
        return admin.hidden(page, "seen", page, parameters);
    }

    private JsonNode read(String path, String... parameters) {
        return api.get(path, parameters).expect(200).json();
    }

    private static void assertStale(Response answer, String... changes) {
        assertThat(answer.expect(409).text())
                .contains("changed since you opened the page")
                .contains(changes);
    }
}
