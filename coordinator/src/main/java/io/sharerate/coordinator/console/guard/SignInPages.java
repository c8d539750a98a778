package io.sharerate.coordinator.console.guard;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Credentials;
import io.sharerate.coordinator.access.Users;
import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.coordinator.answer.Typed;
import io.sharerate.coordinator.console.page.Done;
import io.sharerate.coordinator.console.page.Language;
import io.sharerate.coordinator.console.page.Link;
import io.sharerate.coordinator.console.page.Screen;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.Principal;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Starts, renews and ends sessions, and remembers the reader's language. */
@Controller
class SignInPages {
    private static final int LONGEST_NAME = 200;

    private final Credentials credentials;
    private final Users users;

    SignInPages(Credentials credentials, Users users) {
        this.credentials = credentials;
        this.users = users;
    }

    @GetMapping("/login")
    Screen form() {
        return new Screen("login");
    }

    @PostMapping("/login")
    Done signIn(
            @RequestParam(defaultValue = "") String name,
            @RequestParam(defaultValue = "") String password,
            @RequestParam @Nullable String token,
            @RequestParam @Nullable String next,
            HttpServletRequest request) {
        Optional<Caller> caller = token != null
                ? credentials.signInWithToken(token)
                : credentials.signIn(Typed.required("name", name, LONGEST_NAME), password);
        String type = token != null ? "wrong-token" : "wrong-sign-in";
        Sessions.signIn(caller.orElseThrow(() -> new Refusal(403, type, "Signing in failed.")), request);
        return Done.goTo(Link.local(next));
    }

    @PostMapping("/logout")
    Done signOut(HttpServletRequest request) {
        Sessions.signOut(request);
        return Done.goTo("/login");
    }

    /** A new password ends every session that the old one started, so this one is started again. */
    @PostMapping("/account/password")
    Done changePassword(
            @RequestParam @Nullable String current,
            @RequestParam String password,
            @RequestParam String again,
            Principal user,
            HttpServletRequest request) {
        if (!password.equals(again)) {
            throw new Refusal(400, "passwords-differ", "The two passwords differ.");
        }
        users.changePassword(user.getName(), current, password);
        credentials.signIn(user.getName(), password).ifPresent(caller -> Sessions.signIn(caller, request));
        return Done.goTo("/account").saying("account.passwordChanged");
    }

    @GetMapping("/language")
    Done chooseLanguage(@RequestParam Language to, @RequestParam @Nullable String next, HttpServletResponse response) {
        ResponseCookie cookie = ResponseCookie.from(Language.COOKIE, to.code())
                .path("/")
                .maxAge(Duration.ofDays(365))
                .sameSite("Lax")
                .httpOnly(true)
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
        return Done.goTo(Link.local(next));
    }
}
