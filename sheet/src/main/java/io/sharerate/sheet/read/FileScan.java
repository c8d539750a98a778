package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.SheetHead;
import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the sheets of one file into an upload. */
final class FileScan {
    private final UploadScan upload;
    private final SheetFile file;
    private @Nullable String currentSheet;
    private final UnreadSheets unreadSheets = new UnreadSheets();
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
        try (OpenFile open = new OpenFile(file, upload.settings(), upload.installation())) {
            sheets(open);
            currentSheet = null;
            if (firstRead != null) {
                unreadSheets.confirm(upload.questions(), firstRead, firstPartners);
            }
            if (!foundHeader && likeliest != null) {
                upload.questions().keep(likeliest);
                upload.problems()
                        .add(upload.sources().size(), likeliest.source().incompleteHeader());
            } else if (readAll && upload.rows() == rows) {
                throw new FileRefusedException(upload.rowsLeftOut() > leftOut ? Cause.ALL_LEFT_OUT : Cause.NO_ROWS);
            } else if (readAll && upload.rows() - rows == upload.outsideMonth() - outside) {
                throw new FileRefusedException(
                        Cause.OTHER_MONTH,
                        YearMonth.from(LocalDate.ofEpochDay(upload.month().first())),
                        upload.rows() - rows);
            }
        } catch (FileRefusedException refusal) {
            upload.problems().add(upload.sources().size(), refusal.problem(file.name(), currentSheet));
        }
    }

    private void sheets(OpenFile open) throws IOException {
        String wanted = wantedSheet(open);
        for (Sheet page : open.pages()) {
            currentSheet = page.name();
            if (wanted != null && !named(page, wanted)) {
                leaveOut(page, Report.Reason.OTHER_SHEET);
                continue;
            }
            OpenFile.Top sheet = open.sheet(page);
            Header header = sheet.header();
            if (header == null) {
                continue;
            }
            boolean hidden = page.hidden() && wanted == null;
            if (!hidden) {
                ProblemSheets.refuse(sheet.head());
            }
            if (!hidden && header.complete()) {
                foundHeader = true;
                read(page, new SheetHead(upload.addSource(file.name(), page.name(), header), sheet.head()));
                continue;
            }
            leaveOut(page, hidden ? Report.Reason.HIDDEN_SHEET : Report.Reason.NO_HEADER);
            unreadSheets.add(Objects.toString(page.name(), ""), sheet.head());
            if (!hidden && (likeliest == null || likeness(header) > likeness(likeliest.header()))) {
                likeliest = new SheetHead(new SourceSheet(0, file.name(), page.name(), header), sheet.head());
            }
        }
    }

    /** The only sheet to read, by the upload's setting or by one that was saved for that sheet's layout. */
    private @Nullable String wantedSheet(OpenFile open) throws IOException {
        List<Sheet> pages = open.pages();
        String given = upload.settings().sheet();
        if (pages.size() == 1 && (given == null || pages.get(0).name() == null)) {
            return null;
        }
        if (given != null) {
            if (pages.stream().noneMatch(page -> named(page, given))) {
                throw new FileRefusedException(
                        Cause.NO_SUCH_SHEET,
                        given,
                        Text.cut(pages.stream().map(Sheet::name).collect(Collectors.joining(", ")), 500));
            }
            return given;
        }
        for (Sheet page : pages) {
            Header header = page.hidden() ? null : open.sheet(page).header();
            String saved = header == null ? null : header.settings().sheet();
            if (saved != null && named(page, saved)) {
                return saved;
            }
        }
        return null;
    }

    private void read(Sheet page, SheetHead head) throws IOException {
        SourceSheet source = head.source();
        boolean firstOfLayout = upload.questions().keep(head);
        RowFilter filter = new RowFilter(head.header().headings(), head.header().settings());
        List<Problem> problems = new ArrayList<>(source.headerProblems());
        filter.unmatched().forEach(key -> problems.add(source.inHeader(Cause.NO_SUCH_COLUMN, -1, key)));
        problems.forEach(problem -> upload.problems().add(source.index(), problem));
        if (problems.stream().anyMatch(problem -> problem.cause().fatal())) {
            readAll = false;
            return;
        }
        List<String> partners = new SheetScan(upload, source, page, filter.columns()).run(firstOfLayout ? head : null);
        if (firstRead == null && !partners.isEmpty()) {
            firstRead = source;
            firstPartners = partners;
        }
    }

    private void leaveOut(Sheet page, Report.Reason reason) {
        upload.leaveOut(new Report.LeftOut(file.name(), page.name(), null, null, reason, null, null));
    }

    private static boolean named(Sheet page, String name) {
        return page.name() != null && Text.clean(page.name()).equalsIgnoreCase(name);
    }

    /** By the fields that it has, and then by its width. */
    private static int likeness(Header header) {
        return header.mapping().breadth() * Limits.COLUMNS + header.headings().size();
    }
}
