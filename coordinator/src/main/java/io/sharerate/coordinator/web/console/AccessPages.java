package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.access.SignInProperties;
import io.sharerate.coordinator.access.TokenRepository;
import io.sharerate.coordinator.access.UserRepository;
import io.sharerate.coordinator.report.AuditReport;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.web.console.page.Link;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.validation.BindException;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Users, tokens and the audit log. */
@Controller
class AccessPages {
    private final UserRepository users;
    private final TokenRepository tokens;
    private final AuditReport audit;
    private final boolean passwords;

    AccessPages(UserRepository users, TokenRepository tokens, AuditReport audit, SignInProperties signIn) {
        this.users = users;
        this.tokens = tokens;
        this.audit = audit;
        this.passwords = signIn.passwords();
    }

    @GetMapping("/account")
    TemplateView account(@AuthenticationPrincipal Caller caller) {
        return new TemplateView("access/account")
                .with("passwords", passwords)
                .with("user", users.get(caller.name()))
                .with("tokens", tokensOf(caller.name(), caller));
    }

    /** The token is in this answer and nowhere else: a redirect would have to keep it in the session. */
    @PostMapping("/tokens")
    TemplateView issueToken(
            TokenRepository.NewToken token,
            BindingResult typed,
            @RequestParam UUID formId,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request)
            throws BindException {
        new TemplateView("access/tokenRefused").answersRefusals(request);
        if (typed.hasErrors()) {
            throw new BindException(typed);
        }
        return new TemplateView("access/issued").with("issued", tokens.issue(token, formId, caller));
    }

    @PostMapping("/tokens/{id}/revoke")
    Redirect revokeToken(
            @PathVariable long id, @RequestParam @Nullable String next, @AuthenticationPrincipal Caller caller) {
        tokens.revoke(id, caller);
        return Redirect.goTo(Link.local(next)).saying("tokens.revoked");
    }

    @GetMapping("/users")
    TemplateView users() {
        return new TemplateView("access/users").with("passwords", passwords).with("users", users.list());
    }

    @PostMapping("/users")
    Redirect createUser(
            @RequestParam String name,
            @RequestParam Role role,
            @RequestParam @Nullable String partner,
            @RequestParam(defaultValue = "") String password,
            @AuthenticationPrincipal Caller caller) {
        UserRepository.User created =
                users.create(new UserRepository.NewUser(name, role, partner, given(password)), caller);
        return Redirect.goTo("/users").saying("users.saved", created.name());
    }

    @GetMapping("/users/edit")
    TemplateView user(@RequestParam String name, @AuthenticationPrincipal Caller caller) {
        UserRepository.User user = users.get(name);
        return new TemplateView("access/user")
                .with("passwords", passwords)
                .with("user", user)
                .with("tokens", tokensOf(user.name(), caller));
    }

    @PostMapping("/users/edit")
    Redirect changeUser(
            @RequestParam String name,
            @RequestParam Role role,
            @RequestParam @Nullable String partner,
            @RequestParam(defaultValue = "false") boolean active,
            @RequestParam(defaultValue = "") String password,
            @RequestParam FormSnapshot seen,
            @AuthenticationPrincipal Caller caller) {
        UserRepository.User changed = users.change(
                name, new UserRepository.UserChange(role, partner, active, given(password), null), seen, caller);
        return Redirect.goTo("/users").saying("users.saved", changed.name());
    }

    @GetMapping("/audit")
    TemplateView audit(AuditReport.Filter filter, Paging paging, HttpServletRequest request) {
        TemplateView screen =
                new TemplateView("access/audit").with("paging", paging).answersRefusals(request);
        return screen.with("entries", audit.list(filter, paging));
    }

    private List<TokenRepository.Token> tokensOf(String user, Caller caller) {
        return tokens.list(caller).stream()
                .filter(token -> token.user().equals(user))
                .toList();
    }

    private static @Nullable String given(String password) {
        return password.isEmpty() ? null : password;
    }
}
