package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.web.ErrorMapper;
import io.sharerate.coordinator.web.console.page.Link;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.Ui;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.web.csrf.CsrfException;

/** Answers a request that may not be made, without reading its body. */
final class Denials {
    private Denials() {}

    static void deny(HttpServletRequest request, HttpServletResponse response, AccessDeniedException cause)
            throws IOException {
        if (cause instanceof CsrfException
                && (Sessions.caller(request).isPresent()
                        || request.getServletPath().equals("/login"))) {
            ErrorMapper.answer(request, response, new RefusedException(ErrorCode.STALE_FORM));
        } else {
            deny(request, response);
        }
    }

    static void deny(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (Sessions.caller(request).isPresent()) {
            ErrorMapper.answer(request, response, new RefusedException(ErrorCode.ROLE_TOO_LOW));
        } else if (Ui.isScripted(request)) {
            ErrorMapper.answer(request, response, new RefusedException(ErrorCode.SIGNED_OUT));
        } else {
            String back = Ui.returnAddress(request);
            Redirect.goTo(Link.to("/login")
                            .with("next", back.equals("/") ? null : back)
                            .href())
                    .render(null, request, response);
        }
    }
}
