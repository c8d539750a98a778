package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that can be said about a partner besides its code. What is left out takes its default. */
public record PartnerDetails(
        @Nullable String name,
        @Nullable List<String> spellings,
        @Nullable Boolean active,
        @Nullable Scope defaultScope,
        @Nullable RightType defaultRight,
        @Nullable Boolean mustTotal100) {
    static final PartnerDetails NONE = new PartnerDetails(null, null, null, null, null, null);

    private static final int LONGEST_NAME = 200;
    private static final int MOST_SPELLINGS = 50;

    /** The partner with these details, and with those of {@code base} where these are null. */
    Partner over(Partner base) {
        if (defaultScope == Scope.MONTH) {
            throw new RefusedException(ErrorCode.MONTH_AS_DEFAULT_SCOPE);
        }
        String cleanName = UserText.optional("partnerName", name, LONGEST_NAME);
        return new Partner(
                base.code(),
                cleanName != null ? cleanName : base.name(),
                spellings != null ? distinct(spellings, base.code()) : base.spellings(),
                active != null ? active : base.active(),
                defaultScope != null ? defaultScope : base.defaultScope(),
                defaultRight != null ? defaultRight : base.defaultRight(),
                mustTotal100 != null ? mustTotal100 : base.mustTotal100());
    }

    /** With these spellings too. */
    PartnerDetails withSpellings(List<String> more) {
        return new PartnerDetails(
                name,
                Stream.concat(more.stream(), Stream.ofNullable(spellings).flatMap(List::stream))
                        .toList(),
                active,
                defaultScope,
                defaultRight,
                mustTotal100);
    }

    private static List<String> distinct(List<String> typed, String code) {
        Set<String> seen = new HashSet<>(Set.of(Identifiers.fold(code)));
        List<String> distinct = typed.stream()
                .map(spelling -> UserText.optional("spelling", spelling, Identifiers.MAX_PARTNER))
                .filter(spelling -> spelling != null && seen.add(Identifiers.fold(spelling)))
                .sorted(Identifiers::compare)
                .toList();
        if (distinct.size() > MOST_SPELLINGS) {
            throw new RefusedException(ErrorCode.TOO_MANY_SPELLINGS, MOST_SPELLINGS);
        }
        return distinct;
    }
}
