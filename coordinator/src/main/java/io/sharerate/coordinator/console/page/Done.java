package io.sharerate.coordinator.console.page;

import io.sharerate.coordinator.job.Job;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.View;

/** The answer to a form that was carried out: where to go next, and what to say there. */
public final class Done implements View {
    private static final String NOTICE = "notice";

    private final String address;
    private final Function<Language, @Nullable String> notice;

    private Done(String address, Function<Language, @Nullable String> notice) {
        this.address = address;
        this.notice = notice;
    }

    public static Done goTo(String address) {
        return new Done(address, language -> null);
    }

    public static Done show(Job job) {
        return goTo("/jobs/" + job.id());
    }

    public Done saying(String key, Object... arguments) {
        return new Done(address, language -> language.say(key, arguments));
    }

    @Override
    public void render(@Nullable Map<String, ?> model, HttpServletRequest request, HttpServletResponse response) {
        String text = notice.apply(Language.of(request));
        if (text != null) {
            request.getSession().setAttribute(NOTICE, text);
        }
        // A script's request would follow a redirect unseen, so the script is told where to go instead.
        response.setStatus((Ui.isScripted(request) ? HttpStatus.NO_CONTENT : HttpStatus.SEE_OTHER).value());
        response.setHeader(HttpHeaders.LOCATION, address);
    }

    static @Nullable String takeNotice(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session == null || !(session.getAttribute(NOTICE) instanceof String text)) {
            return null;
        }
        session.removeAttribute(NOTICE);
        return text;
    }
}
