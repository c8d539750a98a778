package io.sharerate.coordinator.intake;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.job.SplitEdit;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.read.Reading;
import io.sharerate.sheet.read.SheetReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/**
 * Checks an edit's lines by writing them as a partner's file and reading that. Not as an export, whose rows are spared some
 * checks because they were stored once.
 */
@Component
public class EditReader {
    private static final List<Field> COLUMNS = List.of(
            Field.TRACK_ID,
            Field.TITLE,
            Field.ROLE,
            Field.HOLDER,
            Field.HOLDER_NAME,
            Field.SHARE,
            Field.START_DATE,
            Field.END_DATE);

    /** Their messages list the rows that make up a total. */
    private static final Set<Cause> CITING_ROWS =
            Set.of(Cause.OVER_100, Cause.UNDER_100, Cause.MUST_TOTAL_100, Cause.REPEATED_ROW);

    private static final int CITED_ROWS_ARGUMENT = 3;
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final Spool spool;

    EditReader(Spool spool) {
        this.spool = spool;
    }

    public Reading read(Job job, KnownPartners directory, MemoryGate gate) throws IOException {
        JobSource source = job.request().source();
        SplitEdit edit = Objects.requireNonNull(source.edit());
        ReadSettings settings = ReadSettings.of(List.of(
                new ReadParameter("partner", Objects.requireNonNull(source.partner())),
                new ReadParameter("right", edit.rightType().name()),
                new ReadParameter("shareUnit", "percent")));
        Path path = spool.newPath();
        try {
            write(edit, path);
            Reading reading = new SheetReader(spool.folder(), gate)
                    .read(
                            List.of(new SheetFile(edit.trackId(), path)),
                            job.month(),
                            settings,
                            directory.withoutLayouts(),
                            partner -> false);
            // In a file, a row that reads as a total is passed over. Here it would be a share that is lost.
            if (!reading.rejected() && reading.report().rows() != edit.lines().size()) {
                reading.close();
                throw new RefusedException(ErrorCode.NOT_VALID, UserText.subject("holder"));
            }
            return reading;
        } finally {
            Files.deleteIfExists(path);
        }
    }

    /** The problem with its rows numbered as the edit's lines, which have no header above them. */
    public static Problem numberedByLine(Problem problem) {
        List<String> arguments = new ArrayList<>(problem.arguments());
        if (CITING_ROWS.contains(problem.cause())) {
            arguments.set(
                    CITED_ROWS_ARGUMENT,
                    NUMBER.matcher(arguments.get(CITED_ROWS_ARGUMENT))
                            .replaceAll(row -> Integer.toString(Integer.parseInt(row.group()) - 1)));
        }
        Integer row = problem.row();
        return new Problem(
                problem.severity(),
                problem.file(),
                problem.sheet(),
                row == null ? null : row - 1,
                problem.column(),
                problem.cause(),
                arguments,
                problem.cells(),
                problem.parameter(),
                List.of());
    }

    private static void write(SplitEdit edit, Path path) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().build(path)) {
            csv.writeRecord(COLUMNS.stream().map(Field::column).toList());
            for (SplitEdit.TypedLine line : edit.lines()) {
                csv.writeRecord(
                        edit.trackId(),
                        edit.title(),
                        line.role(),
                        line.holder(),
                        line.holderName(),
                        line.share() == null ? null : line.share().toPlainString(),
                        Objects.toString(line.startDate(), null),
                        Objects.toString(line.endDate(), null));
            }
        }
    }
}
