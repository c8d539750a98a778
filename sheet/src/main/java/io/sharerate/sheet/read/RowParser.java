package io.sharerate.sheet.read;

import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.header.ColumnMapping.ColumnGroup;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.split.ParsedRow;
import io.sharerate.sheet.split.UploadPartner;
import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.DayRange;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.text.TextCache;
import io.sharerate.sheet.value.Keywords;
import io.sharerate.sheet.value.NonCodes;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses one sheet's rows into lines for the sorter, and reports what is wrong with each row. */
final class RowParser {
    private static final Set<Field> ALL_FIELDS = EnumSet.allOf(Field.class);
    private static final Set<String> NOTHING = Set.of("-", "–", "—", "n/a", "N/A", "없음");

    /** The columns of one of a row's lines. {@code columns} is by field; {@code own} are those of this line alone. */
    @SuppressWarnings("ArrayRecordComponent")
    private record LineColumns(
            SourceSheet source,
            int[] columns,
            Set<Field> own,
            @Nullable RightType right,
            ShareCellParser shares) {}

    private final UploadScan upload;
    private final SourceSheet source;
    private final RowClassifier classifier;
    private final boolean export;
    private final List<LineColumns> lines;
    private final UnreadCells unread;
    private final FillDown fillDown;
    private final int headerWidth;
    private final RowErrors errors = new RowErrors();
    final TextCellParser texts;
    final DateCellParser dates;
    final PartnerResolver senders;
    private final TextCache<Optional<Intent>> actions = new TextCache<>(Keywords::action);
    private final ParsedRow parsed = new ParsedRow();
    private final CharSlice word = new CharSlice();

    private int[] columns;

    /** {@code headerWidth} is how many cells a text file's header has, blank ones included; 0 for a workbook. */
    RowParser(
            UploadScan upload,
            SourceSheet source,
            boolean textFile,
            int headerWidth,
            SheetScan.@Nullable RereadHints hints,
            UnreadCells unread,
            FillDown fillDown) {
        this.unread = unread;
        this.fillDown = fillDown;
        this.upload = upload;
        this.source = source;
        this.headerWidth = headerWidth;
        Header header = source.header();
        classifier = new RowClassifier(header);
        export = header.export();
        List<ColumnGroup> groups = header.mapping().groups();
        lines = (groups.isEmpty() ? List.of(new ColumnGroup(header.mapping().columns(), ALL_FIELDS, null)) : groups)
                .stream().map(this::lineColumns).toList();
        columns = lines.get(0).columns();
        texts = new TextCellParser(errors, textFile, header, hints == null ? Set.of() : hints.decimalCodes());
        dates = new DateCellParser(errors, hints == null ? null : hints.dateOrder(), hints != null, export);
        senders = new PartnerResolver(upload, source);

        parsed.source = source.index();
    }

    private LineColumns lineColumns(ColumnGroup group) {
        SourceSheet view = source.of(group);
        int[] byField = Arrays.stream(Field.values())
                .mapToInt(view.header().mapping()::column)
                .toArray();
        return new LineColumns(view, byField, group.own(), group.right(), new ShareCellParser(errors, group.right()));
    }

    /** Reports each column of shares whose unit is in doubt for some partner. */
    void checkUnits() {
        Set<@Nullable RightType> reported = new HashSet<>();
        for (LineColumns line : lines) {
            List<String> doubted = senders.codes(line.shares()::ambiguous);
            if (!doubted.isEmpty() && reported.add(line.right())) {
                Header header = line.source().header();
                upload.problems.add(
                        source.index(),
                        source.inHeader(
                                export ? Cause.ODD_IN_EXPORT : Cause.AMBIGUOUS_SHARES,
                                header.mapping().column(Field.SHARE),
                                header.name(Field.SHARE)
                                        + (senders.codes(seen -> seen.rows).size() > 1
                                                ? " (" + Text.cut(String.join(", ", doubted), 100) + ")"
                                                : "")));
            }
        }
    }

    /** Returns whether the row was one of data. {@code merged} fills in its merged cells. */
    boolean read(RowCursor row, Consumer<RowCursor> merged) throws IOException {
        columns = lines.get(0).columns();
        boolean blank = classifier.blank(row);
        boolean note = !blank
                && cell(row, Field.SHARE).blank()
                && cell(row, Field.ACTION).blank()
                && classifier.note(row);
        merged.accept(row);
        if (blank) {
            unread.withoutData(row);
            return false;
        }
        if (!export && classifier.total(row)) {
            unread.passOver(row, Report.Reason.TOTALS, null);
            return false;
        }
        if (note) {
            unread.passOver(row, Report.Reason.NOTES, null);
            upload.problems.add(source, Cause.NOTE_ROW, row);
            return false;
        }
        if (Double.isNaN(numberIn(cell(row, Field.SHARE))) && isHeader(row)) {
            return false;
        }
        if (export && (classifier.total(row) || fillDown.hasDitto(row))) {
            upload.problems.add(source, Cause.ODD_IN_EXPORT, row);
        }
        boolean filledIn = export || fillDown.fill(row);
        errors.clear();
        PartnerContext sender = sender(row);
        boolean struck = cell(row, Field.SHARE).struck();
        String filter = sender.filter().leavesOut(row, struck);
        int inDoubt = sender.filter().columnInDoubt(row, struck);
        if (filter != null) {
            upload.countLeftOut();
            unread.passOver(row, Report.Reason.ROW_FILTER, filter);
        } else if (inDoubt >= 0) {
            upload.countRow();
            Cause cause = row.cell(inDoubt).kind() == Cell.Kind.NO_RESULT ? Cause.NO_RESULT : Cause.STRUCK;
            upload.problems.add(source, cause, row, inDoubt);
            skip(row, null, false, null);
        } else if (filledIn) {
            unread.beside(row);
            readLines(row, sender);
        } else {
            upload.countRow();
            upload.problems.add(source, Cause.STRAY_DITTO, row);
            skip(row, null, false, null);
        }
        return true;
    }

    /** Reads each line that the row fills. If it fills none, all are read: that is an error or a removal. */
    private void readLines(RowCursor row, PartnerContext named) throws IOException {
        PartnerContext sender = named;
        if (senders.isStranger(named)) {
            errors.add(Field.PARTNER, Cause.OTHER_PARTNER);
            sender = senders.nobody();
        }
        sender.seen().rows = true;
        if (lines.size() == 1) {
            readLine(row, sender, lines.get(0), ALL_FIELDS);
            return;
        }
        List<LineColumns> filled =
                lines.stream().filter(line -> isFilled(row, line)).toList();
        boolean first = true;
        for (LineColumns line : filled.isEmpty() ? lines : filled) {
            // An error in a cell that the lines share is reported once.
            readLine(row, sender, line, first ? ALL_FIELDS : line.own());
            errors.clear();
            first = false;
        }
    }

    /** Unused groups are padded with dashes, and with a share of 0 for nobody. */
    private boolean isFilled(RowCursor row, LineColumns line) {
        columns = line.columns();
        for (Field field : line.own()) {
            Cell cell = cell(row, field);
            boolean nobodys = field == Field.SHARE && line.right() == null && isZero(cell);
            if (!cell.blank() && !nobodys && !(cell.kind() == Cell.Kind.TEXT && NOTHING.contains(cell.shown()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isZero(Cell cell) {
        return numberIn(cell) == 0
                || (cell.kind() == Cell.Kind.TEXT
                        && cell.text().charAt(0) == '0'
                        && cell.shown().matches("[0.,]+ *%"));
    }

    private boolean isHeader(RowCursor row) {
        if (classifier.repeatsHeader(row)) {
            return true;
        }
        boolean other = classifier.otherHeader(row);
        if (other) {
            upload.problems.add(source, Cause.OTHER_HEADER, row);
        }
        return other;
    }

    private void readLine(RowCursor row, PartnerContext sender, LineColumns line, Set<Field> reported)
            throws IOException {
        upload.countRow();
        columns = line.columns();
        UploadPartner partner = sender.partner();
        boolean tracked = track(row);
        RightType right = line.right() != null ? line.right() : right(row, sender);
        Intent intent = intent(row);
        if (intent == Intent.REMOVE) {
            parsed.clearLine();
            checkRemovalDates(row, sender);
        } else {
            parseLine(row, sender, line.shares());
        }
        DayRange month = dates.read(Field.MONTH, cell(row, Field.MONTH), sender);
        Field excused = errors.excused();
        if (excused != null) {
            upload.problems.add(
                    source,
                    Cause.ODD_IN_EXPORT,
                    row,
                    line.source().header().mapping().column(excused));
        }
        if (row.mayBeStruck()) {
            checkStrikethrough(row);
            if (hasStruckPeriod(row)) {
                month = DayRange.OPEN;
                parsed.end = DayRange.OPEN_END;
            }
        }
        if (headerWidth > 0 && row.width() > headerWidth && spillsOver(row)) {
            // The cells have probably shifted, so that none of them can be trusted.
            upload.problems.add(source, Cause.EXTRA_CELLS, row);
            skip(row, partner, false, null);
        } else if (!overlaps(month.first(), month.last())) {
            countFiltered(row);
        } else if (parsed.end < upload.month.first()) {
            countFiltered(row);
            if (partner != null && right != null) {
                partner.name(right);
            }
        } else if (upload.finder != null) {
            // Also a row with an error, which the release that stored it may not have known.
            if (partner != null && right != null && intent == Intent.SET) {
                upload.finder.offer(partner.code(), right, parsed, row.number());
            }
        } else if (errors.count() > 0 || partner == null || right == null) {
            noteHolder(sender, right, intent);
            errors.report(row, line.source(), reported, upload.problems);
            skip(row, partner, tracked, right);
            if (partner != null
                    && (cell(row, Field.TRACK_ID).struck()
                            || cell(row, Field.RIGHT_TYPE).struck())) {
                // What is left once the struck part is gone may name another split.
                partner.markPartial();
            }
        } else {
            if (parsed.start > upload.month.last()) {
                upload.countEarly(partner);
            }
            noteHolder(sender, right, intent);
            if (senders.societyDiffersWithinSplit(partner, parsed.track, right)) {
                sender.seen().withinOthersSplit = true;
            }
            add(row, partner, right, intent);
        }
    }

    /** A removal has no period. Dates may be copied from the old line, unless they could mean to keep days of the month. */
    private void checkRemovalDates(RowCursor row, PartnerContext sender) {
        DayRange month = upload.month;
        DayRange start = dates.read(Field.START_DATE, cell(row, Field.START_DATE), sender);
        DayRange end = dates.read(Field.END_DATE, cell(row, Field.END_DATE), sender);
        boolean namesTheMonth = start.first() == month.first() && end.last() == month.last();
        if (start.first() > month.first()) {
            errors.add(Field.START_DATE, Cause.DATED_REMOVAL);
        } else if (overlaps(end.last(), end.last()) && !namesTheMonth) {
            errors.add(Field.END_DATE, Cause.DATED_REMOVAL);
        }
    }

    /** Adds one error for whatever is struck through. */
    private void checkStrikethrough(RowCursor row) {
        ALL_FIELDS.stream()
                .filter(field -> cell(row, field).struck())
                .findFirst()
                .ifPresent(field -> errors.add(field, Cause.STRUCK));
    }

    /** A date that is struck through by itself cannot excuse its row as another month's. */
    private boolean hasStruckPeriod(RowCursor row) {
        return !cell(row, Field.SHARE).struck()
                && (cell(row, Field.END_DATE).struck() || cell(row, Field.MONTH).struck());
    }

    private void countFiltered(RowCursor row) {
        upload.countFiltered();
        unread.passOver(row, Report.Reason.OTHER_MONTH, null);
    }

    private void noteHolder(PartnerContext sender, @Nullable RightType right, Intent intent) {
        if (parsed.holder.isEmpty() && parsed.holderName.isEmpty()) {
            sender.seen().withoutHolder |= intent == Intent.SET;
        } else {
            sender.seen().withHolder = true;
            if (sender.partner() != null && right != null) {
                sender.partner().nameHolder(right);
            }
        }
    }

    private void parseLine(RowCursor row, PartnerContext sender, ShareCellParser shares) {
        texts.read(Field.TITLE, cell(row, Field.TITLE), Identifiers.MAX_TITLE, parsed.title);
        texts.read(Field.ROLE, cell(row, Field.ROLE), Identifiers.MAX_ROLE, parsed.role);
        texts.read(Field.HOLDER, cell(row, Field.HOLDER), Identifiers.MAX_HOLDER, parsed.holder);
        texts.read(Field.HOLDER_NAME, cell(row, Field.HOLDER_NAME), Identifiers.MAX_HOLDER_NAME, parsed.holderName);
        // All who have 미등록 for a code would be one payee. With no name beside it, 미정 may be the name.
        if (!export && !parsed.holderName.isEmpty() && !parsed.holder.isEmpty() && NonCodes.notYet(parsed.holder)) {
            parsed.holder.clear();
        }
        parsed.share = shares.read(cell(row, Field.SHARE), sender);
        int before = errors.count();
        parsed.start = dates.read(Field.START_DATE, cell(row, Field.START_DATE), sender)
                .first();
        parsed.end =
                dates.read(Field.END_DATE, cell(row, Field.END_DATE), sender).last();
        if (parsed.end < parsed.start) {
            errors.add(Field.END_DATE, Cause.END_BEFORE_START);
        }
        if (errors.count() > before) {
            // A period that is wrong cannot excuse its row as another month's.
            parsed.start = DayRange.OPEN_START;
            parsed.end = DayRange.OPEN_END;
        }
    }

    private PartnerContext sender(RowCursor row) {
        if (!texts.read(Field.PARTNER, cell(row, Field.PARTNER), Identifiers.MAX_PARTNER, word)) {
            return senders.nobody();
        }
        PartnerContext sender = word.isEmpty() ? senders.unnamed() : senders.named(word);
        if (sender == null) {
            errors.add(Field.PARTNER, Cause.BLANK);
            return senders.nobody();
        }
        return sender;
    }

    private boolean track(RowCursor row) {
        if (texts.read(Field.TRACK_ID, cell(row, Field.TRACK_ID), Identifiers.MAX_TRACK_ID, parsed.track)
                && parsed.track.isEmpty()) {
            errors.add(Field.TRACK_ID, Cause.BLANK);
        }

        return !parsed.track.isEmpty();
    }

    private @Nullable RightType right(RowCursor row, PartnerContext sender) {
        RightType unnamed = sender.defaultRight();
        if (cell(row, Field.RIGHT_TYPE).blank() && !parsed.track.isEmpty()) {
            sender.seen().withoutRight = unnamed == null;
            sender.seen().withDefaultRight = unnamed != null;
        }
        return word(row, Field.RIGHT_TYPE, sender.rights(), unnamed == null ? RightType.ALL : unnamed, Cause.BAD_RIGHT);
    }

    private Intent intent(RowCursor row) {
        return Objects.requireNonNullElse(word(row, Field.ACTION, actions, Intent.SET, Cause.BAD_ACTION), Intent.SET);
    }

    private <T> @Nullable T word(
            RowCursor row, Field field, TextCache<Optional<T>> meanings, T ifBlank, Cause ifUnknown) {
        Cell cell = cell(row, field);
        if (cell.blank()) {
            return ifBlank;
        }
        if (errors.unusable(field, cell)) {
            return null;
        }
        T meaning = meanings.get(cell.kind() == Cell.Kind.TEXT ? cell.text() : CharSlice.of(cell.shown()))
                .orElse(null);
        if (meaning == null) {
            errors.add(field, ifUnknown);
        }
        return meaning;
    }

    private void skip(RowCursor row, @Nullable UploadPartner partner, boolean tracked, @Nullable RightType right)
            throws IOException {
        if (partner == null) {
            upload.partners.markAllPartial();
        } else if (!tracked || right == null) {
            partner.markPartial();
        }
        if (partner == null || !tracked) {
            upload.countUnplaced();
            return;
        }
        parsed.clearLine();
        add(row, partner, right, Intent.KEEP);
    }

    private void add(RowCursor row, UploadPartner partner, @Nullable RightType right, Intent intent)
            throws IOException {
        if (right != null) {
            partner.name(right);
        }
        parsed.row = row.number();
        if (upload.finder == null) {
            upload.sorter.add(partner, right, intent, parsed);
        }
    }

    private boolean spillsOver(RowCursor row) {
        return IntStream.range(headerWidth, row.width())
                .anyMatch(column -> !row.cell(column).blank());
    }

    private boolean overlaps(int first, int last) {
        return first <= upload.month.last() && last >= upload.month.first();
    }

    private static double numberIn(Cell cell) {
        return cell.kind() == Cell.Kind.NUMBER
                ? cell.number()
                : cell.blank() ? Double.NaN : cell.text().decimal();
    }

    @SuppressWarnings("EnumOrdinal")
    private Cell cell(RowCursor row, Field field) {
        return row.cell(columns[field.ordinal()]);
    }
}
