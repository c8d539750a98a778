package io.sharerate.coordinator.partner;

import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadSettings;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The partners and saved layouts as the sheet reader needs them, held in memory. {@code byLayout} is by layout, and then by partner. */
record InstallationSnapshot(
        KnownPartners directory, Map<String, Map<String, LayoutRepository.Saved>> byLayout, String defaultEncoding)
        implements PartnerDirectory {

    @Override
    public @Nullable KnownPartner partner(String spelling) {
        Partner partner = directory.find(spelling);
        return partner == null
                ? null
                : new KnownPartner(partner.code(), partner.mustTotal100(), partner.defaultRight());
    }

    @Override
    public @Nullable ReadSettings savedSettings(String layout, @Nullable String partner) {
        Map<String, LayoutRepository.Saved> savers = byLayout.getOrDefault(layout, Map.of());
        if (partner == null) {
            return savers.size() == 1 ? savers.values().iterator().next().settings() : null;
        }
        return saved(layout, partner).map(LayoutRepository.Saved::settings).orElse(null);
    }

    @Override
    public Set<String> confirmed(String layout, String partner) {
        return saved(layout, partner).map(LayoutRepository.Saved::confirmed).orElse(Set.of());
    }

    private Optional<LayoutRepository.Saved> saved(String layout, String partner) {
        return Optional.ofNullable(directory.find(partner))
                .map(known -> byLayout.getOrDefault(layout, Map.of()).get(known.code()));
    }
}
