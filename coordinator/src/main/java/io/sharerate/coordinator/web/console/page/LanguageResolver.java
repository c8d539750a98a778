package io.sharerate.coordinator.web.console.page;

import io.sharerate.coordinator.request.Language;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.Locale;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;
import org.springframework.web.util.WebUtils;

/**
 * The reader's own choice, else the first that {@code Accept-Language} names, else English. A call to the API chooses with
 * the parameter {@code lang}, and the console with a cookie.
 */
@Component(DispatcherServlet.LOCALE_RESOLVER_BEAN_NAME)
public final class LanguageResolver extends AcceptHeaderLocaleResolver {
    public static final String COOKIE = "sharerate-language";

    public LanguageResolver() {
        setSupportedLocales(
                Arrays.stream(Language.values()).map(Language::locale).toList());
        setDefaultLocale(Language.EN.locale());
    }

    @Override
    public Locale resolveLocale(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, COOKIE);
        String remembered = cookie == null ? null : cookie.getValue();
        String chosen = request.getServletPath().startsWith("/api/") ? request.getParameter("lang") : remembered;
        return getSupportedLocales().stream()
                .filter(locale -> locale.getLanguage().equalsIgnoreCase(chosen))
                .findFirst()
                .orElseGet(() -> super.resolveLocale(request));
    }
}
