package io.sharerate.coordinator.partner;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadSettings;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class InstallationSnapshotTest {
    private final PartnerDirectory installation = new InstallationSnapshot(
            new KnownPartners(List.of(Partner.unedited("A"), Partner.unedited("B"))),
            Map.of("own", Map.of("A", saved("A")), "shared", Map.of("A", saved("A"), "B", saved("B"))),
            "UTF-8");

    @Test
    void withNoPartnerNamedOnlyALayoutThatOnePartnerSavedIsUsed() {
        assertThat(installation.savedSettings("own", null).partner()).isEqualTo("A");
        assertThat(installation.savedSettings("shared", null)).isNull();
    }

    @Test
    void aPartnerGetsItsOwnSettingsAndNeverAnothers() {
        assertThat(installation.savedSettings("shared", "b").partner()).isEqualTo("B");
        assertThat(installation.savedSettings("own", "B")).isNull();
        assertThat(installation.savedSettings("own", "unknown")).isNull();
    }

    private static LayoutRepository.Saved saved(String partner) {
        ReadSettings settings =
                new ReadSettings(partner, false, "fraction", null, null, null, Map.of(), Map.of(), null, null);
        return new LayoutRepository.Saved(partner, "", settings, Set.of(), "admin", Instant.EPOCH);
    }
}
