package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Credentials;
import io.sharerate.coordinator.access.SignInProperties;
import io.sharerate.coordinator.access.UserRepository;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.web.console.page.LanguageResolver;
import io.sharerate.coordinator.web.console.page.Link;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Starts, renews and ends sessions, and remembers the reader's language. */
@Controller
class SignInPages {
    private static final int LONGEST_NAME = 200;

    private final Credentials credentials;
    private final UserRepository users;
    private final SsoProviders providers;
    private final boolean passwords;

    SignInPages(Credentials credentials, UserRepository users, SsoProviders providers, SignInProperties signIn) {
        this.credentials = credentials;
        this.users = users;
        this.providers = providers;
        this.passwords = signIn.passwords();
    }

    @GetMapping("/login")
    TemplateView form() {
        return new TemplateView("login").with("providers", providers.names()).with("passwords", passwords);
    }

    @PostMapping("/login")
    Redirect signIn(
            @RequestParam(defaultValue = "") String name,
            @RequestParam(defaultValue = "") String password,
            @RequestParam @Nullable String token,
            @RequestParam @Nullable String next,
            HttpServletRequest request) {
        Optional<Caller> caller = token != null
                ? credentials.signInWithToken(token)
                : credentials.signIn(UserText.required("name", name, LONGEST_NAME), password);
        ErrorCode wrong = token != null ? ErrorCode.WRONG_TOKEN : ErrorCode.WRONG_SIGN_IN;
        Sessions.signIn(caller.orElseThrow(() -> new RefusedException(wrong)), request);
        return Redirect.goTo(Link.local(next));
    }

    @PostMapping("/logout")
    Redirect signOut(HttpServletRequest request) {
        Sessions.signOut(request);
        return Redirect.goTo("/login");
    }

    /** A new password ends every session that the old one started, so this one is started again. */
    @PostMapping("/account/password")
    Redirect changePassword(
            @RequestParam @Nullable String current,
            @RequestParam String password,
            @RequestParam String again,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request) {
        if (!password.equals(again)) {
            throw new RefusedException(ErrorCode.PASSWORDS_DIFFER);
        }
        users.changePassword(caller, current, password);
        credentials.byPassword(caller.name(), password).ifPresent(renewed -> Sessions.signIn(renewed, request));
        return Redirect.goTo("/account").saying("account.passwordChanged");
    }

    @GetMapping("/language")
    Redirect chooseLanguage(
            @RequestParam Language to,
            @RequestParam @Nullable String next,
            HttpServletRequest request,
            HttpServletResponse response) {
        ResponseCookie cookie = ResponseCookie.from(LanguageResolver.COOKIE, to.code())
                .path("/")
                .maxAge(Duration.ofDays(365))
                .sameSite("Lax")
                .httpOnly(true)
                .secure(request.isSecure())
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
        return Redirect.goTo(Link.local(next));
    }
}
