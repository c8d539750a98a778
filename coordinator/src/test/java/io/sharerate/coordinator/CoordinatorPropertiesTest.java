package io.sharerate.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.SystemEnvironmentPropertySource;

public class CoordinatorPropertiesTest {
    public static CoordinatorProperties fromEnvironment(Map<String, String> variables) {
        var source = new SystemEnvironmentPropertySource("systemEnvironment", new HashMap<String, Object>(variables));
        return new Binder(ConfigurationPropertySources.from(source))
                .bindOrCreate("sharerate", CoordinatorProperties.class);
    }

    @Test
    void variablesAreReadAndTheRestTakeTheirDefaults() {
        CoordinatorProperties properties = fromEnvironment(Map.of(
                "SHARERATE_ADMIN_TOKEN",
                "secret",
                "SHARERATE_REPLICAS",
                "a:3306,b:3306",
                "SHARERATE_MAX_REPLICA_LAG",
                "5s"));
        assertThat(properties.adminToken()).isEqualTo("secret");
        assertThat(properties.replicas()).containsExactly("a:3306", "b:3306");
        assertThat(properties.maxReplicaLag()).isEqualTo(Duration.ofSeconds(5));
        assertThat(properties.partitions()).isEqualTo(24);
        assertThat(properties.webhookUrl()).isEmpty();
        assertThat(properties.toString()).doesNotContain("secret");
        assertThat(fromEnvironment(Map.of("SHARERATE_REPLICAS", "")).replicas()).isEmpty();
    }
}
