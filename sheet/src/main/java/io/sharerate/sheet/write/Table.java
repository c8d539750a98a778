package io.sharerate.sheet.write;

import io.sharerate.sheet.SheetFile;
import java.io.IOException;
import java.util.List;

/** Reads a small table, such as a list of partners. */
public final class Table {
    private Table() {}

    /**
     * The rows of the first visible sheet as text, from row 1 and all equally wide; a blank row has blank cells.
     *
     * @throws IllegalArgumentException saying why the file cannot be read
     */
    public static List<List<String>> read(SheetFile file, String encoding) throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }
}
