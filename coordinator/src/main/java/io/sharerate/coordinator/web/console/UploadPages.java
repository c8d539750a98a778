package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.intake.CheckSender;
import io.sharerate.coordinator.intake.JobParameters;
import io.sharerate.coordinator.intake.UploadLauncher;
import io.sharerate.coordinator.intake.UploadParameters;
import io.sharerate.coordinator.intake.UploadReader;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.report.JobViewFactory;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.ReadingWords;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.coordinator.web.console.page.ReadingForm;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import io.sharerate.model.ReadOption;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.multipart.MultipartFile;

/** Uploading, and submitting a job's stored files again with what they left open settled. */
@Controller
class UploadPages {
    private final UploadLauncher uploads;
    private final CheckSender checks;
    private final UploadReader reader;
    private final JobRepository jobs;
    private final JobViewFactory views;
    private final Visibility visibility;

    UploadPages(
            UploadLauncher uploads,
            CheckSender checks,
            UploadReader reader,
            JobRepository jobs,
            JobViewFactory views,
            Visibility visibility) {
        this.uploads = uploads;
        this.checks = checks;
        this.reader = reader;
        this.jobs = jobs;
        this.views = views;
        this.visibility = visibility;
    }

    /** @param job an earlier one, whose options the form starts from */
    @GetMapping("/upload")
    TemplateView form(@RequestParam @Nullable Long job) {
        return new TemplateView("upload")
                .with("partners", visibility.partners().all())
                .with("earlier", job == null ? null : visibility.job(job).request());
    }

    @PostMapping("/upload")
    Redirect upload(
            @RequestParam YearMonth month,
            @RequestPart("file") List<MultipartFile> files,
            UploadParameters parameters,
            JobParameters options,
            Principal user,
            HttpServletRequest form)
            throws IOException {
        return Redirect.show(uploads.upload(
                month, files, parameters.request(options, values(form)), parameters.isRerun(), user.getName()));
    }

    /** @param encoding to show the first rows in, instead of the job's own */
    @GetMapping("/jobs/{id}/resubmit")
    TemplateView settle(@PathVariable long id, @RequestParam @Nullable String encoding) throws IOException {
        Job job = visibility.job(id);
        ReadSettings settings = job.request().source().settings();
        if (settings == null) {
            throw new RefusedException(ErrorCode.NO_FILES, id);
        }
        Report report = jobs.report(id);
        List<ReadParameter> tried = new ArrayList<>(report.proposal());
        tried.addAll(ReadParameter.ifGiven("encoding", encoding));
        ReadSettings proposed = ReadingWords.parse(tried).over(settings);
        return new TemplateView("job/resubmit")
                .with("view", views.of(job))
                .with("settling", ReadingForm.of(reader.sample(job, tried), proposed, report))
                .with("partners", visibility.partners().all());
    }

    @PostMapping("/jobs/{id}/resubmit")
    Redirect resubmit(
            @PathVariable long id,
            @RequestParam @Nullable YearMonth month,
            UploadParameters parameters,
            JobParameters options,
            Principal user,
            HttpServletRequest form) {
        return Redirect.show(uploads.resubmit(
                id, month, parameters.request(options, values(form)), parameters.isRerun(), user.getName()));
    }

    @PostMapping("/jobs/{id}/send")
    Redirect send(@PathVariable long id, @RequestParam(defaultValue = "false") boolean rerun, Principal user) {
        return Redirect.show(checks.send(id, rerun, user.getName()));
    }

    /** Repeatable parameters can also be typed one to a line. */
    private static Map<String, String[]> values(HttpServletRequest form) {
        Map<String, String[]> all = new HashMap<>(form.getParameterMap());
        for (ReadOption option : ReadOption.values()) {
            String lines = form.getParameter(option.parameter() + "Lines");
            if (option.isRepeatable() && lines != null) {
                all.merge(
                        option.parameter(), lines.lines().toArray(String[]::new), StringUtils::concatenateStringArrays);
            }
        }
        return all;
    }
}
