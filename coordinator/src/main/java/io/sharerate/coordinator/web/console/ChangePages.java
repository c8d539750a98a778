package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.intake.JobLauncher;
import io.sharerate.coordinator.intake.JobParameters;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.plan.RefreshLauncher;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import io.sharerate.model.JobKind;
import jakarta.servlet.http.HttpServletRequest;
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
    private final JobLauncher launcher;
    private final RefreshLauncher refreshes;
    private final PartnerRepository partners;
    private final JobRepository jobs;
    private final MonthRepository months;
    private final MonthForms forms;

    ChangePages(
            JobLauncher launcher,
            RefreshLauncher refreshes,
            PartnerRepository partners,
            JobRepository jobs,
            MonthRepository months,
            MonthForms forms) {
        this.launcher = launcher;
        this.refreshes = refreshes;
        this.partners = partners;
        this.jobs = jobs;
        this.months = months;
        this.forms = forms;
    }

    /** The partner is chosen on a page before this one, so that the words and the comparison are those of the choice. */
    @GetMapping("/months/{month}/restore")
    TemplateView askToRestore(
            @PathVariable YearMonth month,
            @RequestParam int revision,
            @RequestParam(defaultValue = "") String partner,
            @RequestParam(defaultValue = "false") boolean choose,
            HttpServletRequest request) {
        TemplateView screen = new TemplateView("month/restore")
                .with("month", month)
                .with("revision", revision)
                .with("seen", forms.snapshot(month))
                .answersRefusals(request);
        if (!choose) {
            return screen.with("partner", launcher.requireRestorable(month, revision, only(partner)));
        }
        months.requireOpen(month);
        months.requireKept(month, revision);
        return screen.with("choices", partners.directory().all());
    }

    @PostMapping("/months/{month}/restore")
    Redirect restore(
            @PathVariable YearMonth month,
            @RequestParam int revision,
            @RequestParam String partner,
            JobParameters options,
            @RequestParam FormSnapshot seen,
            Principal user) {
        forms.requireUnchanged(month, seen);
        return Redirect.show(launcher.restore(month, revision, only(partner), options, user.getName()));
    }

    @GetMapping("/months/{month}/carry-forward")
    TemplateView askToCarryForward(@PathVariable YearMonth month, HttpServletRequest request) {
        TemplateView screen = ask(JobKind.CARRY_FORWARD, month).answersRefusals(request);
        months.requireOpen(month);
        return screen;
    }

    @PostMapping("/months/{month}/carry-forward")
    Redirect carryForward(
            @PathVariable YearMonth month,
            @RequestParam(defaultValue = "") String from,
            @RequestParam String partner,
            JobParameters options,
            Principal user) {
        YearMonth chosen = from.isEmpty() ? null : MonthParser.parse(from);
        return Redirect.show(launcher.carryForward(month, chosen, only(partner), options, user.getName()));
    }

    @GetMapping("/months/{month}/refresh")
    TemplateView askToRefresh(@PathVariable YearMonth month, HttpServletRequest request) {
        TemplateView screen = ask(JobKind.REFRESH, month)
                .with("outdated", refreshes.outdatedFrom(month))
                .answersRefusals(request);
        refreshes.requireRefreshable(month);
        return screen;
    }

    @PostMapping("/months/{month}/refresh")
    Redirect refresh(@PathVariable YearMonth month, JobParameters options, Principal user) {
        List<Job> submitted = refreshes.submit(month, options, user.getName());
        return submitted.size() == 1
                ? Redirect.show(submitted.get(0))
                : Redirect.goTo("/jobs").saying("refresh.submitted", submitted.size());
    }

    @GetMapping("/months/{month}/delete")
    TemplateView askToDelete(@PathVariable YearMonth month, HttpServletRequest request) {
        TemplateView screen =
                ask(JobKind.DELETE, month).with("seen", forms.snapshot(month)).answersRefusals(request);
        months.requireOpen(month);
        return screen;
    }

    @PostMapping("/months/{month}/delete")
    Redirect delete(
            @PathVariable YearMonth month,
            @RequestParam String partner,
            JobParameters options,
            @RequestParam FormSnapshot seen,
            Principal user) {
        forms.requireUnchanged(month, seen);
        return Redirect.show(launcher.delete(month, only(partner), options, user.getName()));
    }

    @GetMapping("/jobs/{id}/undo")
    TemplateView askToUndo(@PathVariable long id, HttpServletRequest request) {
        Job job = jobs.get(id);
        TemplateView screen = ask(JobKind.UNDO, job.month()).with("undone", job).answersRefusals(request);
        launcher.requireUndoable(job);
        return screen;
    }

    @PostMapping("/jobs/{id}/undo")
    Redirect undo(@PathVariable long id, JobParameters options, Principal user) {
        return Redirect.show(launcher.undo(id, options, user.getName()));
    }

    private TemplateView ask(JobKind kind, YearMonth month) {
        return new TemplateView("month/change")
                .with("kind", kind)
                .with("month", month)
                .with("partners", partners.directory().all());
    }

    /** The form's choice of every partner is the empty one. */
    private static @Nullable String only(String partner) {
        return partner.isEmpty() ? null : partner;
    }
}
