package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.YearMonth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class MonthRangeTest {
    @Test
    void aRangeIncludesBothEndsAndCrossesYears() {
        assertThat(MonthRange.parse("2025-12..2026-02").all())
                .map(YearMonth::toString)
                .containsExactly("2025-12", "2026-01", "2026-02");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2026-3",
                "2026-13",
                "2026-03..",
                "2026-03..2026-01",
                "2026-01..2062-01",
                "2026-01..2026-02..2026-03"
            })
    void whatIsNotAMonthOrAShortRangeIsRefused(String text) {
        assertThatThrownBy(() -> MonthRange.parse(text)).isInstanceOf(CommandLine.TypeConversionException.class);
    }
}
