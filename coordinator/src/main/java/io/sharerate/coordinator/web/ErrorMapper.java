package io.sharerate.coordinator.web;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.web.console.page.TemplateView;
import io.sharerate.service.Failures;
import io.sharerate.service.Json;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import tools.jackson.databind.json.JsonMapper;

/** Answers every failure: in the console with a page or a notice, and elsewhere with RFC 9457 problem details. */
@Hidden
@ControllerAdvice
public class ErrorMapper {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorMapper.class);
    private static final String IN_CONSOLE = ErrorMapper.class.getName() + ".console";
    private static final JsonMapper JSON = Json.MAPPER
            .rebuild()
            .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
            .build();

    public static void answerWithPages(HttpServletRequest request) {
        request.setAttribute(IN_CONSOLE, true);
    }

    @ExceptionHandler
    void handle(HttpServletRequest request, HttpServletResponse response, Exception failure) throws Exception {
        // Once a download has begun, the failure must reach the server, which then breaks the connection.
        if (response.isCommitted() || !(isInConsole(request) || WebConfiguration.isApi(request))) {
            throw failure;
        }
        try {
            // The response may hold the headers and the first bytes of a download.
            response.reset();
            answer(request, response, failure);
        } catch (IOException gone) {
            LOG.debug("The client left before it was answered", gone);
        }
    }

    /** Also for the filters, which run before any controller. */
    public static void answer(HttpServletRequest request, HttpServletResponse response, Exception failure)
            throws IOException {
        RefusedException refusal = ExceptionTranslator.translate(failure);
        int status = refusal.code() == ErrorCode.MALFORMED
                ? ExceptionTranslator.statusOf(failure)
                : statusOf(refusal.code());
        if (status == 500) {
            LOG.error("{} {} failed", request.getMethod(), request.getRequestURI(), failure);
        } else if (status > 500) {
            LOG.warn("{} {} failed: {}", request.getMethod(), request.getRequestURI(), Failures.describe(failure));
        }
        response.setStatus(status);
        if (status == 503) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "5");
        }
        if (failure instanceof ErrorResponse standard) {
            standard.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        }
        if (isInConsole(request)) {
            TemplateView.of(refusal, request).render(null, request, response);
            return;
        }
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(HttpStatusCode.valueOf(status), refusal.getMessage());
        problem.setType(URI.create("urn:sharerate:problem:" + refusal.code().type()));
        // Not setInstance, since the address of a malformed request is no URI.
        problem.setProperty("instance", request.getRequestURI());
        refusal.facts().forEach(problem::setProperty);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.getOutputStream().write(JSON.writeValueAsBytes(problem));
    }

    /** Every type that is not named is a conflict with what is stored. */
    static int statusOf(ErrorCode code) {
        return switch (code.type()) {
            case "bad-request", "passwords-differ" -> 400;
            case "unauthorized" -> 401;
            case "forbidden", "sso-refused", "stale-form", "wrong-password", "wrong-sign-in", "wrong-token" -> 403;
            case "not-found" -> 404;
            case "method-not-allowed" -> 405;
            case "not-acceptable" -> 406;
            case "client-left" -> 408;
            case "too-large" -> 413;
            case "unsupported-media-type" -> 415;
            case "answer-too-large" -> 422;
            case "internal" -> 500;
            case "unavailable" -> 503;
            case "database-full", "temp-folder" -> 507;
            default -> 409;
        };
    }

    private static boolean isInConsole(HttpServletRequest request) {
        return request.getAttribute(IN_CONSOLE) != null;
    }
}
