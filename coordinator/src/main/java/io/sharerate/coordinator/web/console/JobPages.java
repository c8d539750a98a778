package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobFilter;
import io.sharerate.coordinator.job.JobOffers.Offer;
import io.sharerate.coordinator.report.ChunkReport;
import io.sharerate.coordinator.report.JobListReport;
import io.sharerate.coordinator.report.JobView;
import io.sharerate.coordinator.report.JobViewFactory;
import io.sharerate.coordinator.report.PreviewReport;
import io.sharerate.coordinator.report.ProblemReport;
import io.sharerate.coordinator.report.TimelineReport;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.saga.JobOperator;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.JobOutcome;
import io.sharerate.sheet.Cause;
import java.security.Principal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.View;

/** The list of jobs, and the pages and buttons of one. */
@Controller
class JobPages {
    private static final Comparator<CatalogChange> LARGEST_FIRST =
            Comparator.comparingLong(change -> -(change.splits().added()
                    + change.splits().changed()
                    + change.splits().removed()));

    private final JobViewFactory views;
    private final JobListReport lists;
    private final TimelineReport timelines;
    private final ChunkReport chunks;
    private final ProblemReport problems;
    private final CatalogChangeRepository changes;
    private final PreviewReport previews;
    private final JobOperator operator;
    private final Visibility visibility;

    JobPages(
            JobViewFactory views,
            JobListReport lists,
            TimelineReport timelines,
            ChunkReport chunks,
            ProblemReport problems,
            CatalogChangeRepository changes,
            PreviewReport previews,
            JobOperator operator,
            Visibility visibility) {
        this.views = views;
        this.lists = lists;
        this.timelines = timelines;
        this.chunks = chunks;
        this.problems = problems;
        this.changes = changes;
        this.previews = previews;
        this.operator = operator;
        this.visibility = visibility;
    }

    @GetMapping("/jobs")
    TemplateView list(
            @RequestParam(defaultValue = "") String month,
            @RequestParam @Nullable JobOutcome status,
            @RequestParam @Nullable String partner,
            @RequestParam @Nullable String file,
            Paging paging) {
        JobFilter filter =
                new JobFilter(month.isEmpty() ? null : MonthParser.parse(month), null, status, partner, file);
        Page<Job> jobs = visibility.jobs(filter, paging);
        return new TemplateView("job/list")
                .with("jobs", new Page<>(jobs.total(), lists.of(jobs.items())))
                .with("paging", paging);
    }

    @GetMapping("/jobs/{id}")
    TemplateView job(@PathVariable long id, Locale locale) {
        JobView view = views.of(visibility.job(id));
        // A report can be large, and the page of a moving job is asked for every second.
        ProblemReport.Problems found = view.job().status().isMoving()
                ? null
                : problems.list(id, null, new Paging(0, Paging.MAX_LIMIT), Wording.onScreen(locale));
        return new TemplateView("job/job")
                .with("view", view)
                .with("problems", found)
                .with("changes", changes.of(id).stream().sorted(LARGEST_FIRST).toList())
                .with("timelines", timelines.of(view.job()))
                .with("chunks", chunks.byPartner(id));
    }

    @GetMapping("/jobs/{id}/problems")
    TemplateView problems(@PathVariable long id, @RequestParam @Nullable Cause cause, Paging paging, Locale locale) {
        return screen("job/problems", views.of(visibility.job(id)), paging)
                .with("cause", cause)
                .with("problems", problems.list(id, cause, paging, Wording.onScreen(locale)));
    }

    @GetMapping("/jobs/{id}/preview")
    View preview(
            @PathVariable long id, PreviewReport.Filter filter, @RequestParam @Nullable Integer offset, Locale locale) {
        Paging paging = new Paging(offset, TemplateView.SPLITS_PER_PAGE);
        // The job is read first: if its change then becomes another, the old fingerprint approves nothing.
        JobView view = views.of(visibility.job(id));
        if (!view.has(Offer.PREVIEW)) {
            // As after Approve and Back. The job's page says what has become of it.
            return Redirect.show(view.job());
        }
        return screen("job/preview", view, paging)
                .with("changes", changes.of(id))
                .with("problems", problems.list(id, null, new Paging(0, 1), Wording.onScreen(locale)))
                .with("items", previews.page(id, filter, paging));
    }

    @GetMapping("/jobs/{id}/chunks")
    TemplateView chunks(@PathVariable long id, @RequestParam @Nullable ChunkStatus status, Paging paging) {
        JobView view = views.of(visibility.job(id));
        Set<Integer> replayable = new HashSet<>();
        if (view.has(Offer.REPLAY)) {
            // Should Kafka have gone since, the page that is fetched next says so.
            var unused = RefusedException.thrownBy(() -> replayable.addAll(operator.requireReplayable(id)));
        }
        return screen("job/chunks", view, paging)
                .with("chunks", chunks.list(id, status, paging))
                .with("replayable", replayable);
    }

    @PostMapping("/jobs/{id}/approve")
    Redirect approve(
            @PathVariable long id,
            @RequestParam String fingerprint,
            @RequestParam @Nullable List<@Nullable Long> takeFile,
            Principal user) {
        return Redirect.show(operator.approve(id, fingerprint, takeFile, user.getName()));
    }

    @PostMapping("/jobs/{id}/stop")
    Redirect stop(@PathVariable long id, Principal user) {
        return Redirect.show(operator.stop(id, user.getName()));
    }

    @PostMapping("/jobs/{id}/restart")
    Redirect restart(@PathVariable long id, Principal user) {
        return Redirect.show(operator.restart(id, user.getName()));
    }

    @PostMapping("/jobs/{id}/replay")
    Redirect replay(@PathVariable long id, @RequestParam @Nullable Integer chunk, Principal user) {
        return Redirect.show(operator.replay(id, chunk, user.getName()));
    }

    @PostMapping("/jobs/{id}/abandon")
    Redirect abandon(@PathVariable long id, Principal user) {
        return Redirect.show(operator.abandon(id, user.getName()));
    }

    private static TemplateView screen(String template, JobView view, Paging paging) {
        return new TemplateView(template).with("view", view).with("paging", paging);
    }
}
