package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.access.SignInProperties;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.service.Failures;
import io.sharerate.service.startup.StartupFailure;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.security.oauth2.client.autoconfigure.OAuth2ClientProperties;
import org.springframework.boot.security.oauth2.client.autoconfigure.OAuth2ClientPropertiesMapper;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrationRepository;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/**
 * The providers under {@code spring.security.oauth2.client}. Spring Boot would ask each for its addresses at the start,
 * and so no coordinator could start while one was away. This asks at the first sign-in.
 */
@Component
@EnableConfigurationProperties(OAuth2ClientProperties.class)
class SsoProviders implements ClientRegistrationRepository {
    private static final Logger LOG = LoggerFactory.getLogger(SsoProviders.class);

    private final OAuth2ClientProperties clients;
    private final Map<String, ClientRegistration> discovered = new ConcurrentHashMap<>();

    SsoProviders(OAuth2ClientProperties clients, SignInProperties signIn) {
        this.clients = clients;
        for (String id : signIn.sso().keySet()) {
            require(clients.getRegistration().containsKey(id), registrationVariable(id, "CLIENT_ID"));
        }
        clients.getRegistration().forEach((id, client) -> {
            String providerId = Objects.requireNonNullElse(client.getProvider(), id);
            OAuth2ClientProperties.Provider provider = clients.getProvider().get(providerId);
            // Without it, Spring takes a token's word for its issuer, and one provider could speak for another's users.
            require(
                    provider != null && StringUtils.hasText(provider.getIssuerUri()),
                    "SPRING_SECURITY_OAUTH2_CLIENT_PROVIDER_" + upper(providerId) + "_ISSUER_URI");
            require(
                    client.getScope() != null && client.getScope().contains("openid"),
                    registrationVariable(id, "SCOPE") + " with openid in it");
            SignInProperties.Groups groups = signIn.sso().get(id);
            require(
                    groups != null && !groups.isEmpty(),
                    "SHARERATE_SSO_" + upper(id) + "_ADMINS, _OPERATORS or _VIEWERS");
        });
    }

    /** What each registration is called on the sign-in page. */
    Map<String, String> names() {
        Map<String, String> names = new TreeMap<>();
        clients.getRegistration()
                .forEach((id, client) -> names.put(id, Objects.requireNonNullElse(client.getClientName(), id)));
        return names;
    }

    @Override
    public @Nullable ClientRegistration findByRegistrationId(String id) {
        return clients.getRegistration().containsKey(id) ? discovered.computeIfAbsent(id, this::discover) : null;
    }

    private @Nullable ClientRegistration discover(String id) {
        OAuth2ClientProperties one = new OAuth2ClientProperties();
        one.getProvider().putAll(clients.getProvider());
        one.getRegistration().put(id, clients.getRegistration().get(id));
        try {
            return new OAuth2ClientPropertiesMapper(one).asClientRegistrations().get(id);
        } catch (RuntimeException failure) {
            LOG.warn("The sign-on provider {} cannot be used: {}", id, Failures.describe(failure));
            throw new RefusedException(ErrorCode.SSO_AWAY);
        }
    }

    private static void require(boolean isSet, String setting) {
        if (!isSet) {
            throw new StartupFailure("Single sign-on needs " + setting + ". See docs/sign-on.md.");
        }
    }

    private static String registrationVariable(String id, String name) {
        return "SPRING_SECURITY_OAUTH2_CLIENT_REGISTRATION_" + upper(id) + "_" + name;
    }

    private static String upper(String id) {
        return id.toUpperCase(Locale.ROOT);
    }
}
