package io.sharerate.sheet;

import io.sharerate.sheet.book.Footprint;
import io.sharerate.sheet.book.Refusal;
import io.sharerate.sheet.book.Unpacked;
import io.sharerate.sheet.row.OpenFile;
import io.sharerate.sheet.row.SampleRoom;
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

    /** Packed rows and their sort keys, of which shared or filled-down texts are longer than in the file. */
    private static final int HEAP_PER_CONTENT_BYTE = 4;

    private final Scratch scratch;
    private final MemoryGate gate;

    public SheetReader(Path scratchDir) {
        this(scratchDir, MemoryGate.OPEN);
    }

    public SheetReader(Path scratchDir, MemoryGate gate) {
        this(new Scratch(scratchDir, MEMORY_BYTES), gate);
    }

    SheetReader(Path scratchDir, long memoryBytes) {
        this(new Scratch(scratchDir, memoryBytes), MemoryGate.OPEN);
    }

    private SheetReader(Scratch scratch, MemoryGate gate) {
        this.scratch = scratch;
        this.gate = gate;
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
            Footprint size = Footprint.of(unpacked.files());
            gate.admit(size.heap() + Math.min(HEAP_PER_CONTENT_BYTE * size.content(), MEMORY_BYTES * 3 / 2));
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
            gate.admit(Footprint.of(unpacked.files()).heap() + SampleRoom.BYTES);
            SampleRoom room = new SampleRoom();
            for (SheetFile file : unpacked.files()) {
                samples.add(new FileSample(file.name(), sample(file, settings, installation, room)));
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
        return sample(file, settings, installation, new SampleRoom());
    }

    private static Sample sample(SheetFile file, ReadSettings settings, Installation installation, SampleRoom room)
            throws IOException {
        try (OpenFile open = new OpenFile(file, settings.checked(), installation)) {
            return open.sample(room);
        } catch (Refusal refusal) {
            return new Sample(List.of(), List.of(refusal.problem(file.name(), null)));
        }
    }
}
