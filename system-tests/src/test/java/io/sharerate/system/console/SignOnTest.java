package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.stack.Ports;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.SystemTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/**
 * Single sign-on in Chromium, with two real providers. Each sign-in starts at one coordinator and comes back to
 * another. It is one story, since starting all these takes most of its time.
 */
class SignOnTest extends SystemTest {
    private static final String FIRST = "coordinator-2";
    private static final String SECOND = "coordinator-3";

    private final int port = Ports.pick(any -> true);
    private final IdentityProvider company = new IdentityProvider("company", port);
    private final IdentityProvider sister = new IdentityProvider("sister", Ports.pick(other -> other != port));
    private Browser browser;

    @Test
    void staffSignInThroughTheirProviderAndHaveTheRoleOfTheirGroups() {
        Visitor withPassword = new Visitor(api.url()).signIn(Account.create(api, "VIEWER"));
        startCoordinators();
        try (company;
                sister;
                Browser opened = new Browser(stack.url(FIRST), folder, "en")) {
            browser = opened;
            browser.open("/login");
            browser.press("Sign in with company");
            browser.shows("The sign-on provider cannot be reached");
            company.start(stack.url(SECOND));
            sister.start(stack.url(SECOND));

            aStrangerIsRefused();
            Api token = theRoleFollowsTheGroupsAndTheUserFollowsTheSubject();
            whatTheProviderSaidLapses(token);
            losingTheGroupsOrBeingLockedOutEndsAccess(token);
            noNameTakesOverAUser();
            passwordsAreOff(withPassword);
            theLastAdminCannotLockThemselvesOut();
        }
    }

    private void startCoordinators() {
        Map<String, String> variables = new HashMap<>(company.variables(stack.url(SECOND)));
        variables.putAll(sister.variables(stack.url(SECOND)));
        variables.put("SHARERATE_SSO_COMPANY_ADMINS", "it");
        variables.put("SHARERATE_SSO_COMPANY_OPERATORS", "settlement,royalties");
        variables.put("SHARERATE_SSO_COMPANY_VIEWERS", "staff");
        variables.put("SHARERATE_SSO_SISTER_VIEWERS", "it");
        variables.put("SHARERATE_PASSWORDS", "false");
        variables.put("SHARERATE_ADMIN_TOKEN", "");
        stack.environment(FIRST, variables).environment(SECOND, variables).start(FIRST, SECOND);
    }

    private void aStrangerIsRefused() {
        company.knows("s0", "lee", "canteen");
        signIn("company", "s0");
        browser.shows("You are in no group");
        assertThat(isSignedIn(browser.cookies())).isFalse();
        assertThat(ssoUsers()).isEmpty();

        browser.open("/login/oauth2/code/company?code=made-up&state=made-up");
        browser.shows("Start again from the sign-in page");
    }

    private Api theRoleFollowsTheGroupsAndTheUserFollowsTheSubject() {
        company.knows("s1", "Kim", "staff", "royalties");
        signIn("company", "s1");
        browser.shows("Your account", "company:kim · Operator");
        assertThat(isSignedIn(browser.cookies())).isTrue();

        browser.type("What the new token is for", "laptop");
        browser.doubleClick("Issue a token");
        browser.shows("Copy the token now");
        Api token = stack.api(FIRST).withToken(browser.all(".secret").get(0).getText());
        assertThat(token.get("/api/tokens").json().path("total").asInt()).isOne();

        company.knows("s1", "married-name", "staff");
        signIn("company", "s1");
        browser.shows("company:kim · Viewer");
        assertThat(token.get("/api/me").json().path("role").asString()).isEqualTo("VIEWER");
        assertThat(change(api, "company:kim", Map.of("role", "ADMIN")).problem())
                .isEqualTo("sso-user");
        assertThat(change(api, "company:kim", Map.of("password", Account.PASSWORD))
                        .problem())
                .isEqualTo("sso-user");
        assertThat(api.get("/api/audit", "subject=company:kim", "action=user.change")
                        .text())
                .contains("(sso)", "OPERATOR", "VIEWER");
        return token;
    }

    private void whatTheProviderSaidLapses(Api token) {
        admittedHoursAgo(11);
        assertThat(isSignedIn(browser.cookies())).isTrue();
        admittedHoursAgo(13);
        assertThat(isSignedIn(browser.cookies())).isFalse();
        token.get("/api/me").expect(200);
        admittedHoursAgo(31 * 24);
        token.get("/api/me").expect(401);
    }

    private void losingTheGroupsOrBeingLockedOutEndsAccess(Api token) {
        signIn("company", "s1");
        browser.shows("company:kim");
        String idle = browser.cookies();
        token.get("/api/me").expect(200);

        company.knows("s1", "kim");
        signIn("company", "s1");
        browser.shows("You are in no group");
        token.get("/api/me").expect(401);

        company.knows("s1", "kim", "staff");
        signIn("company", "s1");
        browser.shows("company:kim");
        assertThat(isSignedIn(idle)).isFalse();

        change(api, "company:kim", Map.of("active", false)).expect(200);
        assertThat(isSignedIn(browser.cookies())).isFalse();
        signIn("company", "s1");
        browser.shows("has locked you out");
    }

    private void noNameTakesOverAUser() {
        company.knows("s2", "kim", "staff");
        signIn("company", "s2");
        browser.shows("company:kim-2 · Viewer");

        // The same subject, and a group that makes admins at the other provider.
        sister.knows("s1", "admin", "it");
        signIn("sister", "s1");
        browser.shows("sister:admin · Viewer");
        assertThat(ssoUsers()).containsExactly("company:kim", "company:kim-2", "sister:admin");
    }

    private void passwordsAreOff(Visitor withPassword) {
        assertThat(browser.all("[name=password]")).isEmpty();
        Visitor visitor = new Visitor(stack.url(FIRST));
        String name = "name=" + Account.create(api, "VIEWER").name();
        assertThat(visitor.call("GET", "/login").text()).doesNotContain("name=\"password\"");
        assertThat(visitor.call("POST", "/login", name, "password=" + Account.PASSWORD)
                        .expect(409)
                        .text())
                .contains("Passwords are turned off");
        assertThat(isSignedIn(withPassword.cookie())).isFalse();
    }

    private void theLastAdminCannotLockThemselvesOut() {
        List<String> others = db.sql("SELECT name FROM account WHERE role = 'ADMIN' AND active")
                .query(String.class)
                .list();
        db.setActive(others, false);
        try {
            // A password is no way in while passwords are off.
            Account.create(api, "ADMIN");
            company.knows("s3", "park", "it");
            signIn("company", "s3");
            browser.shows("company:park · Admin");

            browser.open("/users/edit?name=company:park");
            browser.tick("Active");
            browser.press("Save");
            browser.confirm();
            browser.shows("That would leave no admin");
        } finally {
            db.setActive(others, true);
        }
    }

    /** In a browser that nobody has used, and on the way to the account's page. */
    private void signIn(String provider, String subject) {
        browser.forgetCookies();
        browser.open("/account");
        browser.press("Sign in with " + provider);
        browser.type(By.name("username"), subject);
        browser.type(By.name("password"), Account.PASSWORD);
        browser.press(By.cssSelector("button[type=submit]"));
    }

    private boolean isSignedIn(String cookies) {
        return new Api(stack.url(FIRST), null)
                        .send(Api.request("GET", "/"), "Cookie: " + cookies)
                        .status()
                == 200;
    }

    private List<String> ssoUsers() {
        return db.sql("SELECT name FROM account WHERE name LIKE '%:%' ORDER BY name")
                .query(String.class)
                .list();
    }

    private void admittedHoursAgo(int hours) {
        db.sql("UPDATE account_sso SET admitted_at = UTC_TIMESTAMP() - INTERVAL ? HOUR")
                .param(hours)
                .update();
    }

    private static Response change(Api admin, String user, Map<String, ?> change) {
        return admin.send(Api.request("PATCH", "/api/users/" + user).json(change));
    }
}
