package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.TokenRepository;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/tokens")
@Tag(name = "Access")
class TokenController {
    record NewToken(@Nullable String label, @Nullable String user) {}

    private final TokenRepository tokens;

    TokenController(TokenRepository tokens) {
        this.tokens = tokens;
    }

    @GetMapping
    @Operation(summary = "Your tokens; for an admin, everybody's")
    Page<TokenRepository.Token> tokens(@ParameterObject Paging paging, @AuthenticationPrincipal Caller caller) {
        return paging.cut(tokens.list(caller));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Issue a token, which is shown only in this answer")
    TokenRepository.Issued issueToken(@RequestBody NewToken token, @AuthenticationPrincipal Caller caller) {
        return tokens.issue(token.user(), token.label(), caller);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke a token")
    void revokeToken(@PathVariable long id, @AuthenticationPrincipal Caller caller) {
        tokens.revoke(id, caller);
    }
}
