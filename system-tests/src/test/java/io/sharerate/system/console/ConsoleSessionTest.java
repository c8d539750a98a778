package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.SystemTest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ConsoleSessionTest extends SystemTest {
    @Test
    void aChangeToAUserCountsForTheSessionThatTheyHave() {
        Account account = Account.create(api, "OPERATOR");
        Visitor visitor = new Visitor(api.url()).signIn(account);
        visitor.call("GET", "/upload").expect(200);

        account.change(api, Map.of("role", "VIEWER"));
        visitor.call("GET", "/upload").expect(403);

        account.change(api, Map.of("active", false));
        assertThat(visitor.isSignedIn()).isFalse();
        account.change(api, Map.of("active", true));
        assertThat(visitor.isSignedIn()).isFalse();
    }

    @Test
    void aLockOutEndsEvenTheSessionsThatAreIdleUntilItIsOver() {
        Account account = Account.create(api, "VIEWER");
        String token = api.send(Api.request("POST", "/api/tokens").json(Map.of("label", "x", "user", account.name())))
                .json()
                .path("token")
                .asString();
        Visitor byPassword = new Visitor(api.url()).signIn(account);
        Visitor byToken = new Visitor(api.url()).signIn("token=" + token);

        account.change(api, Map.of("active", false));
        account.change(api, Map.of("active", true));

        assertThat(byPassword.isSignedIn()).isFalse();
        assertThat(byToken.isSignedIn()).isFalse();
        assertThat(new Visitor(api.url()).signIn(account).isSignedIn()).isTrue();
        assertThat(new Visitor(api.url()).signIn("token=" + token).isSignedIn()).isTrue();
    }

    @Test
    void anAdminsOwnPasswordTakesTheCurrentOneAndChangingItIsNoSignIn() {
        Account account = Account.create(api, "ADMIN");
        Visitor admin = new Visitor(api.url()).signIn(account);
        String name = "name=" + account.name();
        String password = "password=another long password";
        String seen = admin.hidden("/users/edit", "seen", "/users/edit", name);

        admin.call("POST", "/users/edit", name, "role=ADMIN", "active=true", password, seen)
                .expect(403);
        admin.call("POST", "/account/password", "current=" + Account.PASSWORD, password, "again=another long password")
                .expect(303);

        assertThat(admin.isSignedIn()).isTrue();
        assertThat(api.get("/api/audit", "actor=" + account.name()).json().findValuesAsString("action"))
                .containsExactly("password.change", "sign-in");
    }

    @Test
    void revokingATokenEndsTheSessionThatItStarted() {
        JsonNode token = api.send(Api.request("POST", "/api/tokens").json(Map.of("label", "console")))
                .expect(201)
                .json();
        Visitor visitor =
                new Visitor(api.url()).signIn("token=" + token.path("token").asString());
        assertThat(visitor.isSignedIn()).isTrue();

        api.delete("/api/tokens/" + token.path("id").asLong()).expect(204);

        assertThat(visitor.isSignedIn()).isFalse();
    }

    @Test
    void aCookieIsGoodOnlyFromSigningInToSigningOutAndNeverForTheApi() {
        Visitor visitor = new Visitor(api.url());
        String before = visitor.cookie();
        visitor.call("POST", "/login", "token=not the token").expect(403);
        String during = visitor.signIn("token=" + stack.token()).cookie();

        assertThat(during).matches("sharerate-[0-9a-f]{12}=.+");
        get(api, "/", during).expect(200);
        get(api, "/", before).expect(303);
        get(api, "/api/me", during).expect(401);
        visitor.call("POST", "/logout").expect(303);
        get(api, "/", during).expect(303);
    }

    @Test
    void aSessionIsGoodOnACoordinatorThatStartsLater() {
        Visitor visitor = new Visitor(api.url()).signIn("token=" + stack.token());

        stack.start("coordinator-2");

        Api other = stack.api("coordinator-2");
        get(other, "/", visitor.cookie()).expect(200);
        other.withToken(null)
                .send(Api.request("POST", "/logout", "_csrf=" + visitor.csrf()), "Cookie: " + visitor.cookie())
                .expect(303);
        assertThat(visitor.isSignedIn()).isFalse();
    }

    @Test
    void whoeverMayNotUploadIsAnsweredBeforeSendingTheFile() throws IOException {
        Visitor stranger = new Visitor(api.url());
        Visitor viewer = new Visitor(api.url()).signIn(Account.create(api, "VIEWER"));

        assertThat(answerToHeadersAlone("/upload", stranger)).startsWith("HTTP/1.1 303");
        assertThat(answerToHeadersAlone("/login", stranger)).startsWith("HTTP/1.1 303");
        assertThat(answerToHeadersAlone("/upload", viewer)).startsWith("HTTP/1.1 403");
    }

    @Test
    void anUploadNeedsTheCsrfTokenToo() {
        Visitor admin = new Visitor(api.url()).signIn("token=" + stack.token());
        List<Path> files = List.of(Rates.of(month, 10).write(folder.resolve("rates.csv")));

        api.withToken(null)
                .send(Api.request("POST", "/upload", "month=" + month).files(files), "Cookie: " + admin.cookie())
                .expect(403);

        assertThat(api.get("/api/jobs", "month=" + month).json().path("total").asInt())
                .isZero();
    }

    private static Response get(Api server, String path, String cookie) {
        return server.withToken(null).send(Api.request("GET", path), "Cookie: " + cookie);
    }

    private String answerToHeadersAlone(String path, Visitor visitor) throws IOException {
        URI server = URI.create(api.url());
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.setSoTimeout(Math.toIntExact(Api.PATIENCE.toMillis()));
            String headers = String.join(
                    "\r\n",
                    "POST " + path + " HTTP/1.1",
                    "Host: " + server.getAuthority(),
                    "Cookie: " + visitor.cookie(),
                    "Content-Type: multipart/form-data; boundary=b",
                    "Content-Length: 500000000",
                    "",
                    "");
            socket.getOutputStream().write(headers.getBytes(StandardCharsets.UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .readLine();
        }
    }
}
