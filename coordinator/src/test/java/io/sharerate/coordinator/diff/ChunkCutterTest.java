package io.sharerate.coordinator.diff;

import static io.sharerate.coordinator.diff.Splits.stored;
import static io.sharerate.coordinator.diff.Splits.wanted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.sharerate.coordinator.job.PlannedChunk;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Line;
import io.sharerate.model.Operation;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowReader;
import io.sharerate.sheet.Intent;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChunkCutterTest {
    @Test
    void aLargePartnerGetsManyChunksInKeyOrderAndASmallOneGetsOnePerStep() {
        List<PlannedChunk> chunks = new ArrayList<>();
        ChunkCutter cutter =
                new ChunkCutter(YearMonth.of(2026, 3), null, true, new AtomicLong()::incrementAndGet, chunks::add);
        List<String> tracks =
                IntStream.range(100_000, 150_000).mapToObj(Integer::toString).toList();
        tracks.forEach(
                track -> cutter.accept(new SplitChange("LARGE", SplitChange.Kind.ADDED, null, wanted(track, 10), 0)));
        tracks.stream()
                .limit(50)
                .forEach(track -> cutter.accept(new SplitChange(
                        "SMALL",
                        SplitChange.Kind.CHANGED,
                        stored(track, 5),
                        wanted(track, 10),
                        2L * Integer.parseInt(track))));
        cutter.finish();

        List<PlannedChunk> large =
                chunks.stream().filter(chunk -> chunk.partner().equals("LARGE")).toList();
        assertThat(large).hasSizeBetween(8, 16).allMatch(chunk -> chunk.splits() + chunk.lines() <= 20_000);
        assertThat(large.stream()
                        .flatMap(chunk -> chunk.payload().keys().stream())
                        .map(Payload.Key::trackId)
                        .toList())
                .isEqualTo(tracks);
        assertThat(chunks.subList(large.size(), chunks.size()))
                .extracting(PlannedChunk::partner, PlannedChunk::operation, PlannedChunk::splits, PlannedChunk::lines)
                .containsExactly(tuple("SMALL", Operation.MARK, 50, 0), tuple("SMALL", Operation.LOAD, 50, 1));
    }

    @Test
    void aPartnersSplitsShareLinesAcrossChunksButNeverWithAnotherPartner() {
        List<PlannedChunk> chunks = new ArrayList<>();
        ChunkCutter cutter =
                new ChunkCutter(YearMonth.of(2026, 3), 1, true, new AtomicLong()::incrementAndGet, chunks::add);
        Line now = Splits.line("W", 60);
        Line later = new Line(null, "V", null, Line.ONE_PERCENT, LocalDate.of(2026, 4, 1), null);
        BiConsumer<String, DesiredSplit> add =
                (partner, split) -> cutter.accept(new SplitChange(partner, SplitChange.Kind.ADDED, null, split, 0));

        add.accept("P", wanted("A", Intent.SET, now, later));
        add.accept("P", wanted("B", Intent.SET, now));
        add.accept("P", wanted("C", Intent.SET, later, now));
        add.accept("Q", wanted("A", Intent.SET, now));
        cutter.finish();

        assertThat(chunks)
                .extracting(
                        chunk -> chunk.payload().keys().get(0).linesId(),
                        chunk -> chunk.payload().newLinesIds(),
                        PlannedChunk::lines,
                        chunk -> Integer.parseInt(RowReader.read(chunk.payload().splits())
                                        .get(0)
                                        .get(4))
                                >= FilledColumns.LATER_LINES)
                .containsExactly(
                        tuple(1L, List.of(1L, -1L), 2, true),
                        tuple(2L, List.of(2L), 1, false),
                        tuple(1L, List.of(), 0, true),
                        tuple(3L, List.of(3L), 1, false));
    }

    @Test
    void onlyAnUnbrokenRunOfMarksBecomesARange() {
        assertThat(marks("A", "B", "C")).containsExactly(List.of("P", "A", "COPYRIGHT", "5", "1", "C"));
        assertThat(marks("A", "C", "D")).extracting(Payload::lastTrack).containsExactly(null, null, null);
    }

    private static List<List<String>> marks(String... tracks) {
        List<PlannedChunk> chunks = new ArrayList<>();
        ChunkCutter cutter = new ChunkCutter(YearMonth.of(2026, 3), null, true, () -> 0, chunks::add);
        List<StoredSplit> present =
                Stream.of("A", "B", "C", "D").map(track -> stored(track, 5)).toList();
        Splits.compare(
                false,
                null,
                Stream.of(tracks).map(track -> wanted(track, Intent.REMOVE)).toList(),
                present,
                cutter);
        cutter.finish();
        return RowReader.read(chunks.get(0).payload().splits());
    }
}
