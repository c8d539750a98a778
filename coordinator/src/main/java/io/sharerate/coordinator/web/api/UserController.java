package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.TokenRepository;
import io.sharerate.coordinator.access.UserRepository;
import io.sharerate.coordinator.report.AuditReport;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Access")
class UserController {
    record PasswordChange(
            @Nullable String current, @Nullable String password) {}

    private final UserRepository users;
    private final AuditReport audit;
    private final TokenRepository tokens;

    UserController(UserRepository users, AuditReport audit, TokenRepository tokens) {
        this.users = users;
        this.audit = audit;
        this.tokens = tokens;
    }

    @GetMapping("/me")
    @Operation(summary = "The user whose token this is")
    UserRepository.User me(Principal user) {
        return users.get(user.getName());
    }

    @PutMapping("/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Set your own password for the console")
    void changePassword(@RequestBody PasswordChange change, @AuthenticationPrincipal Caller caller) {
        users.changePassword(caller, change.current(), Objects.requireNonNullElse(change.password(), ""));
    }

    @GetMapping("/users")
    @Operation(summary = "The users, by name")
    Page<UserRepository.User> users(@ParameterObject Paging paging) {
        return paging.cut(users.list());
    }

    @PostMapping("/users")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add a user")
    UserRepository.User createUser(
            @RequestBody UserRepository.NewUser newUser, @AuthenticationPrincipal Caller caller) {
        return users.create(newUser, caller);
    }

    @PatchMapping("/users/{name}")
    @Operation(summary = "Change a user's role or password, or whether they are active")
    UserRepository.User changeUser(
            @PathVariable String name,
            @RequestBody UserRepository.UserChange change,
            @AuthenticationPrincipal Caller caller) {
        return users.change(name, change, FormSnapshot.NONE, caller);
    }

    @GetMapping("/audit")
    @Operation(summary = "The audit log, newest first")
    Page<AuditReport.Entry> audit(@ParameterObject AuditReport.Filter filter, @ParameterObject Paging paging) {
        return audit.list(filter, paging);
    }

    @GetMapping("/tokens")
    @Operation(summary = "Your tokens; for an admin, everybody's")
    Page<TokenRepository.Token> tokens(@ParameterObject Paging paging, @AuthenticationPrincipal Caller caller) {
        return paging.cut(tokens.list(caller));
    }

    @PostMapping("/tokens")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Issue a token, which is shown only in this answer")
    TokenRepository.Issued issueToken(
            @RequestBody TokenRepository.NewToken token, @AuthenticationPrincipal Caller caller) {
        return tokens.issue(token, null, caller);
    }

    @DeleteMapping("/tokens/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke a token")
    void revokeToken(@PathVariable long id, @AuthenticationPrincipal Caller caller) {
        tokens.revoke(id, caller);
    }
}
