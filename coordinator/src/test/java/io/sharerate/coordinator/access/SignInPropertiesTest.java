package io.sharerate.coordinator.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class SignInPropertiesTest {
    private static SignInProperties fromEnvironment(Map<String, Object> variables) {
        var source = new SystemEnvironmentPropertySource("systemEnvironment", variables);
        return new Binder(ConfigurationPropertySources.from(source)).bindOrCreate("sharerate", SignInProperties.class);
    }

    @Test
    void byDefaultThereArePasswordsAndNoProviders() {
        assertThat(fromEnvironment(Map.of())).isEqualTo(new SignInProperties(true, Map.of()));
    }

    @Test
    void theHighestRoleOfTheGroupsInTheNamedClaimCounts() {
        SignInProperties.Groups groups = fromEnvironment(Map.of(
                        "SHARERATE_SSO_COMPANY_ADMINS_0", "cn=it,dc=example",
                        "SHARERATE_SSO_COMPANY_VIEWERS", "staff,finance",
                        "SHARERATE_SSO_COMPANY_CLAIM", "roles"))
                .sso()
                .get("company");

        assertThat(groups.roleOf(Map.of("roles", List.of("staff", "cn=it,dc=example"))))
                .isEqualTo(Role.ADMIN);
        assertThat(groups.roleOf(Map.of("roles", "finance"))).isEqualTo(Role.VIEWER);
        assertThat(groups.roleOf(Map.of("roles", List.of("cn=it", "Staff", ""))))
                .isNull();
        assertThat(groups.roleOf(Map.of("groups", List.of("staff")))).isNull();
    }
}
