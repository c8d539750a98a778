package io.sharerate.sheet.read;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.ColumnKeys;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.StrikeRule;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.ColumnMapping.ColumnGroup;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.header.Qualifiers;
import io.sharerate.sheet.header.StatusColumns;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.value.Keywords;
import io.sharerate.sheet.value.ShareParser;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** After a sheet's rows: lists what was left out of it, and asks about all that no person has confirmed. */
final class SheetConfirmations {
    private final UploadScan upload;
    private final SourceSheet source;
    private final Header header;
    private final PartnerResolver senders;
    private final List<String> partners;
    private final List<String> settled = new ArrayList<>();

    SheetConfirmations(UploadScan upload, SourceSheet source, PartnerResolver senders) {
        this.upload = upload;
        this.source = source;
        this.header = source.header();
        this.senders = senders;
        this.partners = senders.codes(seen -> seen.rows);
    }

    void settle(UnreadCells unread, FillDown fillDown, List<StrikeRule> unclearStrikes) {
        if (upload.settings.partner() == null && !header.mapping().has(Field.PARTNER)) {
            String saver = String.valueOf(header.settings().partner());
            upload.problems.add(source, Cause.SAVED_PARTNER, saver);
            upload.questions.confirm(source, source.about(Cause.SAVED_PARTNER, -1, saver), null, List.of(), partners);
        }
        confirmLack(Cause.NO_HOLDER_COLUMN, seen -> seen.withoutHolder && !seen.withHolder);
        confirmLack(Cause.NO_RIGHT, seen -> seen.withoutRight);
        List<ColumnGroup> groups = header.mapping().groups();
        if (!groups.isEmpty()) {
            String shares = groups.stream()
                    .map(group -> Header.cell(
                            header.fullHeadings(), header.of(group).mapping().column(Field.SHARE)))
                    .collect(Collectors.joining(", "));
            confirm(Cause.UNFOLDED, -1, "", List.of(), Text.cut(shares, 300));
        }
        confirmColumns(Cause.FILLED_DOWN, fillDown.filled);
        confirmColumns(Cause.NOT_FILLED_DOWN, fillDown.leftBlank);
        unread.columns().forEach((column, cells) -> column(column, cells, unread.values(column)));
        unread.columns().forEach(this::confirmValues);
        unread.filters.forEach((column, cells) -> {
            if (!names(header.settings().only().keySet(), column)) {
                confirmValues(column, cells);
            }
        });
        confirmSocieties();
        confirmSheetName();
        confirmHeadings();
        // A rule's rows move as the sheet grows.
        unclearStrikes.forEach(rule -> confirm(
                Cause.CONDITIONAL_STRIKE,
                -1,
                Text.cut(Text.key(rule.formula()).replaceAll("\\d", ""), 40),
                List.of(),
                Text.cut(rule.cells(), 60)));
        unread.rows.forEach((kind, rows) -> {
            upload.leaveOut(new Report.LeftOut(
                    source.file(), source.sheet(), null, kind.filter(), kind.reason(), rows.rows, rows.firstRow));
            if (kind.reason() == Report.Reason.OUTSIDE_TABLE) {
                confirm(Cause.UNREAD_ROWS, -1, "beside", List.of(), Integer.toString(rows.firstRow));
            }
        });
        if (unread.firstNoteAmongData() > 0) {
            confirm(Cause.NOTE_AMONG_ROWS, -1, "", List.of(), Integer.toString(unread.firstNoteAmongData()));
        }
        if (unread.firstDataAbove() > 0) {
            confirm(Cause.UNREAD_ROWS, -1, "above", List.of(), Integer.toString(unread.firstDataAbove()));
        }
    }

    /** The keys of the questions that need no asking now, and none later once this reading is saved. */
    List<String> settled() {
        return settled;
    }

    /** Asks about doubtful values in an unread column: ignoring a status that was always Active does not cover Terminated. */
    private void confirmValues(int column, UnreadCells.CellCount cells) {
        String letter = ColumnMapping.letter(column);
        String heading = Header.cell(header.headings(), column);
        List<String> values = List.copyOf(cells.values);
        List<String> doubtful = StatusColumns.doubtful(heading, values);
        if (doubtful.isEmpty()) {
            return;
        }
        ReadSettings own = upload.settings;
        ReadSettings all = header.settings();
        boolean saidNow =
                names(own.columns().keySet(), column) || names(own.skip().keySet(), column);
        boolean saidBefore = names(all.columns().keySet(), column)
                || names(all.skip().keySet(), column)
                || partners.stream()
                        .allMatch(partner -> upload.directory
                                .confirmed(header.layout(), partner)
                                .contains(Question.key(Cause.UNREAD_COLUMN, letter)));
        if (saidBefore && !saidNow) {
            confirm(Cause.NEW_VALUES, column, letter, values, letter, heading, String.join(", ", doubtful));
        } else {
            settled.add(Question.key(Cause.NEW_VALUES, letter));
        }
    }

    private boolean names(Collection<String> keys, int column) {
        return keys.stream()
                .anyMatch(key -> ColumnKeys.columns(header.headings(), key).contains(column));
    }

    private void confirmSocieties() {
        if (!senders.codes(seen -> seen.withinOthersSplit).isEmpty()) {
            int column = header.mapping().column(Field.PARTNER);
            confirm(
                    Cause.SOCIETIES,
                    column,
                    "",
                    List.of(),
                    ColumnMapping.letter(column),
                    header.heading(Field.PARTNER));
        }
    }

    /** A remark in brackets and an upper tier are not read, so they must not contradict how their column was. */
    private void confirmHeadings() {
        header.mapping().fields().forEach((column, field) -> {
            String heading = Header.cell(header.fullHeadings(), column);
            if (!partners.isEmpty()
                    && !header.mapping().byHand().contains(field)
                    && Qualifiers.castDoubt(heading, field)) {
                String letter = ColumnMapping.letter(column);
                confirm(Cause.DOUBTFUL_HEADING, column, letter, List.of(), letter, heading);
            }
        });
    }

    /** A sheet's name is not read, so it must not contradict how its rows were. */
    private void confirmSheetName() {
        String name = source.sheet();
        if (name == null || header.settings().sheet() != null) {
            return;
        }
        boolean otherRight = Keywords.right(name, Map.of())
                .filter(right -> right != RightType.ALL && senders.gaveOtherRight(right))
                .isPresent();
        boolean ended = StatusColumns.saysEnded(name)
                && !header.mapping().has(Field.END_DATE)
                && !header.mapping().has(Field.ACTION);
        if (!partners.isEmpty() && (otherRight || ended || Qualifiers.notCurrent(name))) {
            confirm(Cause.SHEET_NAME, -1, Text.undatedKey(name), List.of(), name);
        }
    }

    private void column(int column, UnreadCells.CellCount cells, List<String> values) {
        String letter = ColumnMapping.letter(column);
        String heading = Header.cell(header.headings(), column);
        Report.Reason reason = header.mapping().leftOut().getOrDefault(column, Report.Reason.UNKNOWN_COLUMN);
        upload.leaveOut(
                new Report.LeftOut(source.file(), source.sheet(), letter, heading, reason, cells.rows, cells.firstRow));
        if (reason == Report.Reason.IGNORED_COLUMN || Headings.harmless(heading) || isSpare(heading, reason)) {
            return;
        }
        if (Headings.shareLike(heading)
                && header.mapping().has(Field.SHARE)
                && !header.mapping().byHand().contains(Field.SHARE)
                && values.stream().anyMatch(ShareParser::readable)) {
            upload.problems.add(
                    source.index(),
                    source.rivals(Field.SHARE, List.of(header.mapping().column(Field.SHARE), column)));
        } else {
            Cause cause = heading.isEmpty() ? Cause.UNHEADED_COLUMN : Cause.UNREAD_COLUMN;
            confirm(cause, column, letter, values, letter, heading);
        }
    }

    /** Whether it gave way to the column that a person chose, or only names the track or the partner once more. */
    private boolean isSpare(String heading, Report.Reason reason) {
        Field field = Headings.field(heading);
        return reason == Report.Reason.OTHER_COLUMN_PREFERRED
                && (header.mapping().byHand().contains(field)
                        || field == Field.PARTNER
                        || Headings.namesTrack(heading));
    }

    private void confirmColumns(Cause cause, BitSet columns) {
        columns.stream().forEach(column -> {
            String letter = ColumnMapping.letter(column);
            confirm(cause, column, letter, List.of(), letter, Header.cell(header.headings(), column));
        });
    }

    private void confirmLack(Cause cause, Predicate<PartnerContext.Seen> lacks) {
        Collection<String> lacking = senders.codes(lacks);
        if (!lacking.isEmpty()) {
            upload.questions.confirm(source, source.about(cause, -1), "", List.of(), lacking);
        }
    }

    private void confirm(Cause cause, int column, String subject, List<String> values, String... arguments) {
        upload.questions.confirm(source, source.about(cause, column, arguments), subject, values, partners);
    }
}
