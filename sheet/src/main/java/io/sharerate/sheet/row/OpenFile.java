package io.sharerate.sheet.row;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Installation;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.SheetFile;
import io.sharerate.sheet.book.Book;
import io.sharerate.sheet.book.Books;
import io.sharerate.sheet.book.Page;
import io.sharerate.sheet.book.Refusal;
import io.sharerate.sheet.book.TextBook;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.HeaderFinder;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.header.Mapping;
import io.sharerate.sheet.problem.Source;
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
    record Sheet(Page page, List<Sample.Row> head, @Nullable Header header) {}

    private final SheetFile file;
    private final ReadSettings own;
    private final Installation installation;
    private final Book book;

    public OpenFile(SheetFile file, ReadSettings own, Installation installation) throws IOException {
        this.file = file;
        this.own = own;
        this.installation = installation;
        this.book = Books.open(file.path(), this::charset, Headings::known);
    }

    private Charset charset() throws IOException {
        return ReadSettings.charset(
                own.encoding() != null ? own.encoding() : savedEncoding().orElseGet(installation::defaultEncoding));
    }

    private Optional<String> savedEncoding() throws IOException {
        try {
            List<Sample.Row> head =
                    TextBook.undecoded(file.path(), Headings::known).head(SAMPLE_ROWS);
            return new HeaderFinder(own, installation, StandardCharsets.ISO_8859_1, head).savedEncoding();
        } catch (Refusal foundAgainOnceDecoded) {
            return Optional.empty();
        }
    }

    List<Page> pages() {
        return book.pages();
    }

    Sheet sheet(Page page) throws IOException {
        List<Sample.Row> head = page.head(HeaderFinder.DEPTH);
        Charset charset = book instanceof TextBook text ? text.charset() : StandardCharsets.UTF_8;
        return new Sheet(page, head, new HeaderFinder(own, installation, charset, head).find());
    }

    public Sample sample(SampleRoom room) throws IOException {
        List<Sample.Sheet> sheets = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (Page page : pages()) {
            Sheet sheet = sheet(page);
            Header header = sheet.header();
            boolean shown = !room.isFull();
            sheets.add(room.fit(sample(sheet)));
            if (shown && header != null && !page.hidden()) {
                Source source = new Source(0, file.name(), page.name(), header);
                problems.addAll(header.complete() ? source.headerProblems() : List.of(source.incompleteHeader()));
            }
        }
        if (sheets.stream().anyMatch(sheet -> sheet.recognised() && !sheet.hidden())) {
            problems.removeIf(problem -> problem.cause() == Cause.NO_HEADER || problem.cause() == Cause.MISSING_COLUMN);
        }
        return new Sample(sheets, problems);
    }

    private static Sample.Sheet sample(Sheet sheet) {
        Page page = sheet.page();
        Header header = sheet.header();
        if (header == null) {
            return new Sample.Sheet(page.name(), page.hidden(), List.of(), null, false, null, List.of());
        }
        long above =
                sheet.head().stream().filter(row -> row.number() < header.row()).count();
        List<Sample.Row> rows = sheet.head().stream().limit(above + SAMPLE_ROWS).toList();
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        Map<String, String> fields = header.mapping().fieldsByLetter();
        List<Sample.Column> columns = IntStream.range(0, width)
                .mapToObj(i -> new Sample.Column(
                        Mapping.letter(i), Header.cell(header.headings(), i), fields.get(Mapping.letter(i))))
                .toList();
        return new Sample.Sheet(
                page.name(), page.hidden(), rows, header.row(), header.complete(), header.layout(), columns);
    }

    @Override
    public void close() throws IOException {
        book.close();
    }
}
