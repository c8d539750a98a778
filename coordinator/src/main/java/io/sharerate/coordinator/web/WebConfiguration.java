package io.sharerate.coordinator.web;

import io.sharerate.coordinator.request.MonthParser;
import jakarta.servlet.http.HttpServletRequest;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collection;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** How every controller is given months and dates. */
@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {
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

    static boolean isApi(HttpServletRequest request) {
        return (request.getServletPath() + "/").startsWith("/api/");
    }
}
