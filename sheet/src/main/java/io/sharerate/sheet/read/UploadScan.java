package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.UnpackedFiles;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.TrialReadings;
import io.sharerate.sheet.split.RowSorter;
import io.sharerate.sheet.split.ScratchSpace;
import io.sharerate.sheet.split.SplitValidator;
import io.sharerate.sheet.split.UploadPartner;
import io.sharerate.sheet.split.UploadPartners;
import io.sharerate.sheet.split.ValidatedSplits;
import io.sharerate.sheet.text.DayRange;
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
public final class UploadScan implements Closeable {
    private final DayRange month;
    private final ReadSettings settings;
    private final PartnerDirectory installation;
    private final Predicate<String> sendsChanges;
    private final ScratchSpace scratch;
    private final Map<Integer, RereadHints> lessons;
    private final ProblemCollector problems = new ProblemCollector();
    private final UploadPartners partners;
    private final RowSorter sorter;
    private final List<SourceSheet> sources = new ArrayList<>();
    private final List<Report.LeftOut> leftOut = new ArrayList<>();
    private final List<Report.ReadSheet> sheets = new ArrayList<>();
    private final QuestionCollector questions;
    private long rows;
    private long rowsLeftOut;
    private long filtered;
    private long early;
    private long unplaced;
    private boolean learned;

    private UploadScan(
            DayRange month,
            ReadSettings settings,
            PartnerDirectory installation,
            Predicate<String> sendsChanges,
            ScratchSpace scratch,
            Map<Integer, RereadHints> lessons) {
        this.month = month;
        this.settings = settings;
        this.installation = installation;
        this.sendsChanges = sendsChanges;
        this.scratch = scratch;
        this.lessons = lessons;
        this.questions = new QuestionCollector(installation);
        this.partners = new UploadPartners(installation);
        this.sorter = new RowSorter(scratch, partners);
    }

    public static Reading read(
            UnpackedFiles files,
            YearMonth month,
            ReadSettings settings,
            PartnerDirectory installation,
            Predicate<String> sendsChanges,
            ScratchSpace scratch)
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
            UnpackedFiles files,
            YearMonth month,
            ReadSettings settings,
            PartnerDirectory installation,
            Predicate<String> sendsChanges,
            ScratchSpace scratch)
            throws IOException {
        Map<Integer, RereadHints> lessons = new HashMap<>();
        while (true) {
            try (UploadScan upload =
                    new UploadScan(DayRange.of(month), settings, installation, sendsChanges, scratch, lessons)) {
                for (SheetFile file : files.files()) {
                    new FileScan(upload, file).run();
                }
                if (!upload.learned) {
                    return upload.finish(files);
                }
            }
        }
    }

    private CheckedReading finish(UnpackedFiles files) throws IOException {
        files.problems().forEach(problem -> problems.add(0, problem));
        if (files.files().isEmpty() && files.problems().isEmpty()) {
            problems.add(0, new FileRefusedException(Cause.NO_ROWS).problem("", null));
        }
        ValidatedSplits checked = new ValidatedSplits(scratch, partners.all(), sorter.spilled());
        try {
            SplitValidator check = new SplitValidator(month, sources, problems);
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

    SourceSheet addSource(String file, @Nullable String sheet, Header header) {
        if (sources.size() == Limits.SHEETS) {
            throw new FileRefusedException(Cause.TOO_MANY_SHEETS, Limits.SHEETS);
        }
        SourceSheet source = new SourceSheet(sources.size(), file, sheet, header);
        sources.add(source);
        sheets.add(source.describe(Map.of(), List.of(), List.of()));
        return source;
    }

    void describe(SourceSheet source, Map<String, List<String>> values, List<String> codes, List<String> settled) {
        sheets.set(source.index(), source.describe(values, codes, settled));
    }

    void leaveOut(Report.LeftOut part) {
        if (leftOut.size() < Limits.PROBLEMS) {
            leftOut.add(part);
        }
    }

    @Nullable
    RereadHints lesson(SourceSheet source) {
        return lessons.get(source.index());
    }

    void learn(SourceSheet source, RereadHints lesson) {
        int merges = lessons.values().stream()
                .mapToInt(other -> other.merges().size())
                .sum();
        if (merges + lesson.merges().size() > Limits.MERGED_RANGES) {
            throw new FileRefusedException(Cause.TOO_MANY_MERGES, Limits.MERGED_RANGES);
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
            throw new FileRefusedException(Cause.TOO_MANY_ROWS, Limits.ROWS);
        }
    }

    long rowsLeftOut() {
        return rowsLeftOut;
    }

    QuestionCollector questions() {
        return questions;
    }

    void countFiltered() {
        filtered++;
    }

    /** Counts a row that starts after the month. Changes are announced ahead, but a whole catalog is not. */
    void countEarly(UploadPartner partner) {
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

    DayRange month() {
        return month;
    }

    ReadSettings settings() {
        return settings;
    }

    PartnerDirectory installation() {
        return installation;
    }

    ProblemCollector problems() {
        return problems;
    }

    UploadPartners partners() {
        return partners;
    }

    RowSorter sorter() {
        return sorter;
    }

    List<SourceSheet> sources() {
        return sources;
    }

    @Override
    public void close() {
        sorter.close();
    }
}
