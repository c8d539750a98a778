package io.sharerate.coordinator.console;

import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.coordinator.console.page.Done;
import io.sharerate.coordinator.console.page.Screen;
import io.sharerate.coordinator.console.page.Settling;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobOptions;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.job.Reports;
import io.sharerate.coordinator.job.Source;
import io.sharerate.coordinator.job.UploadParameters;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.coordinator.plan.UploadReader;
import io.sharerate.coordinator.saga.UploadSubmissions;
import io.sharerate.coordinator.status.JobViews;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.multipart.MultipartFile;

/** Uploading, and submitting a job's stored files again with what they left open settled. */
@Controller
class UploadPages {
    private final UploadSubmissions submissions;
    private final UploadReader reader;
    private final Reports reports;
    private final Partners partners;
    private final Jobs jobs;
    private final JobViews views;

    UploadPages(
            UploadSubmissions submissions,
            UploadReader reader,
            Reports reports,
            Partners partners,
            Jobs jobs,
            JobViews views) {
        this.submissions = submissions;
        this.reader = reader;
        this.reports = reports;
        this.partners = partners;
        this.jobs = jobs;
        this.views = views;
    }

    /** @param job an earlier one, whose options the form starts from */
    @GetMapping("/upload")
    Screen form(@RequestParam @Nullable Long job) {
        return new Screen("upload")
                .with("partners", partners.directory().all())
                .with("earlier", job == null ? null : jobs.get(job).request());
    }

    @PostMapping("/upload")
    Done upload(
            @RequestParam YearMonth month,
            @RequestPart("file") List<MultipartFile> files,
            UploadParameters parameters,
            JobOptions options,
            Principal user,
            HttpServletRequest form)
            throws IOException {
        return Done.show(submissions.upload(
                month, files, options.with(source(parameters, form)), parameters.isRerun(), user.getName()));
    }

    /** @param encoding to show the first rows in, instead of the job's own */
    @GetMapping("/jobs/{id}/resubmit")
    Screen settle(@PathVariable long id, @RequestParam @Nullable String encoding) throws IOException {
        Job job = jobs.get(id);
        ReadSettings settings = job.request().source().settings();
        if (settings == null) {
            throw Refusal.notFound("Job " + id + " has no files.");
        }
        Report report = reports.of(id);
        List<ReadParameter> tried = new ArrayList<>(report.proposal());
        tried.addAll(ReadParameter.ifGiven("encoding", encoding));
        ReadSettings proposed = UploadParameters.settings(tried).over(settings);
        return new Screen("job/resubmit")
                .with("view", views.of(job))
                .with("settling", Settling.of(reader.sample(job, tried), proposed, report))
                .with("partners", partners.directory().all());
    }

    @PostMapping("/jobs/{id}/resubmit")
    Done resubmit(
            @PathVariable long id,
            @RequestParam @Nullable YearMonth month,
            UploadParameters parameters,
            JobOptions options,
            Principal user,
            HttpServletRequest form) {
        return Done.show(submissions.resubmit(
                id, month, options.with(source(parameters, form)), parameters.isRerun(), user.getName()));
    }

    /** Repeatable parameters can also be typed one to a line. */
    private static Source source(UploadParameters given, HttpServletRequest form) {
        return given.source(Stream.of("column", "right", "only", "skip")
                .flatMap(name -> Stream.ofNullable(form.getParameter(name + "Lines"))
                        .flatMap(String::lines)
                        .filter(line -> !line.isBlank())
                        .map(line -> new ReadParameter(name, line)))
                .toList());
    }
}
