package io.sharerate.coordinator.web.console.security;

import static org.springframework.http.HttpMethod.GET;

import io.sharerate.coordinator.access.Credentials;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.web.ErrorMapper;
import io.sharerate.coordinator.web.RolePolicy;
import io.sharerate.coordinator.web.console.page.Link;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.Ui;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.CacheControl;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Guards every address that is not the API's, with sessions, CSRF tokens and the {@link RolePolicy}. */
@Configuration(proxyBeanMethods = false)
class ConsoleSecurity implements WebMvcConfigurer {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/assets/**")
                .addResourceLocations("classpath:console/assets/")
                .setUseLastModified(false)
                .setCacheControl(CacheControl.maxAge(Duration.ofMinutes(5)));
    }

    /** Assets need no session, so the page that says the database is away still has its style. */
    @Bean
    @Order(10)
    SecurityFilterChain assetFilterChain(HttpSecurity http) {
        return http.securityMatcher("/assets/**")
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .addFilterAfter(new FailureFilter(), HeaderWriterFilter.class)
                .authorizeHttpRequests(calls ->
                        calls.requestMatchers(GET).permitAll().anyRequest().denyAll())
                .exceptionHandling(errors ->
                        errors.authenticationEntryPoint((request, response, cause) -> deny(request, response)))
                .build();
    }

    @Bean
    @Order(11)
    SecurityFilterChain consoleFilterChain(
            HttpSecurity http, Sessions sessions, Credentials credentials, SsoLogin sso) {
        sso.addTo(http);
        return http.headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)))
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .addFilterAfter(new FailureFilter(), HeaderWriterFilter.class)
                .addFilterBefore(sessions.filter(), CsrfFilter.class)
                .addFilterBefore(new CallerFilter(credentials), CsrfFilter.class)
                .authorizeHttpRequests(calls -> calls.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/login", "/language")
                        .permitAll()
                        .anyRequest()
                        .access(RolePolicy::authorize))
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint((request, response, cause) -> deny(request, response))
                                .accessDeniedHandler(ConsoleSecurity::deny))
                .build();
    }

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

    /** Answers a request that may not be made, without reading its body. */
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
