package io.sharerate.coordinator.diff;

import static io.sharerate.coordinator.diff.Splits.compare;
import static io.sharerate.coordinator.diff.Splits.line;
import static io.sharerate.coordinator.diff.Splits.stored;
import static io.sharerate.coordinator.diff.Splits.wanted;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Intent;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardTest {
    private static final List<CatalogTally> FIRST_FILE =
            compare(true, null, List.of(wanted("A", 10)), List.of(), change -> {});

    private static KnownPartners knowing(String... codes) {
        return new KnownPartners(Arrays.stream(codes)
                .map(code -> new Partner(code, null, List.of(), true, null, null, false))
                .toList());
    }

    private static PayeeCheck unchecked(List<CatalogTally> tallies) {
        return new PayeeCheck(
                YearMonth.of(2026, 3),
                tallies.stream().map(tally -> tally.target).toList(),
                ids -> CompletableFuture.completedFuture(id -> List.of()),
                false);
    }

    @ParameterizedTest
    @CsvSource({
        "1000,99999,false",
        "1001,99999,true",
        "2,4,false",
        "3,5,true",
        "10,21,false",
        "11,220,false",
        "11,219,true",
        "0,0,false"
    })
    void removalsAreHeldPastAThousandOrHalfOrTenAndATwentieth(long gone, long total, boolean held) {
        assertThat(Guard.isTooManyGone(gone, total)).isEqualTo(held);
    }

    @Test
    void anUnknownPartnerIsHeldUnlessThereAreNoneYet() {
        assertThat(new Guard(true, knowing(), Map.of(), Map.of(), target -> true)
                        .holds(FIRST_FILE, unchecked(FIRST_FILE)))
                .isEmpty();
        assertThat(new Guard(true, knowing("PP"), Map.of(), Map.of(), target -> true)
                        .holds(FIRST_FILE, unchecked(FIRST_FILE)))
                .containsExactly(Hold.of(Hold.Cause.UNKNOWN_PARTNER, "P", "PP"));
    }

    @Test
    void aColumnLeftEmptyIsHeld() {
        var tallies = compare(
                false, null, List.of(wanted("A", Intent.SET, line(null, 10))), List.of(stored("A", 10)), change -> {});
        assertThat(new Guard(true, knowing("P"), Map.of(), Map.of(), target -> true).holds(tallies, unchecked(tallies)))
                .containsExactly(Hold.of(Hold.Cause.COLUMN_EMPTIED, "P", "holder"));
    }

    @Test
    void aNamedRightBesideAllIsHeldOnlyWhenItIsNew() {
        assertThat(new Guard(true, knowing("P"), Map.of("P", Set.of(RightType.ALL)), Map.of(), target -> true)
                        .holds(FIRST_FILE, unchecked(FIRST_FILE)))
                .containsExactly(Hold.of(Hold.Cause.MIXED_RIGHTS, "P", null));
        assertThat(new Guard(
                                true,
                                knowing("P"),
                                Map.of("P", Set.of(RightType.ALL, RightType.COPYRIGHT)),
                                Map.of(),
                                target -> true)
                        .holds(FIRST_FILE, unchecked(FIRST_FILE)))
                .isEmpty();
    }
}
