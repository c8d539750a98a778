package io.sharerate.coordinator.console;

import io.sharerate.coordinator.console.page.Done;
import io.sharerate.coordinator.console.page.Screen;
import io.sharerate.coordinator.inheritance.Refreshes;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobOptions;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.month.MonthText;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.coordinator.saga.Submissions;
import io.sharerate.model.JobKind;
import java.security.Principal;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The jobs that need no file. Each says what it will do on a page of its own before it is submitted. */
@Controller
class ChangePages {
    private final Submissions submissions;
    private final Refreshes refreshes;
    private final Partners partners;
    private final Jobs jobs;

    ChangePages(Submissions submissions, Refreshes refreshes, Partners partners, Jobs jobs) {
        this.submissions = submissions;
        this.refreshes = refreshes;
        this.partners = partners;
        this.jobs = jobs;
    }

    @GetMapping("/months/{month}/restore")
    Screen askToRestore(@PathVariable YearMonth month, @RequestParam int revision) {
        return ask(JobKind.RESTORE, month).with("revision", revision);
    }

    @PostMapping("/months/{month}/restore")
    Done restore(
            @PathVariable YearMonth month,
            @RequestParam int revision,
            @RequestParam String partner,
            JobOptions options,
            Principal user) {
        return Done.show(submissions.restore(month, revision, only(partner), options, user.getName()));
    }

    @GetMapping("/months/{month}/carry-forward")
    Screen askToCarryForward(@PathVariable YearMonth month) {
        return ask(JobKind.CARRY_FORWARD, month);
    }

    @PostMapping("/months/{month}/carry-forward")
    Done carryForward(
            @PathVariable YearMonth month,
            @RequestParam(defaultValue = "") String from,
            @RequestParam String partner,
            JobOptions options,
            Principal user) {
        YearMonth chosen = from.isEmpty() ? null : MonthText.parse(from);
        return Done.show(submissions.carryForward(month, chosen, only(partner), options, user.getName()));
    }

    @GetMapping("/months/{month}/refresh")
    Screen askToRefresh(@PathVariable YearMonth month) {
        return ask(JobKind.REFRESH, month).with("outdated", refreshes.outdatedFrom(month));
    }

    @PostMapping("/months/{month}/refresh")
    Done refresh(@PathVariable YearMonth month, JobOptions options, Principal user) {
        List<Job> submitted = refreshes.submit(month, options, user.getName());
        return submitted.size() == 1
                ? Done.show(submitted.get(0))
                : Done.goTo("/jobs").saying("refresh.submitted", submitted.size());
    }

    @GetMapping("/months/{month}/delete")
    Screen askToDelete(@PathVariable YearMonth month) {
        return ask(JobKind.DELETE, month);
    }

    @PostMapping("/months/{month}/delete")
    Done delete(@PathVariable YearMonth month, @RequestParam String partner, JobOptions options, Principal user) {
        return Done.show(submissions.delete(month, only(partner), options, user.getName()));
    }

    @GetMapping("/jobs/{id}/undo")
    Screen askToUndo(@PathVariable long id) {
        Job job = jobs.get(id);
        return ask(JobKind.UNDO, job.month()).with("undone", job);
    }

    @PostMapping("/jobs/{id}/undo")
    Done undo(@PathVariable long id, JobOptions options, Principal user) {
        return Done.show(submissions.undo(id, options, user.getName()));
    }

    private Screen ask(JobKind kind, YearMonth month) {
        return new Screen("month/change")
                .with("kind", kind)
                .with("month", month)
                .with("partners", partners.directory().all());
    }

    /** The form's choice of every partner is the empty one. */
    private static @Nullable String only(String partner) {
        return partner.isEmpty() ? null : partner;
    }
}
