package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.SheetHead;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Shows the top of an upload's sheets, and how they would be read. Sheets past {@link #BYTES} are only named. */
final class FileSampler {
    static final long BYTES = 8L << 20;
    static final int ROWS = 20;
    private static final int CELL_BYTES = 48;

    private final ReadSettings settings;
    private final PartnerDirectory directory;
    private long bytesLeft = BYTES;

    FileSampler(ReadSettings settings, PartnerDirectory directory) {
        this.settings = settings;
        this.directory = directory;
    }

    static Sample refused(String file, FileRefusedException refusal) {
        return new Sample(List.of(), List.of(Problem.of(refusal, file, null)));
    }

    static long bytes(List<String> cells) {
        return cells.stream().mapToLong(cell -> CELL_BYTES + 2L * cell.length()).sum();
    }

    Sample sample(SheetFile file) throws IOException {
        List<Sample.Sheet> sheets = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        try (OpenFile open = new OpenFile(file, settings, directory)) {
            for (Sheet sheet : open.sheets()) {
                SheetHead head = open.head(sheet);
                if (head == null) {
                    sheets.add(new Sample.Sheet(sheet.name(), sheet.hidden(), List.of(), null, false, null, List.of()));
                    continue;
                }
                if (bytesLeft > 0 && !sheet.hidden()) {
                    SourceSheet source = head.source();
                    problems.addAll(
                            head.header().complete() ? source.headerProblems() : List.of(source.incompleteHeader()));
                }
                sheets.add(sample(sheet, head));
            }
        } catch (FileRefusedException refusal) {
            return refused(file.name(), refusal);
        }
        if (sheets.stream().anyMatch(sheet -> sheet.recognised() && !sheet.hidden())) {
            problems.removeIf(problem -> problem.cause() == Cause.NO_HEADER || problem.cause() == Cause.MISSING_COLUMN);
        }
        return new Sample(sheets, problems);
    }

    private Sample.Sheet sample(Sheet sheet, SheetHead head) {
        Header header = head.header();
        long above =
                head.rows().stream().filter(row -> row.number() < header.row()).count();
        List<TextRow> rows =
                head.rows().stream().limit(bytesLeft > 0 ? above + ROWS : 0).toList();
        bytesLeft -= rows.stream().mapToLong(row -> bytes(row.cells())).sum();
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        Map<String, String> fields = header.mapping().fieldsByLetter();
        List<Sample.Column> columns = IntStream.range(0, width)
                .mapToObj(i -> new Sample.Column(
                        ColumnMapping.letter(i), head.heading(i), fields.get(ColumnMapping.letter(i))))
                .toList();
        return new Sample.Sheet(
                sheet.name(), sheet.hidden(), rows, header.row(), header.complete(), header.layout(), columns);
    }
}
