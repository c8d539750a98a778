package io.sharerate.coordinator.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.CoordinatorPropertiesTest;
import io.sharerate.coordinator.job.TestJobs;
import java.time.YearMonth;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FarOffMonthCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2062-03 | 2026-01 2026-02 | true
            2016-03 | 2026-01 2026-02 | true
            2026-03 | 2026-01 2026-02 | false
            2025-01 | 2026-01 2026-02 | false
            2024-12 | 2026-01 2026-02 | true
            2027-04 | 2026-01 2026-02 | false
            2027-05 | 2026-01 2026-02 | true
            2026-03 | 2062-03         | false
            2062-04 | 2026-01 2062-03 | false
            2019-01 | -               | false
            """)
    void aMonthIsFarOffOverAYearFromAllRatesAndFromApril2026(YearMonth month, String withRates, boolean farOff) {
        Set<YearMonth> others =
                TestJobs.words(withRates).stream().map(YearMonth::parse).collect(Collectors.toSet());
        int byDefault = CoordinatorPropertiesTest.fromEnvironment(Map.of()).farOffMonths();

        assertThat(FarOffMonthCheck.isFarOff(month, others, YearMonth.of(2026, 4), byDefault))
                .isEqualTo(farOff);
    }
}
