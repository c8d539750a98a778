package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.sharerate.model.Digester;
import io.sharerate.model.Split;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.split.ScratchSpace;
import io.sharerate.sheet.write.RateWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SortingTest extends SheetReaderTestBase {
    @Test
    void shuffledRowsGiveTheSameSortedSplitsWithAndWithoutSpilling() throws IOException {
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            List<Split> splits = RandomSplits.of(random, 6_000);
            List<Split> rows = new ArrayList<>();
            splits.forEach(split -> split.lines()
                    .forEach(line -> rows.add(
                            new Split(split.partner(), split.trackId(), split.right(), split.title(), List.of(line)))));
            Collections.shuffle(rows, random);
            List<SheetFile> files = List.of(export(rows.subList(0, 5_000)), export(rows.subList(5_000, rows.size())));
            Path scratch = directory.resolve("runs" + seed);

            Result inMemory = read(new SheetReader(scratch, bytes -> {}), files);
            assertThat(scratch).doesNotExist();
            Result spilled = read(new SheetReader(new ScratchSpace(scratch, 200_000), bytes -> {}), files);
            assertThat(scratch).isEmptyDirectory();

            assertThat(spilled).isEqualTo(inMemory);
            Digester digester = new Digester();
            assertThat(inMemory.splits().stream()
                            .map(split -> split.split().trackId() + split.digest())
                            .toList())
                    .isEqualTo(splits.stream()
                            .map(split -> split.trackId() + digester.digest(split))
                            .toList());
        }
    }

    @Test
    void anInterruptedThreadStopsReading() throws IOException {
        SheetFile file = text(HEADER + "P,T,,A,100,,\n");
        Thread.currentThread().interrupt();
        try {
            assertThatIOException().isThrownBy(() -> read(file));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private SheetFile export(List<Split> rows) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (RateWriter writer = RateWriter.csv(out, RateWriter.Names.STANDARD)) {
            for (Split row : rows) {
                writer.write(row);
            }
        }
        return file(out.toByteArray());
    }
}
