package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Credentials;
import io.sharerate.coordinator.web.RolePolicy;
import io.sharerate.coordinator.web.console.page.Ui;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** Looks a session's user up anew for every request, so that a change to their access counts at once. */
final class CallerFilter extends OncePerRequestFilter {
    private final Credentials credentials;

    CallerFilter(Credentials credentials) {
        this.credentials = credentials;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<Caller> signedIn = Sessions.caller(request);
        Caller caller = signedIn.flatMap(credentials::refresh).orElse(null);
        if (caller != null) {
            SecurityContextHolder.setContext(new SecurityContextImpl(caller.authentication()));
            Ui.showTo(caller, request);
        } else if (signedIn.isPresent()) {
            Sessions.signOut(request);
        }
        // Looking for the CSRF token would spool the whole body, so whoever may send no file is turned away first.
        if (StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/")
                && (caller == null || !caller.role().maySend() || !RolePolicy.allows(caller, request))) {
            ConsoleSecurity.deny(request, response);
        } else {
            chain.doFilter(request, response);
        }
    }
}
