package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.format.Book;
import io.sharerate.sheet.format.BookFactory;
import io.sharerate.sheet.format.CsvBook;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.HeaderFinder;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.problem.SourceSheet;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An uploaded file, opened with the upload's settings and those that were saved for its layout. */
public final class OpenFile implements Closeable {
    private static final int SAMPLE_ROWS = 20;

    /** A sheet with its first rows, and its header if it has any row at all. */
    record Top(Sheet page, List<TextRow> head, @Nullable Header header) {}

    private final SheetFile file;
    private final ReadSettings own;
    private final PartnerDirectory installation;
    private final Book book;

    public OpenFile(SheetFile file, ReadSettings own, PartnerDirectory installation) throws IOException {
        this.file = file;
        this.own = own;
        this.installation = installation;
        this.book = BookFactory.open(file.path(), this::charset, Headings::known);
    }

    private Charset charset() throws IOException {
        return ReadSettings.charset(
                own.encoding() != null ? own.encoding() : savedEncoding().orElseGet(installation::defaultEncoding));
    }

    private Optional<String> savedEncoding() throws IOException {
        try {
            List<TextRow> head = CsvBook.undecoded(file.path(), Headings::known).head(SAMPLE_ROWS);
            return new HeaderFinder(own, installation, StandardCharsets.ISO_8859_1, head).savedEncoding();
        } catch (FileRefusedException foundAgainOnceDecoded) {
            return Optional.empty();
        }
    }

    List<Sheet> pages() {
        return book.pages();
    }

    Top sheet(Sheet page) throws IOException {
        List<TextRow> head = page.head(HeaderFinder.DEPTH);
        Charset charset = book instanceof CsvBook text ? text.charset() : StandardCharsets.UTF_8;
        return new Top(page, head, new HeaderFinder(own, installation, charset, head).find());
    }

    public Sample sample(FileSampler room) throws IOException {
        List<Sample.Sheet> sheets = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (Sheet page : pages()) {
            Top sheet = sheet(page);
            Header header = sheet.header();
            boolean shown = !room.isFull();
            sheets.add(room.fit(sample(sheet)));
            if (shown && header != null && !page.hidden()) {
                SourceSheet source = new SourceSheet(0, file.name(), page.name(), header);
                problems.addAll(header.complete() ? source.headerProblems() : List.of(source.incompleteHeader()));
            }
        }
        if (sheets.stream().anyMatch(sheet -> sheet.recognised() && !sheet.hidden())) {
            problems.removeIf(problem -> problem.cause() == Cause.NO_HEADER || problem.cause() == Cause.MISSING_COLUMN);
        }
        return new Sample(sheets, problems);
    }

    private static Sample.Sheet sample(Top sheet) {
        Sheet page = sheet.page();
        Header header = sheet.header();
        if (header == null) {
            return new Sample.Sheet(page.name(), page.hidden(), List.of(), null, false, null, List.of());
        }
        long above =
                sheet.head().stream().filter(row -> row.number() < header.row()).count();
        List<TextRow> rows = sheet.head().stream().limit(above + SAMPLE_ROWS).toList();
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        Map<String, String> fields = header.mapping().fieldsByLetter();
        List<Sample.Column> columns = IntStream.range(0, width)
                .mapToObj(i -> new Sample.Column(
                        ColumnMapping.letter(i),
                        Header.cell(header.headings(), i),
                        fields.get(ColumnMapping.letter(i))))
                .toList();
        return new Sample.Sheet(
                page.name(), page.hidden(), rows, header.row(), header.complete(), header.layout(), columns);
    }

    @Override
    public void close() throws IOException {
        book.close();
    }
}
