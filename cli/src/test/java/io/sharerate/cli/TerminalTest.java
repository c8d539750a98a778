package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
    @Test
    void textFromAFileCannotSteerTheTerminal() {
        assertThat(Terminal.plain("봄\033[2J\r\nJob 7 published\u009b")).isEqualTo("봄 [2J  Job 7 published ");
    }

    @Test
    void aHeadingSetsItsWordsAndNumbersApart() {
        assertThat(TextTable.heading("details/mustTotal100")).isEqualTo("MUST_TOTAL_100");
    }

    @Test
    void koreanLettersTakeTwoCellsOfAColumn() {
        assertThat(TextTable.align(List.of(List.of("봄밤", "1"), List.of("Rain", "2"), List.of("x", "3"))))
                .containsExactly("봄밤  1", "Rain  2", "x     3");
    }
}
