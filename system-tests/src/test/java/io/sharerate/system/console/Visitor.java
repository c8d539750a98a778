package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.web.util.HtmlUtils;

/** Calls the console as a browser without scripts would, with its cookie and CSRF token. */
public final class Visitor {
    private static final Pattern CSRF = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"");

    private final Api server;
    private String cookie = "none=yet";
    private String csrf;

    public Visitor(String url) {
        server = new Api(url, null);
        readCsrf();
    }

    Visitor signIn(Account account) {
        return signIn("name=" + account.name(), "password=" + Account.PASSWORD);
    }

    public Visitor signIn(String... fields) {
        call("POST", "/login", fields).expect(303);
        readCsrf();
        return this;
    }

    String cookie() {
        return cookie;
    }

    String csrf() {
        return csrf;
    }

    public Response call(String method, String path, String... fields) {
        Response response = server.send(
                Api.request(method, path, fields).with("_csrf", method.equals("GET") ? null : csrf),
                "Cookie: " + cookie);
        String set = response.header("Set-Cookie");
        if (set != null && !set.startsWith("sharerate-language")) {
            cookie = set.substring(0, set.indexOf(';'));
        }
        return response;
    }

    /** The text of a page that must be there. */
    public String read(String path, String... parameters) {
        return call("GET", path, parameters).expect(200).text();
    }

    /** A hidden field, as {@code name=value}, of the page's form that posts to {@code action}. */
    String hidden(String action, String name, String page, String... parameters) {
        Matcher field = Pattern.compile(
                        "(?s)action=\"" + Pattern.quote(action) + "\".*?name=\"" + name + "\" value=\"([^\"]*)\"")
                .matcher(call("GET", page, parameters).expect(200).text());
        assertThat(field.find()).as("%s on %s", name, page).isTrue();
        return name + "=" + HtmlUtils.htmlUnescape(field.group(1));
    }

    public boolean isSignedIn() {
        return call("GET", "/").status() == 200;
    }

    private void readCsrf() {
        Matcher field = CSRF.matcher(call("GET", "/login").expect(200).text());
        assertThat(field.find()).isTrue();
        csrf = field.group(1);
    }
}
