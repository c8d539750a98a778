package io.sharerate.coordinator.web.console.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.sharerate.coordinator.request.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.View;

/** A template of {@code src/main/jte} with its parameters. */
public final class TemplateView implements View {
    /** A split is drawn with all its lines, so fewer fit on a page than rows of a table do. */
    public static final int SPLITS_PER_PAGE = 25;

    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private static final String FORM = TemplateView.class.getName() + ".form";

    private final String template;
    private final Map<String, @Nullable Object> parameters = new HashMap<>();

    public TemplateView(String template) {
        this.template = template;
    }

    public TemplateView with(String name, @Nullable Object value) {
        parameters.put(name, value);
        return this;
    }

    /** If the request is refused from here on, this page says why, in place of the page for failures. */
    public TemplateView answersRefusals(HttpServletRequest request) {
        request.setAttribute(FORM, this);
        return this;
    }

    /** The page that tells of a refusal. */
    public static TemplateView of(RefusedException refusal, HttpServletRequest request) {
        if (!Ui.isScripted(request) && request.getAttribute(FORM) instanceof TemplateView form) {
            // Should the form itself fail, the plain page follows.
            request.removeAttribute(FORM);
            Ui.showRefusal(refusal, request);
            return form;
        }
        Ui.showRefusal(null, request);
        return new TemplateView(Ui.isScripted(request) ? "part/refusal" : "failure").with("refusal", refusal);
    }

    @Override
    public void render(@Nullable Map<String, ?> model, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // Whole before any is sent: a template may add to the session, and may fail.
        StringOutput html = new StringOutput();
        TEMPLATES.render(template + ".jte", with("ui", new Ui(request)).parameters, html);
        response.setContentType("text/html;charset=UTF-8");
        response.getOutputStream().write(html.toString().getBytes(StandardCharsets.UTF_8));
    }
}
