package io.sharerate.sheet.split;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Severity;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.text.DayRange;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checks that need all the rows of a split. Thread-safe. */
public final class SplitValidator {
    private static final int RELATED_ROWS = 12;

    private final LocalDate monthStart;
    private final LocalDate monthEnd;
    private final List<SourceSheet> sources;
    private final ProblemCollector problems;
    /** After a fatal problem rows are missing or misread, and low totals would only bury it. */
    private final boolean allRead;

    private final TotalsOf200 doubled = new TotalsOf200();

    public SplitValidator(DayRange month, List<SourceSheet> sources, ProblemCollector problems) {
        this.monthStart = LocalDate.ofEpochDay(month.first());
        this.monthEnd = LocalDate.ofEpochDay(month.last());
        this.sources = sources;
        this.problems = problems;
        this.allRead = !problems.fatal();
    }

    /** Reports what only all splits together show. */
    public void finish() {
        doubled.report(sources, problems);
    }

    /** The partners whose splits were whole before {@code of200} halved them, each with a sheet of theirs. */
    public Map<String, SourceSheet> halved() {
        return doubled.mostlyHalved(sources);
    }

    void refuse(int source, FileRefusedException refusal) {
        problems.add(
                source,
                refusal.problem(sources.get(source).file(), sources.get(source).sheet()));
    }

    /** Reports the split's problems, and answers what becomes of it. */
    Intent check(SplitUnpacker group) {
        List<SplitUnpacker.Row> rows = group.rows();
        SplitUnpacker.Row removal = null;
        boolean damaged = group.inDoubt();
        for (SplitUnpacker.Row row : rows) {
            removal = removal == null && row.intent() == Intent.REMOVE ? row : removal;
            damaged |= row.intent() == Intent.KEEP;
        }
        if (damaged || removal != null) {
            rows = rows.stream().filter(row -> row.intent() == Intent.SET).toList();
        }
        if (rows.isEmpty()) {
            return damaged ? Intent.KEEP : Intent.REMOVE;
        }
        if (removal != null) {
            report(Cause.SET_AND_REMOVED, group, removal, Field.ACTION, rows, List::of);
            return Intent.KEEP;
        }
        checkTitles(group, rows);
        doubled.countSplit(group.partner());
        if (!checkHolders(group, rows) || !checkSheets(group, rows)) {
            return Intent.KEEP;
        }
        return checkTotals(group, rows, damaged) && !damaged ? Intent.SET : Intent.KEEP;
    }

    /** Where other lines name their holders, one that does not has lost it. An export holds whatever was stored. */
    private boolean checkHolders(SplitUnpacker group, List<SplitUnpacker.Row> rows) {
        boolean valid = true;
        Set<RightType> withHolders = group.partner().withHolders();
        for (SplitUnpacker.Row row : rows) {
            if (row.line().holder() != null || row.line().holderName() != null || withHolders.isEmpty()) {
                continue;
            }
            Header header = sources.get(row.source()).header();
            Field field = header.mapping().has(Field.HOLDER) ? Field.HOLDER : Field.HOLDER_NAME;
            if ((header.mapping().has(field) || withHolders.contains(group.right())) && !header.export()) {
                report(Cause.NO_HOLDER, group, row, field, List.of(), List::of);
                valid = false;
            }
        }
        return valid;
    }

    /** A summary beside its detail, or an old sheet beside the new one, would pay a holder twice. */
    private boolean checkSheets(SplitUnpacker group, List<SplitUnpacker.Row> rows) {
        if (rows.get(0).source() == rows.get(rows.size() - 1).source()) {
            return true;
        }
        Map<Object, List<SplitUnpacker.Row>> byHolder = new HashMap<>();
        for (SplitUnpacker.Row row : rows) {
            Line line = row.line();
            List<Object> names = line.holder() == null && line.holderName() == null
                    ? List.of(line)
                    : Stream.<Object>of(line.holder(), line.holderName())
                            .filter(Objects::nonNull)
                            .toList();
            for (Object name : names) {
                List<SplitUnpacker.Row> earlier = byHolder.computeIfAbsent(name, unused -> new ArrayList<>());
                for (int i = 0; i < earlier.size() && earlier.get(i).source() != row.source(); i++) {
                    if (repeats(line, earlier.get(i).line())
                            && !sources.get(row.source()).header().export()) {
                        report(Cause.REPEATED_ON_SHEET, group, row, Field.SHARE, List.of(earlier.get(i)), List::of);
                        return false;
                    }
                }
                earlier.add(row);
            }
        }
        return true;
    }

    private static boolean repeats(Line line, Line other) {
        return line.share() > 0
                && other.share() > 0
                && agree(line.holder(), other.holder())
                && agree(line.role(), other.role())
                && (line.end() == null || !other.startsAfter(line.end()))
                && (other.end() == null || !line.startsAfter(other.end()));
    }

    private static boolean agree(@Nullable String text, @Nullable String other) {
        return text == null || other == null || text.equals(other);
    }

    private void checkTitles(SplitUnpacker group, List<SplitUnpacker.Row> rows) {
        String title = group.title();
        for (SplitUnpacker.Row row : rows) {
            if (title != null && row.title() != null && !row.title().equals(title)) {
                report(Cause.TITLES_DIFFER, group, row, Field.TITLE, List.of(), () -> List.of(title));
                return;
            }
        }
    }

    /** Rows that start after the month are paid by later ones, so the first of those that goes wrong is checked too. */
    private boolean checkTotals(SplitUnpacker group, List<SplitUnpacker.Row> rows, boolean damaged) {
        for (SplitUnpacker.Row row : rows) {
            if (row.line().startsAfter(monthEnd)) {
                LocalDate off = TotalRange.firstOffAfter(SplitUnpacker.lines(rows), monthEnd);
                return checkMonthOf(monthStart, group, rows, damaged)
                        && (off == null || checkMonthOf(off, group, rows, damaged));
            }
        }
        return checkTotals(group, rows, damaged, monthStart, monthEnd);
    }

    private boolean checkMonthOf(LocalDate day, SplitUnpacker group, List<SplitUnpacker.Row> rows, boolean damaged) {
        YearMonth month = YearMonth.from(day);
        List<SplitUnpacker.Row> touching =
                rows.stream().filter(row -> row.line().touches(month)).toList();
        return touching.isEmpty() || checkTotals(group, touching, damaged, month.atDay(1), month.atEndOfMonth());
    }

    private boolean checkTotals(
            SplitUnpacker group, List<SplitUnpacker.Row> rows, boolean damaged, LocalDate first, LocalDate last) {
        TotalRange totals = TotalRange.of(SplitUnpacker.lines(rows), first, last);
        if (!totals.over() && !totals.under()) {
            return true;
        }
        List<SplitUnpacker.Row> distinct = withoutRepeats(group, rows, damaged && !totals.over(), first, last);
        boolean valid = distinct.size() == rows.size();
        TotalRange rest = valid ? totals : TotalRange.of(SplitUnpacker.lines(distinct), first, last);
        if (rest.over()) {
            if (rest.doubled()) {
                doubled.countDoubled(group.partner(), rows.get(0).source());
            }
            reportTotal(Cause.OVER_100, group, distinct, rest.most(), first.plusDays(rest.mostOn()));
            return false;
        }
        if (valid && !damaged && allRead) {
            if (group.partner().halved() && rest.half()) {
                doubled.countHalved(group.partner(), rows.get(0).source());
            }
            boolean strict = group.partner().mustTotal100();
            reportTotal(
                    strict ? Cause.MUST_TOTAL_100 : Cause.UNDER_100,
                    group,
                    rows,
                    rest.least(),
                    first.plusDays(rest.leastOn()));
            return !strict;
        }
        return valid;
    }

    /** With {@code mayBeWhole}, a bad row may be what the total lacks, and so no repeat is known to be wrong. */
    private List<SplitUnpacker.Row> withoutRepeats(
            SplitUnpacker group, List<SplitUnpacker.Row> rows, boolean mayBeWhole, LocalDate first, LocalDate last) {
        if (mayBeWhole || rows.size() == 1) {
            return rows;
        }
        long[] daily = TotalRange.daily(SplitUnpacker.lines(rows), first, last);
        Map<Line, SplitUnpacker.Row> seen = new HashMap<>();
        List<SplitUnpacker.Row> distinct = new ArrayList<>();
        for (SplitUnpacker.Row row : rows) {
            SplitUnpacker.Row original = seen.putIfAbsent(row.line(), row);
            if (original == null || row.line().share() == 0 || TotalRange.whole(daily, row.line(), first, last)) {
                distinct.add(row);
            } else {
                report(Cause.REPEATED_ROW, group, row, Field.SHARE, List.of(original), List::of);
            }
        }
        return distinct;
    }

    private void reportTotal(
            Cause cause, SplitUnpacker group, List<SplitUnpacker.Row> rows, long total, LocalDate day) {
        report(cause, group, rows.get(0), Field.SHARE, rows, () -> List.of(percent(total), day.toString()));
    }

    /** The arguments are the partner, track and right, the places of the {@code others}, and then {@code more}. */
    private void report(
            Cause cause,
            SplitUnpacker group,
            SplitUnpacker.Row row,
            Field field,
            List<SplitUnpacker.Row> others,
            Supplier<List<String>> more) {
        SourceSheet source = sources.get(row.source());
        if (!problems.count(cause, source, row.number())) {
            return;
        }
        List<SplitUnpacker.Row> shown = others.subList(0, Math.min(others.size(), RELATED_ROWS));
        String places = shown.stream().map(other -> place(other, source)).collect(Collectors.joining(", "));
        List<String> arguments = new ArrayList<>(List.of(
                group.partner().code(),
                group.track(),
                group.right().name(),
                shown.size() < others.size() ? places + ", …" : places));
        arguments.addAll(more.get());
        List<TextRow> related = cause.severity() == Severity.WARNING
                ? List.of()
                : shown.stream()
                        .filter(other -> other.source() == row.source() && other.number() != row.number())
                        .map(other -> new TextRow(other.number(), cells(group, other)))
                        .toList();
        int column = source.header().mapping().column(field);
        problems.keep(source, source.problem(cause, row.number(), column, arguments, cells(group, row), related));
    }

    private String place(SplitUnpacker.Row row, SourceSheet from) {
        SourceSheet source = sources.get(row.source());
        if (source.index() == from.index()) {
            return Integer.toString(row.number());
        }
        String sheet = source.sheet() == null ? "" : source.sheet() + "!";
        return (source.file().equals(from.file()) ? "" : source.file() + ":") + sheet + row.number();
    }

    /** The row is gone by now, so its values are put back in their columns. */
    private List<String> cells(SplitUnpacker group, SplitUnpacker.Row row) {
        List<String> cells = new ArrayList<>();
        sources.get(row.source()).header().mapping().columns().forEach((field, column) -> {
            while (cells.size() <= column) {
                cells.add("");
            }
            cells.set(column, Objects.toString(value(group, row, field), ""));
        });
        return cells;
    }

    private static @Nullable Object value(SplitUnpacker group, SplitUnpacker.Row row, Field field) {
        Line line = row.line();
        return switch (field) {
            case PARTNER -> group.partner().code();
            case TRACK_ID -> group.track();
            case TITLE -> row.title();
            case RIGHT_TYPE -> group.right();
            case ROLE -> line.role();
            case HOLDER -> line.holder();
            case HOLDER_NAME -> line.holderName();
            case SHARE -> row.intent() == Intent.SET ? percent(line.share()) : null;
            case START_DATE -> line.start();
            case END_DATE -> line.end();
            case ACTION -> row.intent();
            case MONTH -> null;
        };
    }

    private static String percent(long millionths) {
        return BigDecimal.valueOf(millionths, Line.SHARE_SCALE)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }
}
