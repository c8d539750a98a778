package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.NamedMonth;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.FormatLimits;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.UnpackedFiles;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.split.RowSorter;
import io.sharerate.sheet.split.ScratchSpace;
import io.sharerate.sheet.split.SplitValidator;
import io.sharerate.sheet.split.UploadPartner;
import io.sharerate.sheet.split.UploadPartners;
import io.sharerate.sheet.split.ValidatedSplits;
import io.sharerate.sheet.text.DayRange;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One pass over an upload's files, with what it has found so far. {@link FileScan} adds each file's rows. */
final class UploadScan implements Closeable {
    /** The input that all passes over an upload share. With a {@code finder}, the rows go to it and are not sorted. */
    record Input(
            UnpackedFiles files,
            DayRange month,
            PartnerDirectory directory,
            Predicate<String> sendsChanges,
            ScratchSpace scratch,
            @Nullable RowFinder finder) {}

    final DayRange month;
    final ReadSettings settings;
    final PartnerDirectory directory;
    final ProblemCollector problems = new ProblemCollector();
    final QuestionCollector questions;
    final UploadPartners partners;
    final RowSorter sorter;
    final @Nullable RowFinder finder;
    final List<SourceSheet> sources = new ArrayList<>();

    private final Input input;
    private final Map<Integer, SheetScan.RereadHints> hintsBySheet;
    private final List<Report.LeftOut> leftOut = new ArrayList<>();
    private final List<Report.ReadSheet> sheets = new ArrayList<>();
    private long rows;
    private long rowsLeftOut;
    private long filtered;
    private long early;
    private long unplaced;
    private boolean reread;

    private UploadScan(Input input, ReadSettings settings, Map<Integer, SheetScan.RereadHints> hintsBySheet) {
        this.input = input;
        this.month = input.month();
        this.settings = settings;
        this.directory = input.directory();
        this.finder = input.finder();
        this.hintsBySheet = hintsBySheet;
        this.questions = new QuestionCollector(directory);
        this.partners = new UploadPartners(directory);
        this.sorter = new RowSorter(input.scratch(), partners);
    }

    static Reading read(Input input, ReadSettings settings) throws IOException {
        try (UploadScan upload = scan(input, settings)) {
            return upload.finish();
        }
    }

    /**
     * Merged ranges and conditional formatting come after a sheet's rows, and its last date may settle the order of its first.
     * So that other files pay nothing for that, the rows are read as if none of this happened, and read again if it did.
     */
    static UploadScan scan(Input input, ReadSettings settings) throws IOException {
        Map<Integer, SheetScan.RereadHints> hintsBySheet = new HashMap<>();
        while (true) {
            UploadScan upload = new UploadScan(input, settings, hintsBySheet);
            try {
                upload.readFiles();
            } catch (Throwable e) {
                upload.close();
                throw e;
            }
            if (!upload.reread) {
                return upload;
            }
            upload.close();
        }
    }

    private void readFiles() throws IOException {
        if (finder != null) {
            finder.startPass();
        }
        for (SheetFile file : input.files().files()) {
            if (finder != null) {
                finder.startFile(file);
            }
            new FileScan(this, file).run();
        }
    }

    /** Validates the sorted splits, and writes the report. */
    private Reading finish() throws IOException {
        UnpackedFiles files = input.files();
        files.refused().forEach(archive -> problems.add(0, Problem.of(archive.refusal(), archive.name(), null)));
        if (files.files().isEmpty() && files.refused().isEmpty()) {
            problems.add(0, Problem.of(new FileRefusedException(Cause.NO_ROWS), "", null));
        }
        ValidatedSplits splits = new ValidatedSplits(input.scratch(), partners.all(), sorter.spilled());
        try {
            SplitValidator validator = new SplitValidator(month, sources, problems);
            splits.fill(sorter, validator);
            validator.rejectTotalsOf200(partners.all());
            validator
                    .mostlyHalved(partners.all())
                    .forEach((partner, source) -> questions.confirm(
                            source, source.about(Cause.HALVED, -1, partner), partner, List.of(), List.of(partner)));
            validator.totalsOfOne(partners.all()).forEach(this::confirmTotalOfOne);
        } catch (IOException | RuntimeException e) {
            splits.close();
            throw e;
        }
        long bad = unplaced + splits.badRows();
        boolean rejected =
                problems.fatal() || (problems.errors() > 0 && (!settings.skipInvalid() || bad + filtered == rows));
        List<Problem> kept = problems.kept();
        confirmOddExport(kept);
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
        return new Reading(report, rejected, partners.named(), partners.partial(), splits);
    }

    private void confirmTotalOfOne(SplitValidator.TotalOfOne total) {
        Problem problem =
                total.source().about(Cause.TOTALS_1, -1, total.partner(), total.track(), Long.toString(total.count()));
        String subject = total.forAll() ? total.partner() : total.partner() + " " + total.track();
        questions.confirm(total.source(), problem, subject, List.of(), List.of(total.partner()));
    }

    /** Nothing in an export shows whether it was edited, so this is asked each time. One that changes nothing never waits. */
    private void confirmOddExport(List<Problem> kept) {
        if (problems.causes().containsKey(Cause.ODD_IN_EXPORT)) {
            SourceSheet export = sources.stream()
                    .filter(source -> source.header().export())
                    .findFirst()
                    .orElseThrow();
            Problem first = kept.stream()
                    .filter(problem -> problem.cause() == Cause.ODD_IN_EXPORT)
                    .findFirst()
                    .orElse(export.about(Cause.ODD_IN_EXPORT, -1));
            questions.confirm(export, first, null, List.of(), List.of());
        }
    }

    SourceSheet addSource(String file, @Nullable String sheet, Header header, List<NamedMonth> namedMonths) {
        if (sources.size() == FormatLimits.SHEETS) {
            throw new FileRefusedException(Cause.TOO_MANY_SHEETS, FormatLimits.SHEETS);
        }
        SourceSheet source = new SourceSheet(sources.size(), file, sheet, header);
        sources.add(source);
        sheets.add(source.describe(Map.of(), List.of(), List.of(), namedMonths));
        return source;
    }

    void describe(SourceSheet source, Map<String, List<String>> values, List<String> codes, List<String> settled) {
        List<NamedMonth> namedMonths = sheets.get(source.index()).namedMonths();
        sheets.set(source.index(), source.describe(values, codes, settled, namedMonths));
    }

    void leaveOut(Report.LeftOut part) {
        if (leftOut.size() < Limits.PROBLEMS) {
            leftOut.add(part);
        }
    }

    /** Null on the sheet's first pass. */
    SheetScan.@Nullable RereadHints hints(SourceSheet source) {
        return hintsBySheet.get(source.index());
    }

    void rereadWith(SourceSheet source, SheetScan.RereadHints hints) {
        int merges = hintsBySheet.values().stream()
                .mapToInt(other -> other.merges().size())
                .sum();
        if (merges + hints.merges().size() > FormatLimits.MERGED_RANGES) {
            throw new FileRefusedException(Cause.TOO_MANY_MERGES, FormatLimits.MERGED_RANGES);
        }
        hintsBySheet.put(source.index(), hints);
        reread = true;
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

    void countFiltered() {
        filtered++;
    }

    /** Counts a row that starts after the month. Changes are announced ahead, but a whole catalog is not. */
    void countEarly(UploadPartner partner) {
        early += input.sendsChanges().test(partner.code()) ? 0 : 1;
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

    @Override
    public void close() {
        sorter.close();
    }
}
