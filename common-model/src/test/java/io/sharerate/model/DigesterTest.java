package io.sharerate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DigesterTest {
    private static final LocalDate DAY = LocalDate.of(2026, 3, 1);
    private static final Line LINE = new Line("lyrics", "W1", "Name", 60_000_000, DAY, DAY.plusDays(9));

    private static Digest digest(String title, Line... lines) {
        return new Digester().digest(new Split("P", "T", RightType.ALL, title, List.of(lines)));
    }

    @Test
    void theOrderOfLinesDoesNotCount() {
        Line other = new Line(null, "W2", null, 60_000_000, null, null);
        assertThat(digest("a", LINE, other)).isEqualTo(digest("a", other, LINE));
    }

    @Test
    void everyStoredValueCounts() {
        assertThat(List.of(
                        digest("a", LINE),
                        digest("b", LINE),
                        digest(null, LINE),
                        digest("a", LINE, LINE),
                        digest("a", new Line("lyric", "sW1", "Name", 60_000_000, DAY, DAY.plusDays(9))),
                        digest("a", new Line(null, "W1", "Name", 60_000_000, DAY, DAY.plusDays(9))),
                        digest("a", new Line("lyrics", "w1", "Name", 60_000_000, DAY, DAY.plusDays(9))),
                        digest("a", new Line("lyrics", "W1", "이름", 60_000_000, DAY, DAY.plusDays(9))),
                        digest("a", new Line("lyrics", "W1", "Name", 60_000_001, DAY, DAY.plusDays(9))),
                        digest("a", new Line("lyrics", "W1", "Name", 60_000_000, null, DAY.plusDays(9))),
                        digest("a", new Line("lyrics", "W1", "Name", 60_000_000, DAY, DAY.plusDays(8)))))
                .doesNotHaveDuplicates();
    }

    @Test
    void theEncodingIsTheOneThatStoredDigestsHave() {
        byte[] encoded = {2, 'a', 0, 2, 'W', 0, (byte) 0x81, 1, 0, 0};
        assertThat(digest("a", new Line(null, "W", null, 129, null, null)))
                .isEqualTo(Digest.of(Sha256.start().digest(encoded)));
    }
}
