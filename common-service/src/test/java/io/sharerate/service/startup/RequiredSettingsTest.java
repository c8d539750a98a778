package io.sharerate.service.startup;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.MapPropertySource;

class RequiredSettingsTest {
    @Test
    void settingsThatAreAbsentOrBlankAreNamedTogether() {
        assertThatThrownBy(() -> check(Map.of(
                        "sharerate.required-settings", "a.absent-one,b.blank,c.set", "b.blank", " ", "c.set", "x")))
                .isInstanceOf(StartupFailure.class)
                .hasMessageStartingWith("Set A_ABSENT_ONE, B_BLANK.");
    }

    @Test
    void aMalformedDatabaseUrlIsRefusedWithoutBeingQuoted() {
        for (String url : List.of(
                "mysql://ann:secret@db/rates",
                "jdbc:mysql://db:3306?password=secret",
                "jdbc:mysql://db:secret/rates")) {
            assertThatThrownBy(() -> check(Map.of("spring.datasource.url", url)))
                    .hasMessageStartingWith("SPRING_DATASOURCE_URL must have the form")
                    .hasMessageNotContaining("secret")
                    .hasNoCause();
        }
    }

    @Test
    void aPrefixThatKafkaWouldRefuseIsNamed() {
        assertThatThrownBy(() -> check(
                        Map.of("spring.datasource.url", "jdbc:mysql://db/rates", "sharerate.topic-prefix", "my rates")))
                .hasMessageStartingWith("SHARERATE_TOPIC_PREFIX");
    }

    private static void check(Map<String, Object> settings) {
        var environment = new AbstractEnvironment() {};
        environment.getPropertySources().addFirst(new MapPropertySource("test", settings));
        RequiredSettings.check(environment);
    }
}
