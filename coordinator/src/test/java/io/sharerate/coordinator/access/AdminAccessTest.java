package io.sharerate.coordinator.access;

import static io.sharerate.coordinator.CoordinatorPropertiesTest.fromEnvironment;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharerate.model.Sha256;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AdminAccessTest {
    @Test
    void aShortOrBlankConfiguredTokenIsRefused() {
        for (String token : List.of("changeme", " ".repeat(40))) {
            assertThatThrownBy(
                            () -> new AdminAccess(null, fromEnvironment(Map.of("SHARERATE_ADMIN_TOKEN", token)), null))
                    .hasMessageContaining("at least 24 characters");
        }
    }

    @Test
    void withNoConfiguredTokenAnEmptyOneIsNobodys() {
        assertThat(new AdminAccess(null, fromEnvironment(Map.of()), null).isConfiguredToken(Sha256.hex("")))
                .isFalse();
    }
}
