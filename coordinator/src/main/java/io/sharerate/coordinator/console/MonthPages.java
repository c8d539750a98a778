package io.sharerate.coordinator.console;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.console.page.Done;
import io.sharerate.coordinator.console.page.Screen;
import io.sharerate.coordinator.history.Closing;
import io.sharerate.coordinator.history.Overview;
import io.sharerate.coordinator.history.Revisions;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.rate.OverClaims;
import io.sharerate.coordinator.rate.Shortfalls;
import io.sharerate.model.JobStatus;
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
    private final Revisions revisions;
    private final Closing closing;
    private final OverClaims overClaims;
    private final Shortfalls shortfalls;
    private final Jobs jobs;

    MonthPages(
            Overview overview,
            Revisions revisions,
            Closing closing,
            OverClaims overClaims,
            Shortfalls shortfalls,
            Jobs jobs) {
        this.overview = overview;
        this.revisions = revisions;
        this.closing = closing;
        this.overClaims = overClaims;
        this.shortfalls = shortfalls;
        this.jobs = jobs;
    }

    @GetMapping("/")
    Screen months(Paging paging) {
        Page<Overview.Summary> months = overview.list(paging);
        List<Job> unfinished = Arrays.stream(JobStatus.values())
                .filter(status -> !status.isFinished())
                .flatMap(status -> jobs.list(null, status, FEW).items().stream())
                .sorted(Comparator.comparing(Job::id).reversed())
                .toList();
        return new Screen("month/list")
                .with("months", months)
                .with("paging", paging)
                .with("unfinished", unfinished)
                .with(
                        "missing",
                        months.items().isEmpty()
                                ? List.of()
                                : overview.missing(months.items().get(0).month()));
    }

    @GetMapping("/months")
    Done open(@RequestParam YearMonth month) {
        return Done.goTo("/months/" + month);
    }

    @GetMapping("/months/{month}")
    Screen month(@PathVariable YearMonth month, Paging paging) {
        return new Screen("month/month")
                .with("month", overview.get(month))
                .with("senders", overview.senders(month))
                .with("jobs", jobs.list(month, null, FEW))
                .with("revisions", revisions.list(month, paging))
                .with("paging", paging);
    }

    @GetMapping("/months/{month}/over-claims")
    Screen overClaims(@PathVariable YearMonth month, Paging paging) {
        return new Screen("month/overClaims")
                .with("month", month)
                .with("claims", overClaims.list(month, null, paging))
                .with("paging", paging);
    }

    @GetMapping("/months/{month}/shortfalls")
    Screen shortfalls(@PathVariable YearMonth month, Paging paging) {
        return new Screen("month/shortfalls")
                .with("month", month)
                .with("shortfalls", shortfalls.list(month, null, paging))
                .with("paging", paging);
    }

    @GetMapping("/months/{month}/close")
    Screen askToClose(@PathVariable YearMonth month) {
        return new Screen("month/close").with("check", closing.check(month));
    }

    @PostMapping("/months/{month}/close")
    Done close(
            @PathVariable YearMonth month,
            @RequestParam @Nullable String reason,
            @RequestParam int revision,
            Principal user) {
        closing.close(month, reason, revision, user.getName());
        return Done.goTo("/months/" + month).saying("close.done", month);
    }

    @GetMapping("/months/{month}/reopen")
    Screen askToReopen(@PathVariable YearMonth month) {
        return new Screen("month/reopen").with("month", month);
    }

    @PostMapping("/months/{month}/reopen")
    Done reopen(@PathVariable YearMonth month, @RequestParam String reason, Principal user) {
        closing.reopen(month, reason, user.getName());
        return Done.goTo("/months/" + month).saying("reopen.done", month);
    }
}
