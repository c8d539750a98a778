package io.sharerate.sheet.read;

import io.sharerate.sheet.Sample;
import java.util.List;

/** Keeps the samples of one upload small, however many sheets it has. Sheets past the room are only named. */
public final class FileSampler {
    public static final long BYTES = 8L << 20;
    private static final int CELL_BYTES = 48;

    private long left = BYTES;

    boolean isFull() {
        return left <= 0;
    }

    Sample.Sheet fit(Sample.Sheet sheet) {
        if (isFull()) {
            return new Sample.Sheet(
                    sheet.name(),
                    sheet.hidden(),
                    List.of(),
                    sheet.headerRow(),
                    sheet.recognised(),
                    sheet.layout(),
                    List.of());
        }
        left -= sheet.rows().stream()
                .flatMap(row -> row.cells().stream())
                .mapToLong(cell -> CELL_BYTES + 2L * cell.length())
                .sum();
        return sheet;
    }
}
