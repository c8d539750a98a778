package io.sharerate.coordinator.web.console.security;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** Hands the failures of the console's controllers to {@link FailurePages}. */
@Component
class ControllerFailures implements HandlerExceptionResolver, Ordered {
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (!FailurePages.covers(request) || response.isCommitted()) {
            return null;
        }
        return new ModelAndView((model, sameRequest, sameResponse) -> {
            // It may hold the headers and the first bytes of a download.
            response.reset();
            FailurePages.answer(request, response, failure);
        });
    }
}
