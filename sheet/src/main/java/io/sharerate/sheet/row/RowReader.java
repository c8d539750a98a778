package io.sharerate.sheet.row;

import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.book.Cell;
import io.sharerate.sheet.book.Rows;
import io.sharerate.sheet.book.Span;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.Source;
import io.sharerate.sheet.split.Entry;
import io.sharerate.sheet.split.Partner;
import io.sharerate.sheet.value.Days;
import io.sharerate.sheet.value.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one sheet's rows of data into entries, and reports what is wrong with each. */
final class RowReader {
    private final Upload upload;
    private final Source source;
    private final Layout layout;
    private final boolean export;
    private final int[] columns;
    private final int headerWidth;
    private final Faults faults = new Faults();
    private final TextCells texts;
    private final ShareCells shares;
    private final DateCells dates;
    private final Senders senders;
    private final Memo<Optional<Intent>> actions = new Memo<>(Words::action);
    private final Entry entry = new Entry();
    private final Span word = new Span();

    /** {@code headerWidth} is how many cells a text file's header has, blank ones included; 0 for a workbook. */
    RowReader(Upload upload, Source source, boolean textFile, int headerWidth, @Nullable Lesson lesson) {
        this.upload = upload;
        this.source = source;
        this.headerWidth = headerWidth;
        Header header = source.header();
        layout = new Layout(header);
        export = header.export();
        columns =
                Arrays.stream(Field.values()).mapToInt(header.mapping()::column).toArray();
        texts = new TextCells(faults, textFile, header);
        shares = new ShareCells(faults, header);
        dates = new DateCells(faults, lesson == null ? null : lesson.dateOrder(), lesson != null, export);
        senders = new Senders(upload, source);
        entry.source = source.index();
    }

    ShareCells shares() {
        return shares;
    }

    DateCells dates() {
        return dates;
    }

    /** Answers whether the row was one of data. {@code merged} fills in its merged cells. */
    boolean read(Rows row, Consumer<Rows> merged) throws IOException {
        boolean blank = layout.blank(row);
        boolean note = !blank
                && cell(row, Field.SHARE).blank()
                && cell(row, Field.ACTION).blank()
                && layout.note(row);
        merged.accept(row);
        if (blank || (!export && layout.total(row))) {
            return false;
        }
        if (note) {
            upload.problems().add(source, Cause.NOTE_ROW, row);
            return false;
        }
        if (Double.isNaN(numberIn(cell(row, Field.SHARE))) && isHeader(row)) {
            return false;
        }
        upload.countRow();
        data(row);
        return true;
    }

    private boolean isHeader(Rows row) {
        if (layout.repeatsHeader(row)) {
            return true;
        }
        boolean other = layout.otherHeader(row);
        if (other) {
            upload.problems().add(source, Cause.OTHER_HEADER, row);
        }
        return other;
    }

    private void data(Rows row) throws IOException {
        faults.clear();
        Sender sender = sender(row);
        Partner partner = sender.partner();
        boolean tracked = track(row);
        RightType right = right(row, sender);
        Intent intent = intent(row);
        if (intent == Intent.REMOVE) {
            entry.clearLine();
        } else {
            line(row, sender);
        }
        Days month = dates.read(Field.MONTH, cell(row, Field.MONTH), sender);
        if (headerWidth > 0 && row.width() > headerWidth && spillsOver(row)) {
            // The cells have probably shifted, so that none of them can be trusted.
            upload.problems().add(source, Cause.EXTRA_CELLS, row);
            skip(row, partner, false, null);
        } else if (!overlaps(month.first(), month.last())) {
            upload.countFiltered();
        } else if (entry.end < upload.month().first()) {
            upload.countFiltered();
            if (partner != null && right != null) {
                partner.name(right);
            }
        } else if (faults.count() > 0 || partner == null || right == null) {
            faults.report(row, source, upload.problems());
            skip(row, partner, tracked, right);
        } else {
            if (entry.start > upload.month().last()) {
                upload.countEarly(partner);
            }
            add(row, partner, right, intent);
        }
    }

    private void line(Rows row, Sender sender) {
        texts.read(Field.TITLE, cell(row, Field.TITLE), Identifiers.MAX_TITLE, entry.title);
        texts.read(Field.ROLE, cell(row, Field.ROLE), Identifiers.MAX_ROLE, entry.role);
        texts.read(Field.HOLDER, cell(row, Field.HOLDER), Identifiers.MAX_HOLDER, entry.holder);
        texts.read(Field.HOLDER_NAME, cell(row, Field.HOLDER_NAME), Identifiers.MAX_HOLDER_NAME, entry.holderName);
        entry.share = shares.read(cell(row, Field.SHARE), sender);
        int before = faults.count();
        entry.start = dates.read(Field.START_DATE, cell(row, Field.START_DATE), sender)
                .first();
        entry.end =
                dates.read(Field.END_DATE, cell(row, Field.END_DATE), sender).last();
        if (entry.end < entry.start) {
            faults.add(Field.END_DATE, Cause.END_BEFORE_START);
        }
        if (faults.count() > before) {
            // A period that is wrong cannot excuse its row as another month's.
            entry.start = Days.OPEN_START;
            entry.end = Days.OPEN_END;
        }
    }

    private Sender sender(Rows row) {
        if (!texts.read(Field.PARTNER, cell(row, Field.PARTNER), Identifiers.MAX_PARTNER, word)) {
            return senders.nobody();
        }
        Sender sender = word.isEmpty() ? senders.unnamed() : senders.named(word);
        if (sender == null) {
            faults.add(Field.PARTNER, Cause.BLANK);
            return senders.nobody();
        }
        return sender;
    }

    private boolean track(Rows row) {
        if (texts.read(Field.TRACK_ID, cell(row, Field.TRACK_ID), Identifiers.MAX_TRACK_ID, entry.track)
                && entry.track.isEmpty()) {
            faults.add(Field.TRACK_ID, Cause.BLANK);
        }
        TextCells.joinIsrc(entry.track);
        return !entry.track.isEmpty();
    }

    private @Nullable RightType right(Rows row, Sender sender) {
        return word(row, Field.RIGHT_TYPE, sender.rights(), RightType.ALL, Cause.BAD_RIGHT);
    }

    private Intent intent(Rows row) {
        return Objects.requireNonNullElse(word(row, Field.ACTION, actions, Intent.SET, Cause.BAD_ACTION), Intent.SET);
    }

    private <T> @Nullable T word(Rows row, Field field, Memo<Optional<T>> meanings, T ifBlank, Cause ifUnknown) {
        Cell cell = cell(row, field);
        if (cell.blank()) {
            return ifBlank;
        }
        if (faults.unusable(field, cell)) {
            return null;
        }
        T meaning = meanings.get(cell.kind() == Cell.Kind.TEXT ? cell.text() : Span.of(cell.shown()))
                .orElse(null);
        if (meaning == null) {
            faults.add(field, ifUnknown);
        }
        return meaning;
    }

    private void skip(Rows row, @Nullable Partner partner, boolean tracked, @Nullable RightType right)
            throws IOException {
        if (partner == null) {
            upload.partners().markAllPartial();
        } else if (!tracked || right == null) {
            partner.markPartial();
        }
        if (partner == null || !tracked) {
            upload.countUnplaced();
            return;
        }
        entry.clearLine();
        add(row, partner, right, Intent.KEEP);
    }

    private void add(Rows row, Partner partner, @Nullable RightType right, Intent intent) throws IOException {
        if (right != null) {
            partner.name(right);
        }
        entry.row = row.number();
        upload.sorter().add(partner, right, intent, entry);
    }

    private boolean spillsOver(Rows row) {
        return IntStream.range(headerWidth, row.width())
                .anyMatch(column -> !row.cell(column).blank());
    }

    private boolean overlaps(int first, int last) {
        return first <= upload.month().last() && last >= upload.month().first();
    }

    private static double numberIn(Cell cell) {
        return cell.kind() == Cell.Kind.NUMBER
                ? cell.number()
                : cell.blank() ? Double.NaN : cell.text().decimal();
    }

    @SuppressWarnings("EnumOrdinal")
    private Cell cell(Rows row, Field field) {
        return row.cell(columns[field.ordinal()]);
    }
}
