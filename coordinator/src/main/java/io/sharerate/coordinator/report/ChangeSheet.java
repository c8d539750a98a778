package io.sharerate.coordinator.report;

import io.sharerate.sheet.write.TableWorkbook;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A workbook with one row for each line, before and after, of each split that differs. */
public final class ChangeSheet {
    private static final List<String> HEADER = List.of(
            "partner",
            "track_id",
            "right_type",
            "change",
            "side",
            "title",
            "role",
            "holder",
            "holder_name",
            "share",
            "start_date",
            "end_date");

    private final TableWorkbook book;

    public ChangeSheet(OutputStream out, String name) throws IOException {
        book = new TableWorkbook(out, name, HEADER);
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
                            split.change().name(),
                            name,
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
        book.close();
    }
}
