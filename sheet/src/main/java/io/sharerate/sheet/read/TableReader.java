package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.Book;
import io.sharerate.sheet.format.BookFactory;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.MemoryEstimate;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a small table, such as a list of partners. */
public final class TableReader {
    private static final int MAX_ROWS = 100_000;
    private static final int MAX_CHARS = 10_000_000;
    private static final long CHARS_PER_CELL = 10;
    private static final int HEAP_PER_CHAR = 8;

    /** A sheet's rows as text, from row 1 and all equally wide. A blank row has blank cells, and a text file no name. */
    public record Table(@Nullable String name, boolean hidden, List<List<String>> rows) {}

    private TableReader() {}

    /** The most memory that reading the file takes, in bytes. */
    public static long heapFor(SheetFile file) throws IOException {
        MemoryEstimate size = MemoryEstimate.of(List.of(file));
        return size.heap() + HEAP_PER_CHAR * Math.min(size.content(), MAX_CHARS);
    }

    /**
     * Every sheet, of which a hidden one has no rows. The limit on their size is for all together.
     *
     * @throws FileRefusedException saying why the file cannot be read
     */
    public static List<Table> read(SheetFile file, String encoding) throws IOException {
        try (Book book = BookFactory.open(file.path(), () -> ReadSettings.charset(encoding), heading -> false)) {
            List<Table> tables = new ArrayList<>();
            long room = MAX_CHARS;
            for (Sheet sheet : book.sheets()) {
                List<List<String>> rows = sheet.hidden() ? List.of() : read(sheet, room);
                room -= rows.stream()
                        .flatMap(List::stream)
                        .mapToLong(cell -> cell.length() + CHARS_PER_CELL)
                        .sum();
                tables.add(new Table(sheet.name(), sheet.hidden(), rows));
            }
            return tables;
        }
    }

    private static List<List<String>> read(Sheet sheet, long room) throws IOException {
        List<List<String>> table = new ArrayList<>();
        int width = 0;
        long chars = 0;
        try (RowCursor rows = sheet.rows(false)) {
            while (rows.next()) {
                List<String> cells = rows.shown().stream().map(Text::clean).toList();
                if (cells.isEmpty()) {
                    continue;
                }
                width = Math.max(width, cells.size());
                chars += cells.stream().mapToInt(String::length).sum();
                if (rows.number() > MAX_ROWS || chars + CHARS_PER_CELL * width * rows.number() > room) {
                    throw new FileRefusedException(Cause.TABLE_TOO_LARGE, rows.number());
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
