package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.report.ComparisonReport;
import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.web.console.page.TemplateView;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.time.YearMonth;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Two revisions side by side, of one month or of two. */
@Controller
class ComparePages {
    enum By {
        TRACK,
        HOLDER
    }

    /** A revision that is left out is the month's head. */
    record Form(
            @Nullable YearMonth from,
            @Nullable Integer fromRevision,
            @Nullable YearMonth to,
            @Nullable Integer toRevision,
            @Nullable String partner,
            @Nullable By by) {}

    private final ComparisonReport comparisons;
    private final Overview overview;
    private final PartnerRepository partners;

    ComparePages(ComparisonReport comparisons, Overview overview, PartnerRepository partners) {
        this.comparisons = comparisons;
        this.overview = overview;
        this.partners = partners;
    }

    @GetMapping("/compare")
    TemplateView compare(Form form, @RequestParam @Nullable Integer offset) {
        Paging paging = new Paging(offset, form.by == By.HOLDER ? null : TemplateView.SPLITS_PER_PAGE);
        TemplateView screen = new TemplateView("compare")
                .with("months", overview.published())
                .with("partners", partners.directory().all())
                .with("paging", paging);
        if (form.from == null || form.to == null) {
            return screen;
        }
        return form.by == By.HOLDER
                ? screen.with("holders", comparisons.byHolder(sides(form), paging))
                : screen.with("tracks", comparisons.byTrack(sides(form), paging));
    }

    @GetMapping("/compare.xlsx")
    void workbook(Form form, Principal user, HttpServletResponse response) throws IOException {
        Download download = form.by == By.HOLDER
                ? comparisons.workbookByHolder(sides(form), user.getName())
                : comparisons.workbookByTrack(sides(form), user.getName());
        download.send(response);
    }

    private SnapshotDiff sides(Form form) {
        return comparisons.sides(side(form.from, form.fromRevision), side(form.to, form.toRevision), form.partner);
    }

    private static String side(@Nullable YearMonth month, @Nullable Integer revision) {
        return Objects.toString(month, "") + (revision == null ? "" : "@" + revision);
    }
}
