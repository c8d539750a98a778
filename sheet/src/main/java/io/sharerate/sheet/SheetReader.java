package io.sharerate.sheet;

import java.io.IOException;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;

/** Reads and checks uploads. Thread-safe. */
public final class SheetReader {
    public SheetReader(Path scratchDir) {}

    public Reading read(List<SheetFile> files, YearMonth month, ReadSettings settings, Installation installation)
            throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }

    public Sample sample(SheetFile file, ReadSettings settings, Installation installation) throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }
}
