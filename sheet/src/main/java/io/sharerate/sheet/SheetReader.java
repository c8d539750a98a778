package io.sharerate.sheet;

import io.sharerate.sheet.book.Refusal;
import io.sharerate.sheet.book.Unpacked;
import io.sharerate.sheet.row.OpenFile;
import io.sharerate.sheet.row.Upload;
import io.sharerate.sheet.split.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Reads and checks uploads. Thread-safe. */
public final class SheetReader {
    /** Enough for a million rows with long names. */
    private static final long MEMORY_BYTES = 128L << 20;

    private final Scratch scratch;

    public SheetReader(Path scratchDir) {
        this(scratchDir, MEMORY_BYTES);
    }

    SheetReader(Path scratchDir, long memoryBytes) {
        this.scratch = new Scratch(scratchDir, memoryBytes);
    }

    /**
     * Reads the files as one upload. What is wrong with them is in the report.
     *
     * @throws IOException if the disk fails, or if the thread is interrupted, whose flag then stays set
     */
    public Reading read(List<SheetFile> files, YearMonth month, ReadSettings settings, Installation installation)
            throws IOException {
        return read(files, month, settings, installation, partner -> false);
    }

    /** Where {@code sendsChanges} says that a partner's rows are only its changes, all may start after the month. */
    public Reading read(
            List<SheetFile> files,
            YearMonth month,
            ReadSettings settings,
            Installation installation,
            Predicate<String> sendsChanges)
            throws IOException {
        try (Unpacked unpacked = unpack(files)) {
            return Upload.read(unpacked, month, settings.checked(), installation, sendsChanges, scratch);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The top of each file's sheets, and how they would be read. */
    public List<FileSample> samples(List<SheetFile> files, ReadSettings settings, Installation installation)
            throws IOException {
        List<FileSample> samples = new ArrayList<>();
        try (Unpacked unpacked = unpack(files)) {
            for (SheetFile file : unpacked.files()) {
                samples.add(new FileSample(file.name(), sample(file, settings, installation)));
            }
            unpacked.problems()
                    .forEach(problem ->
                            samples.add(new FileSample(problem.file(), new Sample(List.of(), List.of(problem)))));
        }
        return samples;
    }

    private Unpacked unpack(List<SheetFile> files) throws IOException {
        return Unpacked.of(files, scratch.directory(), Limits.UNPACKED_BYTES);
    }

    Sample sample(SheetFile file, ReadSettings settings, Installation installation) throws IOException {
        try (OpenFile open = new OpenFile(file, settings.checked(), installation)) {
            return open.sample();
        } catch (Refusal refusal) {
            return new Sample(List.of(), List.of(refusal.problem(file.name(), null)));
        }
    }
}
