package io.sharerate.sheet.write;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams a table into a workbook. Closing it finishes the file and leaves the stream open. */
public final class TableWorkbook implements Closeable {
    public TableWorkbook(OutputStream out, String sheetName, List<String> header) throws IOException {}

    /** Adds a row. A cell is null, a {@link Number}, a {@link LocalDate}, or anything else as text. */
    public void row(@Nullable Object... cells) throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }

    @Override
    public void close() throws IOException {}
}
