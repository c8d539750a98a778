package io.sharerate.coordinator.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

class WrittenLinesTest {
    private final AtomicLong ids = new AtomicLong();
    private final Random random = new Random(1);

    @Test
    void setsHaveTheSameIdExactlyWhenAMapOfSortedRowsSaysSo() {
        WrittenLines written = new WrittenLines(WrittenLines.MOST_BYTES);
        Map<List<String>, Long> plain = new HashMap<>();

        for (int n = 0; n < 50_000; n++) {
            List<String> rows = someRows();
            long expected = plain.computeIfAbsent(rows.stream().sorted().toList(), unseen -> ids.get() + 1);
            assertThat(idOf(written, rows)).isEqualTo(expected);
        }
    }

    @Test
    void withTooLittleMemoryASetIsWrittenAgainButNeverTakenForAnother() {
        WrittenLines written = new WrittenLines(5_000);
        Map<Long, List<String>> sets = new HashMap<>();

        for (int n = 0; n < 20_000; n++) {
            List<String> rows = n % 1_000 == 0 ? List.of("W".repeat(6_000)) : someRows();
            assertThat(sets.computeIfAbsent(idOf(written, rows), id -> rows)).containsExactlyInAnyOrderElementsOf(rows);
        }

        assertThat(sets).hasSizeLessThan(20_000);
        assertThat(sets.values().stream().distinct().count()).isLessThan(sets.size());
    }

    @Test
    void setsWithTheSameHashStayApart() {
        Map<Long, String> byHash = new HashMap<>();
        String row = "";
        String colliding = null;
        while (colliding == null) {
            row = Long.toHexString(random.nextLong() | Long.MIN_VALUE);
            CRC32C crc = new CRC32C();
            crc.update(row.getBytes(StandardCharsets.UTF_8));
            colliding = byHash.put(crc.getValue(), row);
        }
        WrittenLines written = new WrittenLines(WrittenLines.MOST_BYTES);

        assertThat(Stream.of(row, colliding, row, colliding).map(only -> idOf(written, List.of(only))))
                .containsExactly(1L, 2L, 1L, 2L);
    }

    private List<String> someRows() {
        return Stream.generate(() -> "권리자" + random.nextInt(12) + "\t" + random.nextInt(3))
                .limit(1 + random.nextInt(4))
                .toList();
    }

    private long idOf(WrittenLines written, List<String> rows) {
        return written.idOf((String.join("\n", rows) + "\n").getBytes(StandardCharsets.UTF_8), ids::incrementAndGet);
    }
}
