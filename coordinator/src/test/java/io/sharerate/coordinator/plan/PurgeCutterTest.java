package io.sharerate.coordinator.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.job.PlannedChunk;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.LinesInUse;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Digest;
import io.sharerate.model.RightType;
import io.sharerate.model.payload.RowReader;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PurgeCutterTest {
    private static final int HEAD = 8;

    private final Random random = new Random(1);
    /** The last was published after the head was read. */
    private final NavigableSet<Integer> kept = new TreeSet<>(List.of(3, 4, 8, 9));

    @Test
    void theChunksRangesHoldExactlyTheRowsThatNoKeptRevisionHasAndTheLinesThatOnlyThoseUse() {
        List<StoredSplit> rows = rows();
        Set<Long> used =
                rows.stream().filter(this::isKept).map(StoredSplit::linesId).collect(Collectors.toSet());
        LinesInUse.Ids ids = new LinesInUse.Ids();
        used.forEach(ids::add);
        List<PlannedChunk> chunks = new ArrayList<>();
        PurgeCutter cutter = new PurgeCutter("P", kept, HEAD, () -> ids, chunks::add);

        rows.forEach(cutter::add);
        cutter.cut();

        List<StoredSplit> purged = new ArrayList<>();
        List<Long> lines = new ArrayList<>();
        for (PlannedChunk chunk : chunks) {
            List<List<String>> ranges = RowReader.read(chunk.payload().splits());
            List<StoredSplit> own = rows.stream()
                    .filter(row -> ranges.stream().anyMatch(range -> holds(range, row)))
                    .toList();
            assertThat(own).hasSize(chunk.splits());
            purged.addAll(own);
            RowReader.read(chunk.payload().lines())
                    .forEach(range -> LongStream.rangeClosed(Long.parseLong(range.get(0)), Long.parseLong(range.get(1)))
                            .forEach(lines::add));
        }
        assertThat(chunks).hasSizeGreaterThan(2);
        assertThat(purged).isEqualTo(rows.stream().filter(row -> !isKept(row)).toList());
        assertThat(lines.stream().sorted().toList())
                .isEqualTo(purged.stream()
                        .filter(row -> !used.contains(row.linesId()))
                        .flatMap(row ->
                                row.filled() == 0 ? Stream.of(row.linesId()) : Stream.of(row.linesId(), -row.linesId()))
                        .distinct()
                        .sorted()
                        .toList());
    }

    private boolean isKept(StoredSplit row) {
        return !kept.subSet(row.addedIn(), row.removedIn()).isEmpty();
    }

    private static boolean holds(List<String> range, StoredSplit row) {
        return row.right().name().equals(range.get(2))
                && row.trackId().compareTo(range.get(1)) >= 0
                && row.trackId().compareTo(range.get(5)) <= 0
                && row.addedIn() > Integer.parseInt(range.get(4))
                && row.removedIn() <= Integer.parseInt(range.get(6));
    }

    private List<StoredSplit> rows() {
        List<StoredSplit> rows = new ArrayList<>();
        for (int track = 10_000; track < 14_000; track++) {
            for (RightType right : List.of(RightType.COPYRIGHT, RightType.MASTER)) {
                int added = 1 + random.nextInt(3);
                while (added <= HEAD) {
                    int next = added + 1 + random.nextInt(3);
                    int removed = next > kept.last() ? Integer.MAX_VALUE : next;
                    long lines = 1L + random.nextInt(20_000);
                    int filled = lines % 5 == 0 ? FilledColumns.LATER_LINES : 0;
                    rows.add(new StoredSplit(
                            "P", "T" + track, right, added, removed, lines, filled, new Digest(0, 0), null, null));
                    added = next;
                }
            }
        }
        return rows;
    }
}
