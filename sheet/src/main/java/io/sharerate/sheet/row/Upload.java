package io.sharerate.sheet.row;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Installation;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Reading;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.SheetFile;
import io.sharerate.sheet.book.Refusal;
import io.sharerate.sheet.book.Unpacked;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.Problems;
import io.sharerate.sheet.problem.Source;
import io.sharerate.sheet.proposal.TrialReadings;
import io.sharerate.sheet.split.Checked;
import io.sharerate.sheet.split.Partner;
import io.sharerate.sheet.split.Partners;
import io.sharerate.sheet.split.Scratch;
import io.sharerate.sheet.split.Sorter;
import io.sharerate.sheet.split.SplitCheck;
import io.sharerate.sheet.value.Days;
import java.io.Closeable;
import java.io.IOException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One reading of an upload's files: what it is read with, and what it has found. */
public final class Upload implements Closeable {
    private final Days month;
    private final ReadSettings settings;
    private final Installation installation;
    private final Predicate<String> sendsChanges;
    private final Scratch scratch;
    private final Map<Integer, Lesson> lessons;
    private final Problems problems = new Problems();
    private final Partners partners;
    private final Sorter sorter;
    private final List<Source> sources = new ArrayList<>();
    private final List<Report.LeftOut> leftOut = new ArrayList<>();
    private final List<Report.ReadSheet> sheets = new ArrayList<>();
    private final Questions questions;
    private long rows;
    private long rowsLeftOut;
    private long filtered;
    private long early;
    private long unplaced;
    private boolean learned;

    private Upload(
            Days month,
            ReadSettings settings,
            Installation installation,
            Predicate<String> sendsChanges,
            Scratch scratch,
            Map<Integer, Lesson> lessons) {
        this.month = month;
        this.settings = settings;
        this.installation = installation;
        this.sendsChanges = sendsChanges;
        this.scratch = scratch;
        this.lessons = lessons;
        this.questions = new Questions(installation);
        this.partners = new Partners(installation);
        this.sorter = new Sorter(scratch, partners);
    }

    public static Reading read(
            Unpacked files,
            YearMonth month,
            ReadSettings settings,
            Installation installation,
            Predicate<String> sendsChanges,
            Scratch scratch)
            throws IOException {
        CheckedReading reading = readWith(files, month, settings, installation, sendsChanges, scratch);
        if (!reading.rejected()) {
            return reading;
        }
        try {
            return reading.asking(TrialReadings.allQuestions(reading.report().questions(), settings, supposed -> {
                try (Reading trial = readWith(files, month, supposed, installation, sendsChanges, scratch)) {
                    return trial.report().questions();
                }
            }));
        } catch (IOException | RuntimeException e) {
            reading.close();
            throw e;
        }
    }

    /**
     * Merged cells are listed after a sheet's rows, and its last date may settle its first. So that other files pay
     * nothing for that, the rows are read as if neither happened, and read again if one did.
     */
    private static CheckedReading readWith(
            Unpacked files,
            YearMonth month,
            ReadSettings settings,
            Installation installation,
            Predicate<String> sendsChanges,
            Scratch scratch)
            throws IOException {
        Map<Integer, Lesson> lessons = new HashMap<>();
        while (true) {
            try (Upload upload = new Upload(Days.of(month), settings, installation, sendsChanges, scratch, lessons)) {
                for (SheetFile file : files.files()) {
                    new FileScan(upload, file).run();
                }
                if (!upload.learned) {
                    return upload.finish(files);
                }
            }
        }
    }

    private CheckedReading finish(Unpacked files) throws IOException {
        files.problems().forEach(problem -> problems.add(0, problem));
        if (files.files().isEmpty() && files.problems().isEmpty()) {
            problems.add(0, new Refusal(Cause.NO_ROWS).problem("", null));
        }
        Checked checked = new Checked(scratch, partners.all(), sorter.spilled());
        try {
            SplitCheck check = new SplitCheck(month, sources, problems);
            checked.fill(sorter, check);
            check.finish();
            check.halved()
                    .forEach((partner, source) -> questions.confirm(
                            source, source.about(Cause.HALVED, -1, partner), partner, List.of(), List.of(partner)));
        } catch (IOException | RuntimeException e) {
            checked.close();
            throw e;
        }
        long bad = unplaced + checked.badRows();
        boolean rejected =
                problems.fatal() || (problems.errors() > 0 && (!settings.skipInvalid() || bad + filtered == rows));
        List<Problem> kept = problems.kept();
        // Errors that were skipped ask nothing.
        List<Question> asked = questions.all(rejected ? kept : List.of());
        Report report = new Report(
                rows + rowsLeftOut,
                filtered + rowsLeftOut,
                rejected ? 0 : bad,
                problems.errors(),
                problems.warnings(),
                kept,
                problems.causes(),
                sheets,
                leftOut,
                sources.stream()
                        .map(source -> source.header().layout())
                        .distinct()
                        .toList(),
                asked);
        return new CheckedReading(report, rejected, partners.named(), partners.partial(), checked);
    }

    Source addSource(String file, @Nullable String sheet, Header header) {
        if (sources.size() == Limits.SHEETS) {
            throw new Refusal(Cause.TOO_MANY_SHEETS, Limits.SHEETS);
        }
        Source source = new Source(sources.size(), file, sheet, header);
        sources.add(source);
        sheets.add(source.describe(Map.of(), List.of(), List.of()));
        return source;
    }

    void describe(Source source, Map<String, List<String>> values, List<String> codes, List<String> settled) {
        sheets.set(source.index(), source.describe(values, codes, settled));
    }

    void leaveOut(Report.LeftOut part) {
        if (leftOut.size() < Limits.PROBLEMS) {
            leftOut.add(part);
        }
    }

    @Nullable
    Lesson lesson(Source source) {
        return lessons.get(source.index());
    }

    void learn(Source source, Lesson lesson) {
        int merges = lessons.values().stream()
                .mapToInt(other -> other.merges().size())
                .sum();
        if (merges + lesson.merges().size() > Limits.MERGED_RANGES) {
            throw new Refusal(Cause.TOO_MANY_MERGES, Limits.MERGED_RANGES);
        }
        lessons.put(source.index(), lesson);
        learned = true;
    }

    void countRow() {
        requireRoom();
        rows++;
    }

    /** Counts a row that {@code only} or {@code skip} leaves out. */
    void countLeftOut() {
        requireRoom();
        rowsLeftOut++;
    }

    private void requireRoom() {
        if (rows + rowsLeftOut == Limits.ROWS) {
            throw new Refusal(Cause.TOO_MANY_ROWS, Limits.ROWS);
        }
    }

    long rowsLeftOut() {
        return rowsLeftOut;
    }

    Questions questions() {
        return questions;
    }

    void countFiltered() {
        filtered++;
    }

    /** Counts a row that starts after the month. Changes are announced ahead, but a whole catalog is not. */
    void countEarly(Partner partner) {
        early += sendsChanges.test(partner.code()) ? 0 : 1;
    }

    /** Counts a bad row that does not say which track it belongs to. */
    void countUnplaced() {
        unplaced++;
    }

    long rows() {
        return rows;
    }

    /** The rows that suggest a file meant for another month. */
    long outsideMonth() {
        return filtered + early;
    }

    Days month() {
        return month;
    }

    ReadSettings settings() {
        return settings;
    }

    Installation installation() {
        return installation;
    }

    Problems problems() {
        return problems;
    }

    Partners partners() {
        return partners;
    }

    Sorter sorter() {
        return sorter;
    }

    List<Source> sources() {
        return sources;
    }

    @Override
    public void close() {
        sorter.close();
    }
}
