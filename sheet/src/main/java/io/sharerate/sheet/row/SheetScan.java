package io.sharerate.sheet.row;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.book.Merges;
import io.sharerate.sheet.book.Page;
import io.sharerate.sheet.book.Rows;
import io.sharerate.sheet.book.TextBook;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.Source;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the rows below one sheet's header, and then judges the sheet as a whole. */
final class SheetScan {
    private final Upload upload;
    private final Source source;
    private final Page page;
    private final @Nullable Lesson lesson;
    private int headerWidth;
    private int dataRows;
    private int shortRows;
    private int lastShortRow;

    SheetScan(Upload upload, Source source, Page page) {
        this.upload = upload;
        this.source = source;
        this.page = page;
        this.lesson = upload.lesson(source);
    }

    void run() throws IOException {
        Header header = source.header();
        try (Rows rows = page.rows(true)) {
            boolean more = rows.next();
            for (; more && rows.number() <= header.lastRow(); more = rows.next()) {
                if (page instanceof TextBook && rows.number() >= header.row()) {
                    headerWidth = Math.max(headerWidth, rows.width());
                }
            }
            RowReader reader = new RowReader(upload, source, page instanceof TextBook, headerWidth, lesson);
            Consumer<Rows> merged = (lesson == null ? new Merges() : lesson.merges()).filler();
            for (; more; more = rows.next()) {
                if (reader.read(rows, merged)) {
                    count(rows);
                }
            }
            judge(reader, rows);
        }
    }

    private void count(Rows row) {
        dataRows++;
        if (row.width() < headerWidth) {
            shortRows++;
            lastShortRow = row.number();
        }
    }

    private void judge(RowReader reader, Rows rows) throws IOException {
        Header header = source.header();
        if (reader.shares().ambiguous()) {
            int column = header.mapping().column(Field.SHARE);
            List<String> arguments = List.of(header.name(Field.SHARE));
            upload.problems()
                    .add(
                            source.index(),
                            source.problem(
                                    Cause.AMBIGUOUS_SHARES,
                                    header.row(),
                                    column,
                                    arguments,
                                    header.headings(),
                                    List.of()));
        }
        boolean onlyLastIsShort = dataRows > 1 && shortRows == 1 && lastShortRow == rows.number();
        if (onlyLastIsShort && page instanceof TextBook text && text.endsAbruptly()) {
            upload.problems().add(source, Cause.CUT_OFF, rows);
        }
        Merges merges = rows.merges().within(header.mapping().columns().values(), header.lastRow());
        if (lesson == null && (merges.size() > 0 || reader.dates().misjudged())) {
            upload.learn(source, new Lesson(merges, reader.dates().provenOrder()));
        }
    }
}
