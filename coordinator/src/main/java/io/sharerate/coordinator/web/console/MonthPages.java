package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.closing.MonthCloser;
import io.sharerate.coordinator.intake.RemovedPartners;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobFilter;
import io.sharerate.coordinator.report.ClaimReport;
import io.sharerate.coordinator.report.CloseCheck;
import io.sharerate.coordinator.report.JobListReport;
import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.report.RevisionReport;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import io.sharerate.model.JobStatus;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Months at a glance, one month with its history, and closing it. */
@Controller
class MonthPages {
    private static final Paging FEW = new Paging(0, 6);

    private final Overview overview;
    private final RevisionReport revisions;
    private final RemovedPartners removedPartners;
    private final MonthCloser closing;
    private final MonthForms forms;
    private final ClaimReport claims;
    private final JobListReport lists;
    private final Visibility visibility;

    MonthPages(
            Overview overview,
            RevisionReport revisions,
            RemovedPartners removedPartners,
            MonthCloser closing,
            MonthForms forms,
            ClaimReport claims,
            JobListReport lists,
            Visibility visibility) {
        this.overview = overview;
        this.revisions = revisions;
        this.removedPartners = removedPartners;
        this.closing = closing;
        this.forms = forms;
        this.claims = claims;
        this.lists = lists;
        this.visibility = visibility;
    }

    @GetMapping("/")
    TemplateView months(Paging paging) {
        Page<Overview.Summary> months = overview.list(paging);
        List<Job> unfinished = Arrays.stream(JobStatus.values())
                .filter(status -> !status.isFinished())
                .flatMap(status -> visibility.jobs(JobFilter.of(null, status), FEW).items().stream())
                .sorted(Comparator.comparing(Job::id).reversed())
                .toList();
        // A month with no rates yet may be a slip of the finger, and every partner would be missing in it.
        YearMonth latest = months.items().stream()
                .filter(month -> month.splits() > 0)
                .map(Overview.Summary::month)
                .findFirst()
                .orElse(null);
        return new TemplateView("month/list")
                .with("latest", latest)
                .with("months", months)
                .with("paging", paging)
                .with("unfinished", lists.of(unfinished))
                .with("missing", latest == null ? List.of() : overview.missing(latest));
    }

    @GetMapping("/months")
    Redirect open(@RequestParam YearMonth month) {
        return Redirect.goTo("/months/" + month);
    }

    @GetMapping("/months/{month}")
    TemplateView month(@PathVariable YearMonth month, Paging paging, Principal user) {
        Overview.Summary summary = overview.get(month);
        return new TemplateView("month/month")
                .with("month", summary)
                .with(
                        "notClosable",
                        closing.obstacleToClosing(month, summary.revision(), user.getName())
                                .orElse(null))
                .with("closes", closing.closes(month))
                .with("senders", overview.senders(month))
                .with(
                        "jobs",
                        lists.of(visibility.jobs(JobFilter.of(month, null), FEW).items()))
                .with("revisions", revisions.list(month, paging))
                .with("kept", revisions.kept(month))
                .with("unrestorable", removedPartners.unrestorable(month))
                .with("paging", paging);
    }

    @GetMapping("/months/{month}/over-claims")
    TemplateView overClaims(@PathVariable YearMonth month, Paging paging) {
        return new TemplateView("month/overClaims")
                .with("month", month)
                .with("claims", claims.overClaims(month, null, paging))
                .with("paging", paging);
    }

    @GetMapping("/months/{month}/shortfalls")
    TemplateView shortfalls(@PathVariable YearMonth month, Paging paging) {
        return new TemplateView("month/shortfalls")
                .with("month", month)
                .with("shortfalls", claims.shortfalls(month, null, paging))
                .with("paging", paging);
    }

    @GetMapping("/months/{month}/close")
    TemplateView askToClose(@PathVariable YearMonth month, Principal user, HttpServletRequest request) {
        CloseCheck check = closing.check(month);
        TemplateView screen = new TemplateView("month/close")
                .with("check", check)
                .with("closed", overview.isClosed(month))
                .answersRefusals(request);
        closing.requireCloser(check, user.getName());
        return screen;
    }

    @PostMapping("/months/{month}/close")
    Redirect close(
            @PathVariable YearMonth month,
            @RequestParam @Nullable String reason,
            @RequestParam int revision,
            Principal user) {
        closing.close(month, reason, revision, user.getName());
        return Redirect.goTo("/months/" + month).saying("close.done", month);
    }

    @GetMapping("/months/{month}/reopen")
    TemplateView askToReopen(@PathVariable YearMonth month, HttpServletRequest request) {
        TemplateView screen = new TemplateView("month/reopen")
                .with("month", month)
                .with("seen", forms.snapshot(month))
                .answersRefusals(request);
        closing.requireClosed(month);
        return screen;
    }

    @PostMapping("/months/{month}/reopen")
    Redirect reopen(
            @PathVariable YearMonth month,
            @RequestParam String reason,
            @RequestParam FormSnapshot seen,
            Principal user) {
        forms.requireUnchanged(month, seen);
        closing.reopen(month, reason, user.getName());
        return Redirect.goTo("/months/" + month).saying("reopen.done", month);
    }
}
