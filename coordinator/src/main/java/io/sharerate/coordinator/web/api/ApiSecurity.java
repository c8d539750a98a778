package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.access.Credentials;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.web.ErrorMapper;
import io.sharerate.coordinator.web.RolePolicy;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.boot.servlet.filter.OrderedFormContentFilter;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;

/** Guards the API with bearer tokens and {@link RolePolicy}. It takes no cookies, and so needs no CSRF token. */
@Configuration(proxyBeanMethods = false)
class ApiSecurity {
    private static final String[] OPEN = {
        "/actuator/health/**", "/openapi.json/**", "/swagger-ui.html", "/swagger-ui/**"
    };

    @Bean
    @Order(1)
    SecurityFilterChain apiFilterChain(HttpSecurity http, Credentials credentials) {
        return http.securityMatchers(paths ->
                        paths.requestMatchers("/api/**", "/actuator/**").requestMatchers(OPEN))
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new BearerTokenFilter(credentials), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(calls ->
                        calls.requestMatchers(OPEN).permitAll().anyRequest().access(RolePolicy::authorize))
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                                (request, response, cause) -> askForToken(request, response))
                        .accessDeniedHandler((request, response, cause) -> forbid(request, response)))
                .build();
    }

    /** Spring Boot's own would read the body of a form before the caller is known. */
    @Bean
    OrderedFormContentFilter formContentFilter() {
        OrderedFormContentFilter filter = new OrderedFormContentFilter();
        filter.setOrder(0);
        return filter;
    }

    @Bean
    RequestRejectedHandler malformedRequests() {
        return (request, response, cause) ->
                ErrorMapper.answer(request, response, new RefusedException(ErrorCode.REJECTED_ADDRESS));
    }

    private static void askForToken(HttpServletRequest request, HttpServletResponse response) throws IOException {
        ErrorCode code =
                request.getHeader(HttpHeaders.AUTHORIZATION) == null ? ErrorCode.NO_TOKEN : ErrorCode.BAD_TOKEN;
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        ErrorMapper.answer(request, response, new RefusedException(code));
    }

    private static void forbid(HttpServletRequest request, HttpServletResponse response) throws IOException {
        RefusedException refusal = RolePolicy.needed(request)
                .map(role -> new RefusedException(ErrorCode.NEEDS_ROLE, role.label()))
                .orElseGet(() -> new RefusedException(ErrorCode.NO_ROLE_MAY));
        ErrorMapper.answer(request, response, refusal);
    }
}
