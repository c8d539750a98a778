package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Cookie;

class TlsProxyTest extends SystemTest {
    @Test
    void aSessionBehindAProxyStaysOnTlsFromSigningInToSigningOut() throws IOException {
        String partner = Stack.freshPartner();
        String rates = "partner,track_id,right_type,holder,share\n" + partner + ",T1,MASTER,";
        api.publish(month, Files.writeString(folder.resolve("first.csv"), rates + "H,100\n"));
        // More than the 1 MB that nginx takes by default.
        StringBuilder more = new StringBuilder(rates + "H,100\n");
        for (int track = 2; track <= 8_000; track++) {
            more.append(partner + ",T" + track + "X".repeat(50) + ",MASTER," + "H".repeat(100) + ",100\n");
        }
        Path large = Files.writeString(folder.resolve("large.csv"), more);
        Account operator = Account.create(api, "OPERATOR");

        try (TlsProxy proxy = new TlsProxy(api.url(), folder);
                Browser browser = new Browser(proxy.url(), folder, "en")) {
            browser.open("/months/" + month);
            browser.signIn(operator);
            assertThat(browser.path()).isEqualTo("/months/" + month);
            assertThat(browser.cookieJar())
                    .isNotEmpty()
                    .allMatch(Cookie::isSecure)
                    .allMatch(Cookie::isHttpOnly);

            browser.press("Upload rates");
            browser.attach(large);
            browser.press("Upload");
            browser.shows("Published as revision 2");
            browser.open("/months/" + month + "/rates.csv");
            assertThat(Files.readAllLines(browser.downloaded("rates-" + month + "-r2.csv")))
                    .hasSize(1 + 8_000);

            browser.open("/account");
            browser.type(By.name("label"), "batch");
            browser.press("Issue a token");
            browser.press("Copy");
            browser.shows("Copied.");
            browser.open("/account");
            assertThat(api.withToken(browser.paste(By.name("label")))
                            .get("/api/me")
                            .expect(200)
                            .text())
                    .contains(operator.name());

            browser.press(By.id("language"));
            browser.shows("토큰 발급");
            assertThat(browser.cookieJar()).hasSize(2).allMatch(Cookie::isSecure);
            String session = browser.cookies();
            browser.press(By.cssSelector("form[action='/logout'] button"));
            browser.shows("로그인");
            assertThat(browser.path()).startsWith("/login");
            api.withToken(null)
                    .send(Api.request("GET", "/"), "Cookie: " + session)
                    .expect(303);
            assertThat(browser.complaints()).isEmpty();
        }
    }
}
