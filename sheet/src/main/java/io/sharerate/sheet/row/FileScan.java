package io.sharerate.sheet.row;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.SheetFile;
import io.sharerate.sheet.Text;
import io.sharerate.sheet.book.Page;
import io.sharerate.sheet.book.Refusal;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Mapping;
import io.sharerate.sheet.problem.Source;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the sheets of one file into an upload. */
final class FileScan {
    private final Upload upload;
    private final SheetFile file;
    private @Nullable String currentSheet;
    private @Nullable Source likeliest;
    private boolean foundHeader;
    private boolean readAll = true;

    FileScan(Upload upload, SheetFile file) {
        this.upload = upload;
        this.file = file;
    }

    void run() throws IOException {
        long rows = upload.rows();
        long outside = upload.outsideMonth();
        try (OpenFile open = new OpenFile(file, upload.settings(), upload.installation())) {
            sheets(open);
            currentSheet = null;
            if (!foundHeader && likeliest != null) {
                upload.problems().add(upload.sources().size(), likeliest.incompleteHeader());
            } else if (readAll && upload.rows() == rows) {
                throw new Refusal(Cause.NO_ROWS);
            } else if (readAll && upload.rows() - rows == upload.outsideMonth() - outside) {
                throw new Refusal(
                        Cause.OTHER_MONTH,
                        YearMonth.from(LocalDate.ofEpochDay(upload.month().first())),
                        upload.rows() - rows);
            }
        } catch (Refusal refusal) {
            upload.problems().add(upload.sources().size(), refusal.problem(file.name(), currentSheet));
        }
    }

    private void sheets(OpenFile open) throws IOException {
        String wanted = wantedSheet(open);
        for (Page page : open.pages()) {
            currentSheet = page.name();
            if (wanted == null ? page.hidden() : !named(page, wanted)) {
                leaveOut(page, wanted == null ? Report.Reason.HIDDEN_SHEET : Report.Reason.OTHER_SHEET);
                continue;
            }
            Header header = open.sheet(page).header();
            if (header != null && header.complete()) {
                foundHeader = true;
                read(page, header);
            } else {
                leaveOut(page, Report.Reason.NO_HEADER);
                if (header != null && (likeliest == null || fields(header) > fields(likeliest.header()))) {
                    likeliest = new Source(0, file.name(), page.name(), header);
                }
            }
        }
    }

    /** The only sheet to read, by the upload's setting or by one that was saved for that sheet's layout. */
    private @Nullable String wantedSheet(OpenFile open) throws IOException {
        List<Page> pages = open.pages();
        String given = upload.settings().sheet();
        if (pages.size() == 1 && (given == null || pages.get(0).name() == null)) {
            return null;
        }
        if (given != null) {
            if (pages.stream().noneMatch(page -> named(page, given))) {
                throw new Refusal(
                        Cause.NO_SUCH_SHEET,
                        given,
                        Text.cut(pages.stream().map(Page::name).collect(Collectors.joining(", ")), 500));
            }
            return given;
        }
        for (Page page : pages) {
            Header header = page.hidden() ? null : open.sheet(page).header();
            String saved = header == null ? null : header.settings().sheet();
            if (saved != null && named(page, saved)) {
                return saved;
            }
        }
        return null;
    }

    private void read(Page page, Header header) throws IOException {
        Source source = upload.addSource(file.name(), page.name(), header);
        header.mapping()
                .leftOut()
                .forEach((column, reason) -> upload.leaveOut(new Report.LeftOut(
                        file.name(),
                        page.name(),
                        Mapping.letter(column),
                        Header.cell(header.headings(), column),
                        reason)));
        List<Problem> problems = source.headerProblems();
        problems.forEach(problem -> upload.problems().add(source.index(), problem));
        if (problems.stream().anyMatch(problem -> problem.cause().fatal())) {
            readAll = false;
        } else {
            if (upload.settings().partner() == null && !header.mapping().has(Field.PARTNER)) {
                upload.problems()
                        .add(
                                source,
                                Cause.SAVED_PARTNER,
                                String.valueOf(header.settings().partner()));
            }
            new SheetScan(upload, source, page).run();
        }
    }

    private void leaveOut(Page page, Report.Reason reason) {
        upload.leaveOut(new Report.LeftOut(file.name(), page.name(), null, null, reason));
    }

    private static boolean named(Page page, String name) {
        return page.name() != null && Text.clean(page.name()).equalsIgnoreCase(name);
    }

    private static int fields(Header header) {
        return header.mapping().columns().size();
    }
}
