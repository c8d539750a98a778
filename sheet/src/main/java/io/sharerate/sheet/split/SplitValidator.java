package io.sharerate.sheet.split;

import io.sharerate.model.DailyTotals;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Severity;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.split.SplitUnpacker.UnpackedRow;
import io.sharerate.sheet.text.DayRange;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checks that need all the rows of a split. Thread-safe. */
public final class SplitValidator {
    private static final int TOTALS_OF_ONE_NAMED = 10;

    private static final int RELATED_ROWS = 12;

    private final LocalDate monthStart;
    private final LocalDate monthEnd;
    private final List<SourceSheet> sources;
    private final ProblemCollector problems;
    /** After a fatal problem rows are missing or misread, and low totals would only bury it. */
    private final boolean allRead;

    public SplitValidator(DayRange month, List<SourceSheet> sources, ProblemCollector problems) {
        this.monthStart = LocalDate.ofEpochDay(month.first());
        this.monthEnd = LocalDate.ofEpochDay(month.last());
        this.sources = sources;
        this.problems = problems;
        this.allRead = !problems.fatal();
    }

    /** A partner whose splits mostly total 200 rejects the upload: skipping those would publish the others at twice their size. */
    public void rejectTotalsOf200(List<UploadPartner> partners) {
        mostly(partners, partner -> partner.doubledSplits)
                .forEach((code, source) -> problems.add(source, Cause.TOTALS_200, code));
    }

    /** The partners whose splits mostly totalled 100 before {@code of200} halved them, each with a sheet of theirs. */
    public Map<String, SourceSheet> mostlyHalved(List<UploadPartner> partners) {
        return mostly(partners, partner -> partner.halvedSplits);
    }

    /**
     * A track that totals 1, and was probably written in fractions.
     *
     * @param count the partner's splits that do
     * @param forAll whether they are so many that this one stands for them all
     */
    public record TotalOfOne(String partner, SourceSheet source, String track, long count, boolean forAll) {}

    /** A total of 1 is ordinary only for a partner that mostly holds a part of its tracks. */
    public List<TotalOfOne> totalsOfOne(List<UploadPartner> partners) {
        List<TotalOfOne> found = new ArrayList<>();
        for (UploadPartner partner : partners) {
            if (2 * partner.shortSplits.sum() < partner.splits.sum()) {
                long count = partner.splitsOfOne.sum();
                boolean forAll = count > TOTALS_OF_ONE_NAMED;
                partner.tracksOfOne.entrySet().stream()
                        .limit(forAll ? 1 : count)
                        .forEach(track -> found.add(new TotalOfOne(
                                partner.code(), sources.get(track.getValue()), track.getKey(), count, forAll)));
            }
        }
        return found;
    }

    private static void countShort(SplitUnpacker split, TotalRange totals, SourceSheet source) {
        UploadPartner partner = split.partner();
        if (!totals.one()
                || source.header().export()
                || "percent".equals(source.header().settings().shareUnit())) {
            partner.shortSplits.increment();
            return;
        }
        partner.splitsOfOne.increment();
        synchronized (partner.tracksOfOne) {
            partner.tracksOfOne.merge(split.track(), source.index(), Math::min);
            if (partner.tracksOfOne.size() > TOTALS_OF_ONE_NAMED) {
                partner.tracksOfOne.pollLastEntry();
            }
        }
    }

    private Map<String, SourceSheet> mostly(List<UploadPartner> partners, Function<UploadPartner, LongAdder> count) {
        Map<String, SourceSheet> found = new TreeMap<>();
        for (UploadPartner partner : partners) {
            if (2 * count.apply(partner).sum() > partner.splits.sum()) {
                found.put(partner.code(), sources.get(partner.firstOddSheet.intValue()));
            }
        }
        return found;
    }

    void refuse(int source, FileRefusedException refusal) {
        problems.add(
                source,
                Problem.of(
                        refusal, sources.get(source).file(), sources.get(source).sheet()));
    }

    /** Reports the split's problems, and returns what becomes of it. */
    Intent validate(SplitUnpacker split) {
        List<UnpackedRow> rows = split.rows();
        UnpackedRow removal = null;
        boolean damaged = split.inDoubt();
        for (UnpackedRow row : rows) {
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
            report(Cause.SET_AND_REMOVED, split, removal, Field.ACTION, rows, List::of);
            return Intent.KEEP;
        }
        checkTitles(split, rows);
        split.partner().splits.increment();
        if (!checkHolders(split, rows) || !checkSheets(split, rows)) {
            return Intent.KEEP;
        }
        return checkTotals(split, rows, damaged) && !damaged ? Intent.SET : Intent.KEEP;
    }

    /** A line without a holder is an error if the partner's other lines name theirs. */
    private boolean checkHolders(SplitUnpacker split, List<UnpackedRow> rows) {
        boolean valid = true;
        Set<RightType> withHolders = split.partner().withHolders;
        for (UnpackedRow row : rows) {
            if (row.line().holder() != null || row.line().holderName() != null || withHolders.isEmpty()) {
                continue;
            }
            Header header = sources.get(row.source()).header();
            Field field = header.mapping().has(Field.HOLDER) ? Field.HOLDER : Field.HOLDER_NAME;
            if (header.mapping().has(field) || withHolders.contains(split.right())) {
                valid &= !refuses(Cause.NO_HOLDER, split, row, field, List.of());
            }
        }
        return valid;
    }

    /** A holder must not recur on another sheet: a summary beside its detail would pay that holder twice. */
    private boolean checkSheets(SplitUnpacker split, List<UnpackedRow> rows) {
        if (rows.get(0).source() == rows.get(rows.size() - 1).source()) {
            return true;
        }
        Map<Object, List<UnpackedRow>> byHolder = new HashMap<>();
        for (UnpackedRow row : rows) {
            Line line = row.line();
            List<Object> names = line.holder() == null && line.holderName() == null
                    ? List.of(line)
                    : Stream.<Object>of(line.holder(), line.holderName())
                            .filter(Objects::nonNull)
                            .toList();
            for (Object name : names) {
                List<UnpackedRow> earlier = byHolder.computeIfAbsent(name, unused -> new ArrayList<>());
                for (int i = 0; i < earlier.size() && earlier.get(i).source() != row.source(); i++) {
                    if (repeats(line, earlier.get(i).line())
                            && refuses(Cause.REPEATED_ON_SHEET, split, row, Field.SHARE, List.of(earlier.get(i)))) {
                        return false;
                    }
                }
                earlier.add(row);
            }
        }
        return true;
    }

    /** Reports an error, or only a warning if the row is in an export, which may hold what an earlier release stored. */
    private boolean refuses(Cause cause, SplitUnpacker split, UnpackedRow row, Field field, List<UnpackedRow> others) {
        boolean export = sources.get(row.source()).header().export();
        report(export ? Cause.ODD_IN_EXPORT : cause, split, row, field, others, List::of);
        return !export;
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

    private void checkTitles(SplitUnpacker split, List<UnpackedRow> rows) {
        String title = split.title();
        for (UnpackedRow row : rows) {
            if (title != null && row.title() != null && !row.title().equals(title)) {
                report(Cause.TITLES_DIFFER, split, row, Field.TITLE, List.of(), () -> List.of(title));
                return;
            }
        }
    }

    /** Checks the month's totals and, since later months pay the rows that start after it, the first later month that is off. */
    private boolean checkTotals(SplitUnpacker split, List<UnpackedRow> rows, boolean damaged) {
        for (UnpackedRow row : rows) {
            if (row.line().startsAfter(monthEnd)) {
                LocalDate off = TotalRange.firstOffAfter(SplitUnpacker.lines(rows), monthEnd);
                return checkMonthOf(monthStart, split, rows, damaged)
                        && (off == null || checkMonthOf(off, split, rows, damaged));
            }
        }
        return checkTotals(split, rows, damaged, monthStart, monthEnd);
    }

    private boolean checkMonthOf(LocalDate day, SplitUnpacker split, List<UnpackedRow> rows, boolean damaged) {
        YearMonth month = YearMonth.from(day);
        List<UnpackedRow> touching =
                rows.stream().filter(row -> row.line().touches(month)).toList();
        return touching.isEmpty() || checkTotals(split, touching, damaged, month.atDay(1), month.atEndOfMonth());
    }

    private boolean checkTotals(
            SplitUnpacker split, List<UnpackedRow> rows, boolean damaged, LocalDate first, LocalDate last) {
        TotalRange totals = TotalRange.of(SplitUnpacker.lines(rows), first, last);
        if (!totals.over() && !totals.under()) {
            return true;
        }
        List<UnpackedRow> distinct = withoutRepeats(split, rows, damaged && !totals.over(), first, last);
        boolean valid = distinct.size() == rows.size();
        TotalRange rest = valid ? totals : TotalRange.of(SplitUnpacker.lines(distinct), first, last);
        if (rest.over()) {
            if (rest.doubled()) {
                split.partner().doubledSplits.increment();
                split.partner().firstOddSheet.accumulate(rows.get(0).source());
            }
            reportTotal(Cause.OVER_100, split, distinct, rest.most(), first.plusDays(rest.mostOn()));
            return false;
        }
        if (valid && !damaged && allRead) {
            if (split.partner().halved && rest.half()) {
                split.partner().halvedSplits.increment();
                split.partner().firstOddSheet.accumulate(rows.get(0).source());
            }
            countShort(split, rest, sources.get(rows.get(0).source()));
            boolean strict = split.partner().mustTotal100;
            reportTotal(
                    strict ? Cause.MUST_TOTAL_100 : Cause.UNDER_100,
                    split,
                    rows,
                    rest.least(),
                    first.plusDays(rest.leastOn()));
            return !strict;
        }
        return valid;
    }

    /** With {@code mayBeWhole}, a bad row may be what the total lacks, and so no repeat is known to be wrong. */
    private List<UnpackedRow> withoutRepeats(
            SplitUnpacker split, List<UnpackedRow> rows, boolean mayBeWhole, LocalDate first, LocalDate last) {
        if (mayBeWhole || rows.size() == 1) {
            return rows;
        }
        long[] daily = DailyTotals.of(SplitUnpacker.lines(rows), YearMonth.from(first));
        Map<Line, UnpackedRow> seen = new HashMap<>();
        List<UnpackedRow> distinct = new ArrayList<>();
        for (UnpackedRow row : rows) {
            UnpackedRow original = seen.putIfAbsent(row.line(), row);
            if (original == null || row.line().share() == 0 || TotalRange.whole(daily, row.line(), first, last)) {
                distinct.add(row);
            } else {
                report(Cause.REPEATED_ROW, split, row, Field.SHARE, List.of(original), List::of);
            }
        }
        return distinct;
    }

    private void reportTotal(Cause cause, SplitUnpacker split, List<UnpackedRow> rows, long total, LocalDate day) {
        report(cause, split, rows.get(0), Field.SHARE, rows, () -> List.of(DailyTotals.format(total), day.toString()));
    }

    /** The arguments are the partner, track and right, the places of the {@code others}, and then {@code more}. */
    private void report(
            Cause cause,
            SplitUnpacker split,
            UnpackedRow row,
            Field field,
            List<UnpackedRow> others,
            Supplier<List<String>> more) {
        SourceSheet source = sources.get(row.source());
        if (!problems.count(cause, source, row.number())) {
            return;
        }
        List<UnpackedRow> shown = others.subList(0, Math.min(others.size(), RELATED_ROWS));
        String places = shown.stream().map(other -> place(other, source)).collect(Collectors.joining(", "));
        List<String> arguments = new ArrayList<>(List.of(
                split.partner().code(),
                split.track(),
                split.right().name(),
                shown.size() < others.size() ? places + ", …" : places));
        arguments.addAll(more.get());
        List<TextRow> related = cause.severity() == Severity.WARNING
                ? List.of()
                : shown.stream()
                        .filter(other -> other.source() == row.source() && other.number() != row.number())
                        .map(other -> new TextRow(other.number(), cells(split, other)))
                        .toList();
        int column = source.header().mapping().column(field);
        problems.keep(source, source.problem(cause, row.number(), column, arguments, cells(split, row), related));
    }

    private String place(UnpackedRow row, SourceSheet from) {
        SourceSheet source = sources.get(row.source());
        if (source.index() == from.index()) {
            return Integer.toString(row.number());
        }
        String sheet = source.sheet() == null ? "" : source.sheet() + "!";
        return (source.file().equals(from.file()) ? "" : source.file() + ":") + sheet + row.number();
    }

    /** Rebuilds a row's cells from its parsed values, since the row itself was not kept. */
    private List<String> cells(SplitUnpacker split, UnpackedRow row) {
        List<String> cells = new ArrayList<>();
        sources.get(row.source()).header().mapping().columns().forEach((field, column) -> {
            while (cells.size() <= column) {
                cells.add("");
            }
            cells.set(column, Objects.toString(value(split, row, field), ""));
        });
        return cells;
    }

    private static @Nullable Object value(SplitUnpacker split, UnpackedRow row, Field field) {
        Line line = row.line();
        return switch (field) {
            case PARTNER -> split.partner().code();
            case TRACK_ID -> split.track();
            case TITLE -> row.title();
            case RIGHT_TYPE -> split.right();
            case ROLE -> line.role();
            case HOLDER -> line.holder();
            case HOLDER_NAME -> line.holderName();
            case SHARE -> row.intent() == Intent.SET ? DailyTotals.format(line.share()) : null;
            case START_DATE -> line.start();
            case END_DATE -> line.end();
            case ACTION -> row.intent();
            case MONTH -> null;
        };
    }
}
