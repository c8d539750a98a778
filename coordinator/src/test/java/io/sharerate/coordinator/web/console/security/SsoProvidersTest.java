package io.sharerate.coordinator.web.console.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharerate.coordinator.access.SignInProperties;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.boot.security.oauth2.client.autoconfigure.OAuth2ClientProperties;

class SsoProvidersTest {
    private final OAuth2ClientProperties clients = new OAuth2ClientProperties();
    private final SignInProperties mapped = new SignInProperties(
            true, Map.of("company", new SignInProperties.Groups(List.of("it"), List.of(), List.of(), "groups")));

    @Test
    void eachMissingSettingIsNamedAtTheStart() {
        assertMissing(mapped, "REGISTRATION_COMPANY_CLIENT_ID");

        var client = new OAuth2ClientProperties.Registration();
        clients.getRegistration().put("company", client);
        assertMissing(mapped, "PROVIDER_COMPANY_ISSUER_URI");

        var provider = new OAuth2ClientProperties.Provider();
        provider.setIssuerUri("https://login.invalid");
        clients.getProvider().put("company", provider);
        client.setScope(Set.of("profile"));
        assertMissing(mapped, "REGISTRATION_COMPANY_SCOPE with openid");

        client.setScope(Set.of("openid"));
        assertMissing(new SignInProperties(true, Map.of()), "SHARERATE_SSO_COMPANY_ADMINS");

        assertThat(new SsoProviders(clients, mapped).names()).containsOnlyKeys("company");
    }

    private void assertMissing(SignInProperties signIn, String setting) {
        assertThatThrownBy(() -> new SsoProviders(clients, signIn)).hasMessageContaining(setting);
    }
}
