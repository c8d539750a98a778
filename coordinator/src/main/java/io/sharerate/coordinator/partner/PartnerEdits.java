package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.model.Identifiers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to some partners, gathered so that they can be checked against each other and stored together. */
final class PartnerEdits {
    private final KnownPartners directory;
    private final Map<String, Partner> byFoldedCode = new LinkedHashMap<>();

    PartnerEdits(KnownPartners directory) {
        this.directory = directory;
    }

    /** The partner with this code in any letter case, or a new one. */
    Partner current(@Nullable String typedCode) {
        String code = UserText.required("partnerCode", typedCode, Identifiers.MAX_PARTNER);
        if (code.chars().anyMatch(Character::isISOControl)) {
            throw new RefusedException(ErrorCode.CONTROL_IN_CODE);
        }
        Partner known = directory.find(code);
        return known != null && Identifiers.fold(known.code()).equals(Identifiers.fold(code))
                ? known
                : Partner.unedited(code);
    }

    void add(Partner edited) {
        if (byFoldedCode.putIfAbsent(Identifiers.fold(edited.code()), edited) != null) {
            throw new RefusedException(ErrorCode.PARTNER_TWICE, edited.code());
        }
    }

    List<Partner> all() {
        return List.copyOf(byFoldedCode.values());
    }

    /** For each edited partner that would share a spelling with another, by code, the refusal that says so. */
    Map<String, RefusedException> clashes() {
        Map<String, String> owners = new HashMap<>();
        Map<String, RefusedException> clashes = new LinkedHashMap<>();
        Stream<Partner> untouched =
                directory.all().stream().filter(partner -> !byFoldedCode.containsKey(Identifiers.fold(partner.code())));
        for (Partner partner : Stream.concat(untouched, all().stream()).toList()) {
            for (String spelling : partner.allSpellings()) {
                String owner = owners.putIfAbsent(Identifiers.fold(spelling), partner.code());
                if (owner != null) {
                    clashes.put(partner.code(), new RefusedException(ErrorCode.SPELLING_TAKEN, spelling, owner));
                }
            }
        }
        return clashes;
    }
}
