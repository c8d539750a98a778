package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.request.MonthParser;
import jakarta.servlet.http.HttpServletRequest;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;

/** How every controller is given months, dates and the reader's language. */
@Configuration(proxyBeanMethods = false)
class WebConventions implements WebMvcConfigurer {
    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverter(String.class, YearMonth.class, MonthParser::parse);
        registry.addConverter(String.class, LocalDate.class, LocalDate::parse);
        // Spring would split a parameter that is given only once at its commas.
        registry.removeConvertible(String.class, Collection.class);
    }

    /** A client that asks before it sends a large file hears a refusal, and not a connection that breaks. */
    @Bean
    TomcatConnectorCustomizer continueOnlyWhenReading() {
        return connector -> connector.setProperty("continueResponseTiming", "onRead");
    }

    /** The parameter {@code lang}, else {@code Accept-Language}, else English. */
    @Bean
    LocaleResolver localeResolver() {
        AcceptHeaderLocaleResolver resolver = new AcceptHeaderLocaleResolver() {
            @Override
            public Locale resolveLocale(HttpServletRequest request) {
                return getSupportedLocales().stream()
                        .filter(locale -> locale.getLanguage().equalsIgnoreCase(request.getParameter("lang")))
                        .findFirst()
                        .orElseGet(() -> super.resolveLocale(request));
            }
        };
        resolver.setSupportedLocales(List.of(Locale.ENGLISH, Locale.KOREAN));
        resolver.setDefaultLocale(Locale.ENGLISH);
        return resolver;
    }
}
