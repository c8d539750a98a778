package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.write.TableWorkbook;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table whose headings and constants are put into its reader's words. */
final class WordedWorkbook {

    private final Wording wording;
    private final TableWorkbook book;

    WordedWorkbook(OutputStream out, Wording wording, Phrase name, List<Phrase> header) throws IOException {
        this.wording = wording;
        this.book = new TableWorkbook(
                out, wording.say(name), header.stream().map(wording::say).toList());
    }

    /** The heading of a column that a file of rates has too. */
    static Phrase heading(Field field) {
        return Phrase.term("sheetField." + field.column(), field.column());
    }

    void row(@Nullable Object... cells) throws IOException {
        book.row(Arrays.stream(cells).map(wording::shown).toArray());
    }

    void finish() throws IOException {
        book.close();
    }
}
