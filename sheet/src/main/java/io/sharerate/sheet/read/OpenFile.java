package io.sharerate.sheet.read;

import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.Book;
import io.sharerate.sheet.format.BookFactory;
import io.sharerate.sheet.format.CsvBook;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.HeaderFinder;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.SheetHead;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An uploaded file, opened with the upload's settings and those that were saved for its layout. */
final class OpenFile implements Closeable {

    private final SheetFile file;
    private final ReadSettings own;
    private final PartnerDirectory directory;
    private final Book book;

    OpenFile(SheetFile file, ReadSettings own, PartnerDirectory directory) throws IOException {
        this.file = file;
        this.own = own;
        this.directory = directory;
        this.book = BookFactory.open(file.path(), this::charset, Headings::known);
    }

    private Charset charset() throws IOException {
        return ReadSettings.charset(
                own.encoding() != null ? own.encoding() : savedEncoding().orElseGet(directory::defaultEncoding));
    }

    private Optional<String> savedEncoding() throws IOException {
        try {
            List<TextRow> head = CsvBook.undecoded(file.path(), Headings::known).head(FileSampler.ROWS);
            return new HeaderFinder(own, directory, StandardCharsets.ISO_8859_1, head).savedEncoding();
        } catch (FileRefusedException foundAgainOnceDecoded) {
            return Optional.empty();
        }
    }

    List<Sheet> sheets() {
        return book.sheets();
    }

    /** The sheet's first rows and its likeliest header, or null if it is empty. */
    @Nullable
    SheetHead head(Sheet sheet) throws IOException {
        List<TextRow> head = sheet.head(HeaderFinder.DEPTH);
        Charset charset = book instanceof CsvBook text ? text.charset() : StandardCharsets.UTF_8;
        Header header = new HeaderFinder(own, directory, charset, head).find();
        return header == null ? null : new SheetHead(new SourceSheet(0, file.name(), sheet.name(), header), head);
    }

    @Override
    public void close() throws IOException {
        book.close();
    }
}
