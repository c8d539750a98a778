package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.format.CsvBook;
import io.sharerate.sheet.format.MergedRanges;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.SheetHead;
import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows below one sheet's header, and then judges the sheet as a whole. */
final class SheetScan {
    private static final int SHOWN_VALUES = 4;
    private static final int SHOWN_CHARS = 40;

    private final UploadScan upload;
    private final SourceSheet source;
    private final Sheet page;
    private final @Nullable RereadHints lesson;
    private final List<Integer> filtered;
    private int headerWidth;
    private int dataRows;
    private int shortRows;
    private int lastShortRow;

    /** {@code filtered} are the columns that {@code only} and {@code skip} read. */
    SheetScan(UploadScan upload, SourceSheet source, Sheet page, List<Integer> filtered) {
        this.filtered = filtered;
        this.upload = upload;
        this.source = source;
        this.page = page;
        this.lesson = upload.lesson(source);
    }

    /** Answers the partners whose rows it holds. {@code head} is given if its first values are to be shown. */
    List<String> run(@Nullable SheetHead head) throws IOException {
        Header header = source.header();
        UnreadCells unread = new UnreadCells(header, filtered);
        FillDown fillDown = new FillDown(header, filtered, lesson == null ? new BitSet() : lesson.columnsOfLines());
        try (RowCursor rows = page.rows(true)) {
            boolean more = rows.next();
            for (; more && rows.number() <= header.lastRow(); more = rows.next()) {
                checkQuotes(rows);
                if (rows.number() < header.row()) {
                    unread.aboveHeader(rows);
                } else if (page instanceof CsvBook) {
                    headerWidth = Math.max(headerWidth, rows.width());
                }
            }
            RowParser reader =
                    new RowParser(upload, source, page instanceof CsvBook, headerWidth, lesson, unread, fillDown);
            Consumer<RowCursor> merged = (lesson == null ? new MergedRanges() : lesson.merges()).filler();
            for (; more; more = rows.next()) {
                checkQuotes(rows);
                if (reader.read(rows, merged)) {
                    count(rows);
                }
            }
            judge(reader, rows, fillDown);
            SheetConfirmations account = new SheetConfirmations(upload, source, reader.senders());
            account.settle(unread, fillDown);
            List<String> partners = reader.senders().codes(seen -> seen.rows);
            upload.describe(source, head == null ? Map.of() : firstValues(head, unread), partners, account.settled());
            return partners;
        }
    }

    private static Map<String, List<String>> firstValues(SheetHead head, UnreadCells unread) {
        Set<Integer> columns = new TreeSet<>(unread.columns().keySet());
        IntStream.range(0, head.header().headings().size()).forEach(columns::add);
        columns.addAll(head.header().mapping().fields().keySet());
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (int column : columns) {
            List<String> all = unread.columns().containsKey(column) ? unread.values(column) : head.values(column);
            values.put(
                    ColumnMapping.letter(column),
                    all.stream()
                            .distinct()
                            .limit(SHOWN_VALUES)
                            .map(value -> Text.cut(value, SHOWN_CHARS))
                            .toList());
        }
        return values;
    }

    private void checkQuotes(RowCursor row) {
        if (StrayQuotes.swallowedRow(row, source.header())) {
            upload.problems().add(source, Cause.STRAY_QUOTES, row);
        }
    }

    private void count(RowCursor row) {
        dataRows++;
        if (row.width() < headerWidth) {
            shortRows++;
            lastShortRow = row.number();
        }
    }

    private void judge(RowParser reader, RowCursor rows, FillDown fillDown) throws IOException {
        Header header = source.header();
        reader.checkUnits();
        reader.dates().report(source, upload.problems());
        boolean onlyLastIsShort = dataRows > 1 && shortRows == 1 && lastShortRow == rows.number();
        if (onlyLastIsShort && page instanceof CsvBook text && text.endsAbruptly()) {
            upload.problems().add(source, Cause.CUT_OFF, rows);
        }
        MergedRanges merges = rows.merges()
                .within(
                        Stream.concat(header.mapping().fields().keySet().stream(), filtered.stream())
                                .toList(),
                        header.lastRow());
        if (lesson == null
                && (merges.size() > 0
                        || reader.dates().misjudged()
                        || reader.texts().misjudged()
                        || fillDown.misjudged())) {
            upload.learn(
                    source,
                    new RereadHints(
                            merges,
                            reader.dates().provenOrder(),
                            fillDown.provedOfLines(),
                            reader.texts().decimalCodes()));
        }
    }
}
