package io.sharerate.coordinator.web.console.page;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.request.Language;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.View;
import org.springframework.web.servlet.support.RequestContextUtils;

/** The answer to a form that was carried out: where to go next, and what to say there. */
public final class Redirect implements View {
    private static final String NOTICE = "notice";

    private final String address;
    private final Function<Language, @Nullable String> notice;

    private Redirect(String address, Function<Language, @Nullable String> notice) {
        this.address = address;
        this.notice = notice;
    }

    public static Redirect goTo(String address) {
        return new Redirect(address, language -> null);
    }

    public static Redirect show(Job job) {
        return goTo("/jobs/" + job.id());
    }

    public Redirect saying(String key, Object... arguments) {
        return new Redirect(address, language -> language.say(key, arguments));
    }

    @Override
    public void render(@Nullable Map<String, ?> model, HttpServletRequest request, HttpServletResponse response) {
        String text = notice.apply(Language.of(RequestContextUtils.getLocale(request)));
        if (text != null) {
            RequestContextUtils.getOutputFlashMap(request).put(NOTICE, text);
            RequestContextUtils.saveOutputFlashMap(address, request, response);
        }
        // A script's request would follow a redirect unseen, so the script is told where to go instead.
        response.setStatus((Ui.isScripted(request) ? HttpStatus.NO_CONTENT : HttpStatus.SEE_OTHER).value());
        response.setHeader(HttpHeaders.LOCATION, address);
    }

    static @Nullable String noticeFor(HttpServletRequest request) {
        Map<String, ?> flash = RequestContextUtils.getInputFlashMap(request);
        return flash == null ? null : (String) flash.get(NOTICE);
    }
}
