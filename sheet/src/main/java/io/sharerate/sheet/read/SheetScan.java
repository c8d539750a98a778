package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.CsvBook;
import io.sharerate.sheet.format.MergedRanges;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.SheetHead;
import io.sharerate.sheet.text.Dates;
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

/** Reads the rows below one sheet's header, and then checks the sheet as a whole. */
final class SheetScan {
    private static final int SHOWN_VALUES = 4;
    private static final int SHOWN_CHARS = 40;

    /**
     * Facts that are known only after a sheet's last row, and with which it is read a second time.
     *
     * @param dateOrder the order that its unambiguous dates proved
     * @param columnsOfLines the columns that must not be filled down
     * @param decimalCodes the fields in which 1.0 is a code of its own
     */
    record RereadHints(
            MergedRanges merges,
            ConditionalStrikes strikes,
            Dates.@Nullable Order dateOrder,
            BitSet columnsOfLines,
            Set<Field> decimalCodes) {}

    private final UploadScan upload;
    private final SourceSheet source;
    private final Sheet sheet;
    private final @Nullable RereadHints hints;
    private final List<Integer> filtered;
    private int headerWidth;
    private int dataRows;
    private int shortRows;
    private int lastShortRow;

    /** {@code filtered} are the columns that {@code only} and {@code skip} read. */
    SheetScan(UploadScan upload, SourceSheet source, Sheet sheet, List<Integer> filtered) {
        this.filtered = filtered;
        this.upload = upload;
        this.source = source;
        this.sheet = sheet;
        this.hints = upload.hints(source);
    }

    /** Returns the partners whose rows it holds. {@code head} is given if its first values are to be shown. */
    List<String> run(@Nullable SheetHead head) throws IOException {
        Header header = source.header();
        UnreadCells unread = new UnreadCells(header, filtered);
        FillDown fillDown = new FillDown(header, filtered, hints == null ? new BitSet() : hints.columnsOfLines());
        try (RowCursor rows = sheet.rows(true)) {
            boolean more = rows.next();
            for (; more && rows.number() <= header.lastRow(); more = rows.next()) {
                checkQuotes(rows);
                if (rows.number() < header.row()) {
                    unread.aboveHeader(rows);
                } else if (sheet instanceof CsvBook) {
                    headerWidth = Math.max(headerWidth, rows.width());
                }
            }
            RowParser parser =
                    new RowParser(upload, source, sheet instanceof CsvBook, headerWidth, hints, unread, fillDown);
            Consumer<RowCursor> merged = (hints == null ? new MergedRanges() : hints.merges()).filler();
            for (; more; more = rows.next()) {
                checkQuotes(rows);
                if (hints != null) {
                    hints.strikes().strike(rows);
                }
                if (parser.read(rows, merged)) {
                    count(rows);
                }
            }
            ConditionalStrikes strikes = ConditionalStrikes.of(rows.strikeRules(), readColumns(), header);
            checkWholeSheet(parser, rows, fillDown, strikes);
            SheetConfirmations confirmations = new SheetConfirmations(upload, source, parser.senders);
            confirmations.settle(unread, fillDown, strikes.unclear());
            List<String> partners = parser.senders.codes(seen -> seen.rows);
            upload.describe(
                    source, head == null ? Map.of() : firstValues(head, unread), partners, confirmations.settled());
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
            upload.problems.add(source, source.header().export() ? Cause.ODD_IN_EXPORT : Cause.STRAY_QUOTES, row);
        }
    }

    private void count(RowCursor row) {
        dataRows++;
        if (row.width() < headerWidth) {
            shortRows++;
            lastShortRow = row.number();
        }
    }

    private List<Integer> readColumns() {
        return Stream.concat(source.header().mapping().fields().keySet().stream(), filtered.stream())
                .toList();
    }

    private void checkWholeSheet(RowParser parser, RowCursor rows, FillDown fillDown, ConditionalStrikes strikes)
            throws IOException {
        Header header = source.header();
        parser.checkUnits();
        parser.dates.reportSwappedDates(source, upload.problems);
        boolean onlyLastIsShort = dataRows > 1 && shortRows == 1 && lastShortRow == rows.number();
        if (onlyLastIsShort && sheet instanceof CsvBook text && text.endsAbruptly()) {
            upload.problems.add(source, Cause.CUT_OFF, rows);
        }
        MergedRanges merges = rows.merges().within(readColumns(), header.lastRow());
        if (hints == null
                && (merges.size() > 0
                        || !strikes.strikers().isEmpty()
                        || parser.dates.needsReread()
                        || parser.texts.needsReread()
                        || fillDown.needsReread())) {
            upload.rereadWith(
                    source,
                    new RereadHints(
                            merges,
                            strikes,
                            parser.dates.provenOrder(),
                            fillDown.provedOfLines,
                            parser.texts.decimalCodes()));
        }
    }
}
