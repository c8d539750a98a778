package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.web.ErrorMapper;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.filter.OncePerRequestFilter;

/** Has failures shown as pages, and catches those that happen outside a controller. */
final class FailureFilter extends OncePerRequestFilter {
    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        ErrorMapper.answerWithPages(request);
        try {
            chain.doFilter(request, response);
        } catch (ServletException | RuntimeException failure) {
            if (response.isCommitted()) {
                throw failure;
            }
            // The session may be what failed, so the page must do without it.
            request.removeAttribute(CsrfToken.class.getName());
            response.reset();
            ErrorMapper.answer(request, response, failure);
        }
    }
}
