package io.sharerate.coordinator.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharerate.model.Sha256;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdminAccessTest {
    @Test
    void aShortOrBlankConfiguredTokenIsRefused() {
        for (String token : List.of("changeme", " ".repeat(40))) {
            assertThatThrownBy(() -> new AdminAccess(null, token)).hasMessageContaining("at least 24 characters");
        }
    }

    @Test
    void withNoConfiguredTokenAnEmptyOneIsNobodys() {
        assertThat(new AdminAccess(null, "").isConfiguredToken(Sha256.hex(""))).isFalse();
    }
}
