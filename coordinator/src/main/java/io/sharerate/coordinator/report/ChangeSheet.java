package io.sharerate.coordinator.report;

import static io.sharerate.coordinator.report.WordedWorkbook.heading;
import static io.sharerate.coordinator.request.Phrase.term;

import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.sheet.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A workbook with one row for each line, before and after, of each split that differs. */
public final class ChangeSheet {
    private static final List<Phrase> HEADER = List.of(
            heading(Field.PARTNER),
            heading(Field.TRACK_ID),
            heading(Field.RIGHT_TYPE),
            term("column.change", "change"),
            term("column.side", "side"),
            heading(Field.TITLE),
            heading(Field.ROLE),
            heading(Field.HOLDER),
            heading(Field.HOLDER_NAME),
            heading(Field.SHARE),
            heading(Field.START_DATE),
            heading(Field.END_DATE));

    private final WordedWorkbook book;

    public ChangeSheet(OutputStream out, Wording wording, Phrase name) throws IOException {
        book = new WordedWorkbook(out, wording, name, HEADER);
    }

    public void add(Difference split) throws IOException {
        for (String name : List.of("before", "after")) {
            Difference.Side side = name.equals("before") ? split.before() : split.after();
            if (side != null) {
                for (Share line : side.lines()) {
                    book.row(
                            split.partner(),
                            split.trackId(),
                            split.rightType(),
                            term("change." + split.change(), split.change().name()),
                            term("column." + name, name),
                            side.title(),
                            line.role(),
                            line.holder(),
                            line.holderName(),
                            line.share(),
                            line.startDate(),
                            line.endDate());
                }
            }
        }
    }

    public void finish() throws IOException {
        book.finish();
    }
}
