package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.job.SplitEdit;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.read.Reading;
import io.sharerate.sheet.read.SheetReader;
import io.sharerate.sheet.write.RateWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Checks an edit's lines by writing them as an export and reading that, so that they meet exactly a file's checks. */
@Component
public class EditReader {
    private final Spool spool;

    EditReader(Spool spool) {
        this.spool = spool;
    }

    public Reading read(Job job, KnownPartners directory, MemoryGate gate) throws IOException {
        JobSource source = job.request().source();
        SplitEdit edit = Objects.requireNonNull(source.edit());
        Path path = spool.newPath();
        try {
            try (OutputStream out = Files.newOutputStream(path);
                    RateWriter writer = RateWriter.csv(out)) {
                for (SplitEdit.TypedLine line : edit.lines()) {
                    writer.writeRow(
                            source.partner(),
                            edit.trackId(),
                            edit.title(),
                            edit.rightType(),
                            line.role(),
                            line.holder(),
                            line.holderName(),
                            line.share() == null ? null : line.share().toPlainString(),
                            line.startDate(),
                            line.endDate());
                }
            }
            return new SheetReader(spool.folder(), gate)
                    .read(
                            List.of(new SheetFile(edit.trackId(), path)),
                            job.month(),
                            ReadSettings.DEFAULT,
                            directory.withoutLayouts(),
                            partner -> false);
        } finally {
            Files.deleteIfExists(path);
        }
    }
}
