package io.sharerate.sheet.read;

import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.MemoryEstimate;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.UnpackedFiles;
import io.sharerate.sheet.split.ScratchSpace;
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

    private final ScratchSpace scratch;
    private final MemoryGate gate;

    public SheetReader(Path scratchDir) {
        this(scratchDir, MemoryGate.OPEN);
    }

    public SheetReader(Path scratchDir, MemoryGate gate) {
        this(new ScratchSpace(scratchDir, MEMORY_BYTES), gate);
    }

    SheetReader(Path scratchDir, long memoryBytes) {
        this(new ScratchSpace(scratchDir, memoryBytes), MemoryGate.OPEN);
    }

    private SheetReader(ScratchSpace scratch, MemoryGate gate) {
        this.scratch = scratch;
        this.gate = gate;
    }

    /**
     * Reads the files as one upload. What is wrong with them is in the report.
     *
     * @throws IOException if the disk fails, or if the thread is interrupted, whose flag then stays set
     */
    public Reading read(List<SheetFile> files, YearMonth month, ReadSettings settings, PartnerDirectory installation)
            throws IOException {
        return read(files, month, settings, installation, partner -> false);
    }

    /** Where {@code sendsChanges} says that a partner's rows are only its changes, all may start after the month. */
    public Reading read(
            List<SheetFile> files,
            YearMonth month,
            ReadSettings settings,
            PartnerDirectory installation,
            Predicate<String> sendsChanges)
            throws IOException {
        try (UnpackedFiles unpacked = unpack(files)) {
            MemoryEstimate size = MemoryEstimate.of(unpacked.files());
            gate.admit(size.heap() + Math.min(HEAP_PER_CONTENT_BYTE * size.content(), MEMORY_BYTES * 3 / 2));
            return UploadScan.read(unpacked, month, settings.checked(), installation, sendsChanges, scratch);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The top of each file's sheets, and how they would be read. */
    public List<FileSample> samples(List<SheetFile> files, ReadSettings settings, PartnerDirectory installation)
            throws IOException {
        List<FileSample> samples = new ArrayList<>();
        try (UnpackedFiles unpacked = unpack(files)) {
            gate.admit(MemoryEstimate.of(unpacked.files()).heap() + FileSampler.BYTES);
            FileSampler room = new FileSampler();
            for (SheetFile file : unpacked.files()) {
                samples.add(new FileSample(file.name(), sample(file, settings, installation, room)));
            }
            unpacked.problems()
                    .forEach(problem ->
                            samples.add(new FileSample(problem.file(), new Sample(List.of(), List.of(problem)))));
        }
        return samples;
    }

    private UnpackedFiles unpack(List<SheetFile> files) throws IOException {
        return UnpackedFiles.of(files, scratch.directory(), Limits.UNPACKED_BYTES);
    }

    Sample sample(SheetFile file, ReadSettings settings, PartnerDirectory installation) throws IOException {
        return sample(file, settings, installation, new FileSampler());
    }

    private static Sample sample(SheetFile file, ReadSettings settings, PartnerDirectory installation, FileSampler room)
            throws IOException {
        try (OpenFile open = new OpenFile(file, settings.checked(), installation)) {
            return open.sample(room);
        } catch (FileRefusedException refusal) {
            return new Sample(List.of(), List.of(refusal.problem(file.name(), null)));
        }
    }
}
