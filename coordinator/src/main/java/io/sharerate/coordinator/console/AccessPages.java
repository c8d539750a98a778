package io.sharerate.coordinator.console;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.access.Tokens;
import io.sharerate.coordinator.access.Users;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.audit.AuditLog;
import io.sharerate.coordinator.console.page.Done;
import io.sharerate.coordinator.console.page.Link;
import io.sharerate.coordinator.console.page.Screen;
import java.security.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Users, tokens and the audit log. */
@Controller
class AccessPages {
    private final Users users;
    private final Tokens tokens;
    private final AuditLog audit;

    AccessPages(Users users, Tokens tokens, AuditLog audit) {
        this.users = users;
        this.tokens = tokens;
        this.audit = audit;
    }

    @GetMapping("/account")
    Screen account(@AuthenticationPrincipal Caller caller) {
        return new Screen("access/account")
                .with("user", users.get(caller.name()))
                .with("tokens", tokensOf(caller.name(), caller));
    }

    /** The token is in this answer and nowhere else: a redirect would have to keep it in the session. */
    @PostMapping("/tokens")
    Screen issueToken(
            @RequestParam @Nullable String user, @RequestParam String label, @AuthenticationPrincipal Caller caller) {
        return new Screen("access/issued").with("issued", tokens.issue(user, label, caller));
    }

    @PostMapping("/tokens/{id}/revoke")
    Done revokeToken(
            @PathVariable long id, @RequestParam @Nullable String next, @AuthenticationPrincipal Caller caller) {
        tokens.revoke(id, caller);
        return Done.goTo(Link.local(next)).saying("tokens.revoked");
    }

    @GetMapping("/users")
    Screen users() {
        return new Screen("access/users").with("users", users.list());
    }

    @PostMapping("/users")
    Done createUser(@RequestParam String name, @RequestParam Role role, @RequestParam String password, Principal user) {
        Users.User created = users.create(new Users.NewUser(name, role, given(password)), user.getName());
        return Done.goTo("/users").saying("users.saved", created.name());
    }

    @GetMapping("/users/edit")
    Screen user(@RequestParam String name, @AuthenticationPrincipal Caller caller) {
        Users.User user = users.get(name);
        return new Screen("access/user").with("user", user).with("tokens", tokensOf(user.name(), caller));
    }

    @PostMapping("/users/edit")
    Done changeUser(
            @RequestParam String name,
            @RequestParam Role role,
            @RequestParam(defaultValue = "false") boolean active,
            @RequestParam String password,
            Principal user) {
        Users.User changed = users.change(name, new Users.UserChange(role, active, given(password)), user.getName());
        return Done.goTo("/users").saying("users.saved", changed.name());
    }

    @GetMapping("/audit")
    Screen audit(AuditLog.Filter filter, Paging paging) {
        return new Screen("access/audit")
                .with("entries", audit.list(filter, paging))
                .with("paging", paging);
    }

    private List<Tokens.Token> tokensOf(String user, Caller caller) {
        return tokens.list(caller).stream()
                .filter(token -> token.user().equals(user))
                .toList();
    }

    private static @Nullable String given(String password) {
        return password.isEmpty() ? null : password;
    }
}
