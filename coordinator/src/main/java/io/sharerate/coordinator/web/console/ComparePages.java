package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.report.ComparisonReport;
import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.coordinator.web.console.page.TemplateView;
import jakarta.servlet.http.HttpServletRequest;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.validation.BindException;
import org.springframework.validation.BindingResult;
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
            @Nullable By by,
            @Nullable String holder) {}

    private final ComparisonReport comparisons;
    private final Overview overview;
    private final Visibility visibility;

    ComparePages(ComparisonReport comparisons, Overview overview, Visibility visibility) {
        this.comparisons = comparisons;
        this.overview = overview;
        this.visibility = visibility;
    }

    @GetMapping("/compare")
    TemplateView compare(
            Form form, BindingResult typed, @RequestParam @Nullable Integer offset, HttpServletRequest request)
            throws BindException {
        Paging paging = new Paging(offset, form.by == By.HOLDER ? null : TemplateView.SPLITS_PER_PAGE);
        TemplateView screen = new TemplateView("compare")
                .with("months", overview.published())
                .with("partners", visibility.partners().all())
                .with("paging", paging)
                .answersRefusals(request);
        if (typed.hasErrors()) {
            throw new BindException(typed);
        }
        if (form.from == null || form.to == null) {
            return screen;
        }
        SnapshotDiff sides =
                comparisons.sides(side(form.from, form.fromRevision), side(form.to, form.toRevision), form.partner);
        return form.by == By.HOLDER
                ? screen.with("holders", comparisons.byHolder(sides, form.holder, paging))
                : screen.with("tracks", comparisons.byTrack(sides, paging));
    }

    private static String side(YearMonth month, @Nullable Integer revision) {
        return month + (revision == null ? "" : "@" + revision);
    }
}
