package io.sharerate.coordinator.report;

import io.sharerate.model.RightType;
import io.sharerate.sheet.write.TableWorkbook;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    public void add(
            String partner,
            String trackId,
            RightType right,
            String change,
            Difference.@Nullable Side before,
            Difference.@Nullable Side after)
            throws IOException {
        for (String name : List.of("before", "after")) {
            Difference.Side side = name.equals("before") ? before : after;
            if (side != null) {
                for (Share line : side.lines()) {
                    book.row(
                            partner,
                            trackId,
                            right,
                            change,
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
