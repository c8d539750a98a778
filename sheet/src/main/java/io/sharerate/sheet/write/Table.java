package io.sharerate.sheet.write;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.SheetFile;
import io.sharerate.sheet.Text;
import io.sharerate.sheet.book.Book;
import io.sharerate.sheet.book.Books;
import io.sharerate.sheet.book.Footprint;
import io.sharerate.sheet.book.Page;
import io.sharerate.sheet.book.Refusal;
import io.sharerate.sheet.book.Rows;
import io.sharerate.sheet.header.Header;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads a small table, such as a list of partners. */
public final class Table {
    private static final int MOST_ROWS = 100_000;
    private static final int MOST_CHARS = 10_000_000;
    private static final int HEAP_PER_CHAR = 8;

    private Table() {}

    /** The most memory that reading the file takes, in bytes. */
    public static long heapFor(SheetFile file) throws IOException {
        Footprint size = Footprint.of(List.of(file));
        return size.heap() + HEAP_PER_CHAR * Math.min(size.content(), MOST_CHARS);
    }

    /**
     * The rows of the first visible sheet as text, from row 1 and all equally wide; a blank row has blank cells.
     *
     * @throws IllegalArgumentException saying why the file cannot be read
     */
    public static List<List<String>> read(SheetFile file, String encoding) throws IOException {
        try (Book book = Books.open(file.path(), () -> ReadSettings.charset(encoding), heading -> false)) {
            Page page = book.pages().stream()
                    .filter(candidate -> !candidate.hidden())
                    .findFirst()
                    .orElseThrow(() -> new Refusal(Cause.NO_ROWS));
            return read(page);
        } catch (Refusal refusal) {
            throw new IllegalArgumentException(
                    refusal.problem(file.name(), null).message(Locale.ENGLISH), refusal);
        }
    }

    private static List<List<String>> read(Page page) throws IOException {
        List<List<String>> table = new ArrayList<>();
        int width = 0;
        long chars = 0;
        try (Rows rows = page.rows(false)) {
            while (rows.next()) {
                List<String> cells = rows.shown().stream().map(Text::clean).toList();
                if (cells.isEmpty()) {
                    continue;
                }
                width = Math.max(width, cells.size());
                chars += cells.stream().mapToInt(String::length).sum();
                if (rows.number() > MOST_ROWS || chars + 10L * width * rows.number() > MOST_CHARS) {
                    throw new IllegalArgumentException(
                            "The table is too large: reading stopped at row " + rows.number());
                }
                table.addAll(Collections.nCopies(Math.max(0, rows.number() - 1 - table.size()), List.of()));
                table.add(cells);
            }
        }
        int columns = width;
        return table.stream()
                .map(cells -> IntStream.range(0, columns)
                        .mapToObj(column -> Header.cell(cells, column))
                        .toList())
                .toList();
    }
}
