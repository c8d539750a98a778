package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.service.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** Answers every error under {@code /api} with RFC 9457 problem details, whatever the request accepts. */
@Component
class ApiErrors implements HandlerExceptionResolver, Ordered {
    private static final Logger LOG = LoggerFactory.getLogger(ApiErrors.class);

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        // Once a download has begun, the failure must reach the server, which then breaks the connection.
        if (!(request.getServletPath() + "/").startsWith("/api/") || response.isCommitted()) {
            return null;
        }
        try {
            // It may hold the headers and the first bytes of a download.
            response.reset();
            answer(request, response, failure);
        } catch (IOException gone) {
            LOG.debug("The client left before it was answered", gone);
        }
        return new ModelAndView();
    }

    static void answer(HttpServletRequest request, HttpServletResponse response, Exception failure) throws IOException {
        RefusedException refusal = Explanations.logged(request, failure);
        refusal.sayWhenToRetry(response);
        if (failure instanceof ErrorResponse standard) {
            standard.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        }
        Map<String, Object> problem = new LinkedHashMap<>();
        problem.put("type", "urn:sharerate:problem:" + refusal.type());
        problem.put("title", HttpStatus.valueOf(refusal.status()).getReasonPhrase());
        problem.put("status", refusal.status());
        problem.put("detail", refusal.reason());
        problem.put("instance", request.getRequestURI());
        refusal.facts().forEach(problem::putIfAbsent);
        response.setStatus(refusal.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.getOutputStream().write(Json.MAPPER.writeValueAsBytes(problem));
    }
}
