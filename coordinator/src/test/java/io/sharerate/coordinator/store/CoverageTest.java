package io.sharerate.coordinator.store;

import static io.sharerate.model.RightType.ALL;
import static io.sharerate.model.RightType.COPYRIGHT;
import static io.sharerate.model.RightType.MASTER;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CoverageTest {
    private static final YearMonth JANUARY = YearMonth.of(2026, 1);
    private static final YearMonth MARCH = YearMonth.of(2026, 3);

    private Coverage coverage = coverage(true);

    @Test
    void aPartnerLacksTheRightsThatItHadInItsLatestEarlierMonth() {
        sent(JANUARY, COPYRIGHT, MASTER);
        sent(MARCH, COPYRIGHT);

        assertThat(coverage.missing(MARCH)).containsExactly(new Coverage.Missing("P", null, JANUARY, List.of(MASTER)));
    }

    @Test
    void aPartnerThatHasNeverSentIsMissingFromTheMonthInWhichItWasAdded() {
        assertThat(coverage.missing(MARCH)).containsExactly(new Coverage.Missing("P", null, null, List.of()));
        assertThat(coverage.missing(JANUARY)).hasSize(1);
        assertThat(coverage.missing(JANUARY.minusMonths(1))).isEmpty();
    }

    @Test
    void aPartnerIsNotMissingBeforeItsFirstMonth() {
        sent(MARCH, MASTER);

        assertThat(coverage.missing(JANUARY)).isEmpty();
    }

    @Test
    void aPartnerThatStartsOrStopsNamingRightsLacksNothing() {
        sent(JANUARY, ALL);
        sent(MARCH, MASTER);
        sent(MARCH.plusMonths(1), ALL);

        assertThat(coverage.missing(MARCH)).isEmpty();
        assertThat(coverage.missing(MARCH.plusMonths(1))).isEmpty();
        assertThat(coverage.missing(JANUARY.plusMonths(1))).hasSize(1);
    }

    @Test
    void anInactivePartnerIsNeverMissing() {
        coverage = coverage(false);
        sent(JANUARY, MASTER);

        assertThat(coverage.missing(MARCH)).isEmpty();
    }

    private static Coverage coverage(boolean active) {
        return new Coverage(
                new KnownPartners(List.of(new Partner("P", null, List.of(), active, null, null, false))),
                Map.of("P", JANUARY));
    }

    private void sent(YearMonth month, RightType... rights) {
        for (RightType right : rights) {
            coverage.add(month, new Coverage.Catalog("P", right, 1, null));
        }
    }
}
