package io.sharerate.coordinator.partner;

import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A collecting society or distributor that sends rates.
 *
 * @param code never changes, because stored rates hold it
 * @param spellings what else a file may call it
 * @param active whether it is expected to send rates every month
 * @param defaultScope what its uploads replace when they do not say
 * @param defaultRight the right of its rows that name none
 * @param mustTotal100 whether a split of its that does not total 100 is an error
 */
public record Partner(
        String code,
        @Nullable String name,
        List<String> spellings,
        boolean active,
        @Nullable Scope defaultScope,
        @Nullable RightType defaultRight,
        boolean mustTotal100) {

    static Partner unedited(String code) {
        return new Partner(code, null, List.of(), true, null, null, false);
    }

    List<String> allSpellings() {
        return Stream.concat(Stream.of(code), spellings.stream()).toList();
    }
}
