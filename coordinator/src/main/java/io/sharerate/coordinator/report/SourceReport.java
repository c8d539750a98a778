package io.sharerate.coordinator.report;

import io.sharerate.coordinator.intake.FileRepository;
import io.sharerate.coordinator.intake.StoredFile;
import io.sharerate.coordinator.intake.StoredRowFinder;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.report.SplitSource.Finding;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.SplitRows;
import io.sharerate.sheet.SplitRows.SheetRows;
import io.sharerate.sheet.SplitRows.SourceRow;
import io.sharerate.sheet.value.Isrc;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Says where a split came from: its job, and its rows in that job's files. */
@Component
public class SourceReport {
    /** Names a split in a revision, or else in the head. */
    public record Query(
            @Nullable String partner,
            @Nullable String track,
            @Nullable RightType right,
            @Nullable Integer revision) {}

    private final MonthRepository months;
    private final SplitRepository splits;
    private final Visibility visibility;
    private final SplitTracer tracer;
    private final JobRepository jobs;
    private final FileRepository files;
    private final StoredRowFinder finder;

    SourceReport(
            MonthRepository months,
            SplitRepository splits,
            Visibility visibility,
            SplitTracer tracer,
            JobRepository jobs,
            FileRepository files,
            StoredRowFinder finder) {
        this.months = months;
        this.splits = splits;
        this.visibility = visibility;
        this.tracer = tracer;
        this.jobs = jobs;
        this.files = files;
        this.finder = finder;
    }

    public SplitSource of(YearMonth month, Query query, Locale locale) throws IOException {
        Snapshot snapshot = months.snapshot(month, query.revision());
        StoredSplit stored = find(snapshot, query);
        Split split = splits.withLines(snapshot, List.of(stored)).get(0);
        SplitTracer.Trail trail = tracer.trail(snapshot, stored)
                .orElseThrow(() -> new RefusedException(ErrorCode.REVISION_PURGED, snapshot.revision(), month));
        SplitTracer.Origin origin = trail.origin();

        Long first = origin.job();
        List<StoredFile> uploaded = first == null ? List.of() : files.of(first);
        SplitRows rows = SplitRows.NONE;
        Finding finding;
        if (first == null) {
            finding = Finding.HISTORY_PURGED;
        } else if (uploaded.isEmpty()) {
            finding = Finding.NO_FILE;
        } else if (!uploaded.stream().allMatch(StoredFile::kept)) {
            finding = Finding.FILE_PURGED;
        } else {
            rows = finder.find(jobs.get(first), split);
            finding = !rows.sheets().isEmpty()
                    ? Finding.FOUND
                    : origin.deduced() ? Finding.HISTORY_PURGED : Finding.ROWS_NOT_FOUND;
        }

        List<SplitSource.PassedOn> via = new ArrayList<>(origin.via());
        boolean lost = first == null || finding == Finding.HISTORY_PURGED;
        Job job = jobs.get(lost ? via.remove(via.size() - 1).job() : Objects.requireNonNull(first));
        List<SheetRows> sheets = shown(job, rows.sheets());
        SheetRows main = sheets.isEmpty() ? null : sheets.get(0);
        String onlyFile = !lost && uploaded.size() == 1 ? uploaded.get(0).name() : null;
        LocalDate sentFrom = rows.sentFrom();
        return new SplitSource(
                month,
                snapshot.revision(),
                Rate.of(split),
                finding,
                Language.of(locale).say("source." + finding, job.id()),
                job.id(),
                job.kind(),
                job.month(),
                job.submittedBy(),
                job.submittedAt(),
                job.approvedBy(),
                job.request().note(),
                main == null ? onlyFile : main.file(),
                main == null ? null : main.sheet(),
                main == null
                        ? List.of()
                        : main.rows().stream().map(SourceRow::number).toList(),
                sheets,
                sentFrom,
                sentFrom == null ? null : trail.before(sentFrom).orElse(null),
                via);
    }

    private StoredSplit find(Snapshot snapshot, Query query) {
        String partner = Objects.requireNonNull(visibility.partner(
                UserText.required("partner", query.partner(), Identifiers.MAX_PARTNER), List.of(snapshot)));
        List<String> spellings =
                Isrc.storedSpellings(UserText.required("track", query.track(), Identifiers.MAX_TRACK_ID));
        List<StoredSplit> found = splits.ofTracks(snapshot, spellings).stream()
                .filter(split -> split.partner().equals(partner))
                .filter(split -> query.right() == null || split.right() == query.right())
                .toList();
        if (found.stream().map(StoredSplit::right).distinct().count() > 1) {
            throw new RefusedException(ErrorCode.SEVERAL_RIGHTS, partner, spellings.get(0));
        }
        return found.stream()
                .min(Comparator.comparing(split -> spellings.indexOf(split.trackId())))
                .orElseThrow(() ->
                        new RefusedException(ErrorCode.NOTHING_TO_TRACE, snapshot.month(), partner, spellings.get(0)));
    }

    /** A column that was never read may hold anything, such as bank accounts. So its cells take an operator. */
    private List<SheetRows> shown(Job job, List<SheetRows> sheets) {
        if (sheets.isEmpty() || visibility.seesCells()) {
            return sheets;
        }
        Report report = jobs.report(job.id());
        return sheets.stream().map(sheet -> withoutUnreadCells(sheet, report)).toList();
    }

    private static SheetRows withoutUnreadCells(SheetRows sheet, Report report) {
        // A later release may read a column that the job did not.
        List<Map<String, String>> readThen = report.sheets().stream()
                .filter(read -> read.file().equals(sheet.file()) && Objects.equals(read.sheet(), sheet.sheet()))
                .map(Report.ReadSheet::fields)
                .toList();
        List<Boolean> read = sheet.columns().stream()
                .map(column -> column.field() != null
                        && readThen.stream().anyMatch(fields -> fields.containsKey(column.letter())))
                .toList();
        List<SourceRow> rows = new ArrayList<>();
        for (SourceRow row : sheet.rows()) {
            List<@Nullable String> cells = new ArrayList<>();
            for (int i = 0; i < row.cells().size(); i++) {
                cells.add(read.get(i) ? row.cells().get(i) : null);
            }
            rows.add(new SourceRow(row.number(), cells));
        }
        return new SheetRows(sheet.file(), sheet.sheet(), sheet.columns(), rows);
    }
}
