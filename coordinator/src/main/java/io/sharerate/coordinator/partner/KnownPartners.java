package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.model.Identifiers;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.text.Text;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** All partners as they were at one moment. */
public final class KnownPartners {
    private static final int MOST_EDITS = 3;

    private final List<Partner> partners;
    private final Map<String, Partner> bySpelling = new LinkedHashMap<>();

    public KnownPartners(List<Partner> partners) {
        this.partners = List.copyOf(partners);
        for (Partner partner : partners) {
            partner.allSpellings().forEach(spelling -> bySpelling.put(Identifiers.fold(spelling), partner));
        }
        // Partners whose codes differ only in width may both exist, so each keeps its own spelling.
        new LinkedHashMap<>(bySpelling)
                .forEach((spelling, partner) -> bySpelling.putIfAbsent(Text.narrow(spelling), partner));
    }

    public List<Partner> all() {
        return partners;
    }

    /** As the reader needs them for rows that are no partner's file, to which no saved layout applies. */
    public PartnerDirectory withoutLayouts() {
        return new InstallationSnapshot(this, Map.of(), StandardCharsets.UTF_8.name());
    }

    public boolean isEmpty() {
        return partners.isEmpty();
    }

    /** The partner with this code or other spelling, in any letter case and width. */
    public @Nullable Partner find(String spelling) {
        String folded = Identifiers.fold(spelling);
        return bySpelling.getOrDefault(folded, bySpelling.get(Text.narrow(folded)));
    }

    /** As if there were no other partner than those whose codes pass the test. */
    public KnownPartners only(Predicate<String> codes) {
        return new KnownPartners(
                partners.stream().filter(partner -> codes.test(partner.code())).toList());
    }

    /** The code of the partner that a request names, or null if it names none. Refuses an unknown partner. */
    public @Nullable String codeOf(String spelling) {
        String typed = UserText.optional("partner", spelling, Identifiers.MAX_PARTNER);
        if (typed == null) {
            return null;
        }
        Partner partner = find(typed);
        if (partner == null) {
            String nearest = nearest(typed);
            throw nearest == null
                    ? new RefusedException(ErrorCode.NO_SUCH_PARTNER, typed)
                    : new RefusedException(ErrorCode.MISSPELT_PARTNER, typed, nearest);
        }
        return partner.code();
    }

    /** Refuses to bring back the rates of a code that has become another partner's spelling. Both would be paid. */
    public void requireOwnCode(String code) {
        Partner known = find(code);
        if (known != null && !known.code().equals(code)) {
            throw new RefusedException(ErrorCode.PARTNER_NOW_SPELLING, code, known.code());
        }
    }

    /** Those whose code, name or other spelling holds the text, in any letter case. */
    public List<Partner> search(String text) {
        String wanted = Identifiers.fold(Text.clean(text));
        return partners.stream()
                .filter(partner -> Stream.concat(partner.allSpellings().stream(), Stream.ofNullable(partner.name()))
                        .anyMatch(word -> Identifiers.fold(word).contains(wanted)))
                .toList();
    }

    /** The code of the partner that a mistyped code most likely means, or null if none is close. */
    public @Nullable String nearest(String code) {
        String typed = Identifiers.fold(code);
        LevenshteinDistance edits = new LevenshteinDistance(Math.min(MOST_EDITS, (typed.length() + 1) / 2));
        String nearest = null;
        int fewest = Integer.MAX_VALUE;
        for (Map.Entry<String, Partner> known : bySpelling.entrySet()) {
            Partner partner = known.getValue();
            int distance = code.equalsIgnoreCase(partner.name()) ? 0 : edits.apply(typed, known.getKey());
            if (distance >= 0 && distance < fewest) {
                fewest = distance;
                nearest = partner.code();
            }
        }
        return nearest;
    }
}
