package io.sharerate.coordinator.plan;

import static io.sharerate.coordinator.CoordinatorPropertiesTest.fromEnvironment;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharerate.service.startup.StartupFailure;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RedisSettingsTest {
    @Test
    void credentialsInTheUrlComeFirstAndStayOutOfTheAddress() {
        RedisSettings settings = new RedisSettings(
                fromEnvironment(Map.of(
                        "SHARERATE_REDIS_URL",
                        "rediss://ann:p%40ss:word@cache.example/3",
                        "SHARERATE_REDIS_USERNAME",
                        "bob",
                        "SHARERATE_REDIS_PASSWORD",
                        "other")),
                null);

        assertThat(settings.address()).isEqualTo("rediss://cache.example:6379");
        assertThat(settings.config().getUsername()).isEqualTo("ann");
        assertThat(settings.config().getPassword()).isEqualTo("p@ss:word");
        assertThat(settings.config().useSingleServer().getDatabase()).isEqualTo(3);
    }

    @Test
    void aMalformedUrlIsRefusedWithoutBeingQuoted() {
        for (String url :
                List.of("secret:6379", "redis://:top secret@cache.example", "redis://:secret@cache.example/one")) {
            assertThatThrownBy(() -> new RedisSettings(fromEnvironment(Map.of("SHARERATE_REDIS_URL", url)), null))
                    .isInstanceOf(StartupFailure.class)
                    .hasNoCause()
                    .hasMessageNotContaining("secret");
        }
    }
}
