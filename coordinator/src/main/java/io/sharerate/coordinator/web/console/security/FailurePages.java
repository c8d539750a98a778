package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.web.api.Explanations;
import io.sharerate.coordinator.web.console.page.TemplateView;
import io.sharerate.coordinator.web.console.page.Ui;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.filter.OncePerRequestFilter;

/** Shows a failure as a page or, to the script, as a notice. As a filter it catches what happens outside a controller. */
final class FailurePages extends OncePerRequestFilter {
    private static final String IN_CONSOLE = FailurePages.class.getName();

    static boolean covers(HttpServletRequest request) {
        return request.getAttribute(IN_CONSOLE) != null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        request.setAttribute(IN_CONSOLE, true);
        try {
            chain.doFilter(request, response);
        } catch (ServletException | RuntimeException failure) {
            if (response.isCommitted()) {
                throw failure;
            }
            // The session may be what failed, so the page must do without it.
            request.removeAttribute(CsrfToken.class.getName());
            response.reset();
            answer(request, response, failure);
        }
    }

    static void answer(HttpServletRequest request, HttpServletResponse response, Exception failure) throws IOException {
        RefusedException refusal = Explanations.logged(request, failure);
        response.setStatus(refusal.status());
        refusal.sayWhenToRetry(response);
        new TemplateView(Ui.isScripted(request) ? "part/refusal" : "failure")
                .with("refusal", refusal)
                .render(null, request, response);
    }
}
