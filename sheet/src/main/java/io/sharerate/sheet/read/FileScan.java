package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.FormatLimits;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.SheetHead;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.write.ProblemWorkbook;
import io.sharerate.sheet.write.TemplateWorkbook;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the sheets of one file into an upload. */
final class FileScan {
    private final UploadScan upload;
    private final SheetFile file;
    /** The names of the filled sheets that were not read, though nobody said to leave them out, by their question's subject. */
    private final Map<String, String> unreadSheets = new LinkedHashMap<>();

    private final Map<String, Integer> sheetsByShape = new HashMap<>();
    private @Nullable String currentSheet;
    private @Nullable SheetHead likeliest;
    private @Nullable SourceSheet firstRead;
    private List<String> firstPartners = List.of();
    private boolean foundHeader;
    private boolean readAll = true;

    FileScan(UploadScan upload, SheetFile file) {
        this.upload = upload;
        this.file = file;
    }

    void run() throws IOException {
        long rows = upload.rows();
        long outside = upload.outsideMonth();
        long leftOut = upload.rowsLeftOut();
        try (OpenFile open = new OpenFile(file, upload.settings, upload.directory)) {
            readSheets(open);
            currentSheet = null;
            if (firstRead != null) {
                confirmUnreadSheets(firstRead);
            }
            if (!foundHeader && likeliest != null) {
                upload.questions.keep(likeliest);
                upload.problems.add(upload.sources.size(), likeliest.source().incompleteHeader());
            } else if (readAll && upload.rows() == rows) {
                throw new FileRefusedException(upload.rowsLeftOut() > leftOut ? Cause.ALL_LEFT_OUT : Cause.NO_ROWS);
            } else if (readAll && upload.rows() - rows == upload.outsideMonth() - outside) {
                throw new FileRefusedException(Cause.OTHER_MONTH, month(), upload.rows() - rows);
            }
        } catch (FileRefusedException refusal) {
            upload.problems.add(upload.sources.size(), Problem.of(refusal, file.name(), currentSheet));
        }
    }

    private void readSheets(OpenFile open) throws IOException {
        String wanted = wantedSheet(open);
        for (Sheet sheet : open.sheets()) {
            currentSheet = sheet.name();
            if (wanted != null && !named(sheet, wanted)) {
                leaveOut(sheet, Report.Reason.OTHER_SHEET);
                continue;
            }
            SheetHead head = open.head(sheet);
            if (head == null) {
                continue;
            }
            Header header = head.header();
            boolean hidden = sheet.hidden() && wanted == null;
            if (!hidden && ProblemWorkbook.recognises(head.rows())) {
                // That workbook holds only the bad rows, so as rates it would remove all the good ones.
                throw new FileRefusedException(Cause.PROBLEM_WORKBOOK);
            }
            if (!hidden && header.complete()) {
                foundHeader = true;
                SourceSheet source = upload.addSource(
                        file.name(), sheet.name(), header, SheetMonths.of(file.name(), sheet, head, month()));
                read(sheet, new SheetHead(source, head.rows()));
                continue;
            }
            leaveOut(sheet, hidden ? Report.Reason.HIDDEN_SHEET : Report.Reason.NO_HEADER);
            addUnreadSheet(Objects.toString(sheet.name(), ""), head.rows());
            if (!hidden && (likeliest == null || likeness(header) > likeness(likeliest.header()))) {
                likeliest = head;
            }
        }
    }

    private YearMonth month() {
        return YearMonth.from(LocalDate.ofEpochDay(upload.month.first()));
    }

    /** The only sheet to read, by the upload's setting or by one that was saved for that sheet's layout. */
    private @Nullable String wantedSheet(OpenFile open) throws IOException {
        List<Sheet> sheets = open.sheets();
        String given = upload.settings.sheet();
        if (sheets.size() == 1 && (given == null || sheets.get(0).name() == null)) {
            return null;
        }
        if (given != null) {
            if (sheets.stream().noneMatch(sheet -> named(sheet, given))) {
                throw new FileRefusedException(
                        Cause.NO_SUCH_SHEET,
                        given,
                        Text.cut(sheets.stream().map(Sheet::name).collect(Collectors.joining(", ")), 500));
            }
            return given;
        }
        for (Sheet sheet : sheets) {
            SheetHead head = sheet.hidden() ? null : open.head(sheet);
            String saved = head == null ? null : head.header().settings().sheet();
            if (saved != null && named(sheet, saved)) {
                return saved;
            }
        }
        return null;
    }

    private void read(Sheet sheet, SheetHead head) throws IOException {
        SourceSheet source = head.source();
        boolean firstOfLayout = upload.questions.keep(head);
        RowFilter filter = new RowFilter(head.header().headings(), head.header().settings());
        List<Problem> problems = new ArrayList<>(source.headerProblems());
        filter.unmatched().forEach(key -> problems.add(source.inHeader(Cause.NO_SUCH_COLUMN, -1, key)));
        problems.forEach(problem -> upload.problems.add(source.index(), problem));
        if (problems.stream().anyMatch(problem -> problem.cause().fatal())) {
            readAll = false;
            return;
        }
        List<String> partners = new SheetScan(upload, source, sheet, filter.columns()).run(firstOfLayout ? head : null);
        if (firstRead == null && !partners.isEmpty()) {
            firstRead = source;
            firstPartners = partners;
        }
    }

    /**
     * "March summary" is next month's "April summary", so a sheet is known by its name without dates. Its width counts
     * too, or a note that was confirmed could become a table unseen.
     */
    private void addUnreadSheet(String name, List<TextRow> head) {
        if (!TemplateWorkbook.isGuide(head.get(0).cells())) {
            int width = head.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
            String shape = Text.undatedKey(name) + " " + width;
            unreadSheets.put(shape + " " + sheetsByShape.merge(shape, 1, Integer::sum), name);
        }
    }

    /** Unread sheets have no layout of their own, so they are confirmed with that of the first sheet that was read. */
    private void confirmUnreadSheets(SourceSheet read) {
        unreadSheets.forEach((subject, name) -> {
            Problem problem =
                    new SourceSheet(read.index(), read.file(), name, read.header()).about(Cause.UNREAD_SHEET, -1, name);
            upload.questions.confirm(read, problem, subject, List.of(), firstPartners);
        });
    }

    private void leaveOut(Sheet sheet, Report.Reason reason) {
        upload.leaveOut(new Report.LeftOut(file.name(), sheet.name(), null, null, reason, null, null));
    }

    private static boolean named(Sheet sheet, String name) {
        return sheet.name() != null && Text.clean(sheet.name()).equalsIgnoreCase(name);
    }

    /** Ranks an incomplete header by the fields that it has, and then by its width. */
    private static int likeness(Header header) {
        return header.mapping().breadth() * FormatLimits.COLUMNS
                + header.headings().size();
    }
}
