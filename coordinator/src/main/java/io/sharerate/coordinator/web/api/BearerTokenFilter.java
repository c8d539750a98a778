package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.access.Credentials;
import io.sharerate.coordinator.web.ErrorMapper;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;

/** Authenticates a request by its header alone, so that nothing of a stranger's body is read. */
final class BearerTokenFilter extends OncePerRequestFilter {
    private static final String SCHEME = "Bearer ";

    private final Credentials credentials;

    BearerTokenFilter(Credentials credentials) {
        this.credentials = credentials;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            try {
                credentials
                        .byToken(header.substring(SCHEME.length()))
                        .ifPresent(caller ->
                                SecurityContextHolder.setContext(new SecurityContextImpl(caller.authentication())));
            } catch (DataAccessException e) {
                ErrorMapper.answer(request, response, e);
                return;
            }
        }
        chain.doFilter(request, response);
    }
}
