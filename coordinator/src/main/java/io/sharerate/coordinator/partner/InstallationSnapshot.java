package io.sharerate.coordinator.partner;

import io.sharerate.sheet.Installation;
import io.sharerate.sheet.ReadSettings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers the sheet reader's questions from memory. */
record InstallationSnapshot(Directory directory, Map<String, List<Layouts.Saved>> byLayout, String defaultEncoding)
        implements Installation {

    @Override
    public @Nullable KnownPartner partner(String spelling) {
        Partner partner = directory.find(spelling);
        return partner == null ? null : new KnownPartner(partner.code(), partner.mustTotal100());
    }

    @Override
    public @Nullable ReadSettings savedSettings(String layout, @Nullable String partner) {
        List<Layouts.Saved> candidates = byLayout.getOrDefault(layout, List.of());
        if (partner != null) {
            Partner known = directory.find(partner);
            candidates = candidates.stream()
                    .filter(saved -> known != null && saved.partner().equals(known.code()))
                    .toList();
        }
        return candidates.size() == 1 ? candidates.get(0).settings() : null;
    }
}
