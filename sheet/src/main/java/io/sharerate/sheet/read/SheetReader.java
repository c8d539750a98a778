package io.sharerate.sheet.read;

import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.SplitRows;
import io.sharerate.sheet.format.FormatLimits;
import io.sharerate.sheet.format.MemoryEstimate;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.UnpackedFiles;
import io.sharerate.sheet.proposal.TrialReadings;
import io.sharerate.sheet.split.ScratchSpace;
import io.sharerate.sheet.text.DayRange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Reads and checks uploads. Thread-safe. */
public final class SheetReader {
    /** Enough for a million rows with long names. */
    private static final long MEMORY_BYTES = 128L << 20;

    /** Covers packed rows and their sort keys. Shared and filled-down texts take more room there than in the file. */
    private static final int HEAP_PER_CONTENT_BYTE = 4;

    private final ScratchSpace scratch;
    private final MemoryGate gate;

    public SheetReader(Path scratchDir, MemoryGate gate) {
        this(new ScratchSpace(scratchDir, MEMORY_BYTES), gate);
    }

    SheetReader(ScratchSpace scratch, MemoryGate gate) {
        this.scratch = scratch;
        this.gate = gate;
    }

    /**
     * Reads the files as one upload. What is wrong with them is in the report.
     * @param sendsChanges whether a partner's rows are only its changes, all of which may start after the month
     * @throws IOException if the disk fails, or if the thread is interrupted, whose flag then stays set
     */
    public Reading read(
            List<SheetFile> files,
            YearMonth month,
            ReadSettings settings,
            PartnerDirectory directory,
            Predicate<String> sendsChanges)
            throws IOException {
        try (UnpackedFiles unpacked = unpack(files)) {
            MemoryEstimate size = MemoryEstimate.of(unpacked.files());
            gate.admit(size.heap() + Math.min(HEAP_PER_CONTENT_BYTE * size.content(), MEMORY_BYTES * 3 / 2));
            return read(
                    new UploadScan.Input(unpacked, DayRange.of(month), directory, sendsChanges, scratch, null),
                    settings.checked());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** A rejected upload is read again with its proposals, so that all its questions are asked at once. */
    private static Reading read(UploadScan.Input input, ReadSettings settings) throws IOException {
        Reading reading = UploadScan.read(input, settings);
        if (!reading.rejected()) {
            return reading;
        }
        try {
            return reading.withQuestions(
                    TrialReadings.allQuestions(reading.report().questions(), settings, supposed -> {
                        try (Reading trial = UploadScan.read(input, supposed)) {
                            return trial.report().questions();
                        }
                    }));
        } catch (IOException | RuntimeException e) {
            reading.close();
            throw e;
        }
    }

    /**
     * Finds the rows that a stored split was read from. It sorts nothing, so its memory does not grow with the rows.
     *
     * @param month the one that the upload was for
     * @param rights those that the split's rows may be read as
     */
    public SplitRows findRows(
            List<SheetFile> files,
            YearMonth month,
            ReadSettings settings,
            PartnerDirectory directory,
            Split split,
            Set<RightType> rights)
            throws IOException {
        try (UnpackedFiles unpacked = unpack(files)) {
            gate.admit(MemoryEstimate.of(unpacked.files()).heap() + RowFinder.BYTES);
            RowFinder finder = new RowFinder(split, rights, month);
            var input = new UploadScan.Input(unpacked, DayRange.of(month), directory, partner -> true, scratch, finder);
            ReadSettings checked = settings.checked();
            try (UploadScan scan = UploadScan.scan(input, checked)) {
                return finder.rows(scan.sources, checked, directory);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The top of each file's sheets, and how they would be read. */
    public List<FileSample> samples(List<SheetFile> files, ReadSettings settings, PartnerDirectory directory)
            throws IOException {
        List<FileSample> samples = new ArrayList<>();
        try (UnpackedFiles unpacked = unpack(files)) {
            gate.admit(MemoryEstimate.of(unpacked.files()).heap() + FileSampler.BYTES);
            FileSampler sampler = new FileSampler(settings.checked(), directory);
            for (SheetFile file : unpacked.files()) {
                samples.add(new FileSample(file.name(), sampler.sample(file)));
            }
            unpacked.refused()
                    .forEach(archive -> samples.add(
                            new FileSample(archive.name(), FileSampler.refused(archive.name(), archive.refusal()))));
        }
        return samples;
    }

    private UnpackedFiles unpack(List<SheetFile> files) throws IOException {
        return UnpackedFiles.of(files, scratch.directory(), FormatLimits.UNPACKED_BYTES);
    }
}
