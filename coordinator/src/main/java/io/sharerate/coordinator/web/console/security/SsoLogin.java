package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.access.SsoAccounts;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.web.console.page.Link;
import io.sharerate.coordinator.web.console.page.Redirect;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.client.authentication.OAuth2AuthenticationToken;
import org.springframework.security.oauth2.client.web.HttpSessionOAuth2AuthorizedClientRepository;
import org.springframework.security.oauth2.client.web.OAuth2AuthorizationRequestRedirectFilter;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/**
 * Signs in with OpenID Connect. All that is kept between leaving for the provider and coming back is in the session,
 * so the two may reach different coordinators.
 */
@Component
class SsoLogin {
    private static final Logger LOG = LoggerFactory.getLogger(SsoLogin.class);
    private static final String NEXT = "next";

    private final SsoProviders providers;
    private final SsoAccounts accounts;

    SsoLogin(SsoProviders providers, SsoAccounts accounts) {
        this.providers = providers;
        this.accounts = accounts;
    }

    void addTo(HttpSecurity http) {
        if (providers.names().isEmpty()) {
            return;
        }
        http.oauth2Login(login -> login.loginPage("/login")
                .authorizedClientRepository(new HttpSessionOAuth2AuthorizedClientRepository())
                .authorizationEndpoint(start -> start.authorizationRedirectStrategy(SsoLogin::leave))
                .successHandler(this::admit)
                .failureHandler(SsoLogin::refuse)
                .withObjectPostProcessor(new ObjectPostProcessor<OAuth2AuthorizationRequestRedirectFilter>() {
                    @Override
                    public <O extends OAuth2AuthorizationRequestRedirectFilter> O postProcess(O filter) {
                        filter.setAuthenticationFailureHandler(SsoLogin::refuse);
                        return filter;
                    }
                }));
    }

    private static void leave(HttpServletRequest request, HttpServletResponse response, String provider)
            throws IOException {
        request.getSession().setAttribute(NEXT, Link.local(request.getParameter(NEXT)));
        response.sendRedirect(provider);
    }

    private void admit(HttpServletRequest request, HttpServletResponse response, Authentication proven) {
        String next = (String) request.getSession().getAttribute(NEXT);
        // The provider's tokens go with this session, whether or not the person is let in.
        Sessions.signOut(request);
        OidcUser user = (OidcUser) Objects.requireNonNull(proven.getPrincipal());
        SsoAccounts.Person person = new SsoAccounts.Person(
                ((OAuth2AuthenticationToken) proven).getAuthorizedClientRegistrationId(),
                Objects.requireNonNull(user.getIdToken().getClaimAsString("iss")),
                Objects.requireNonNull(user.getIdToken().getSubject()),
                nameOf(user),
                user.getClaims());
        Sessions.signIn(accounts.signIn(person), request);
        Redirect.goTo(Link.local(next)).render(null, request, response);
    }

    /** Unless {@code user-name-attribute} is set, Spring's name is the subject, which is seldom readable. */
    private static String nameOf(OidcUser user) {
        return Stream.of(user.getName(), user.getPreferredUsername(), user.getEmail())
                .filter(name -> StringUtils.hasText(name) && !name.equals(user.getSubject()))
                .findFirst()
                .orElse(user.getName());
    }

    /** {@link FailureFilter} shows the refusal. */
    private static void refuse(
            HttpServletRequest request, HttpServletResponse response, AuthenticationException cause) {
        RefusedException known = ExceptionUtils.throwableOfType(cause, RefusedException.class);
        if (known != null) {
            throw known;
        }
        // The message may quote the address that a stranger called.
        LOG.warn("Single sign-on failed: {}", String.valueOf(cause.getMessage()).replaceAll("\\p{Cntrl}", " "));
        throw new RefusedException(ErrorCode.SSO_FAILED);
    }
}
