package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.intake.UploadReader;
import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.report.PreviewReport;
import io.sharerate.coordinator.report.ProblemReport;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.ReadParameter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/jobs/{id}")
@Tag(name = "Jobs")
class JobContentController {
    private final JobRepository jobs;

    private final ProblemReport problems;
    private final UploadReader reader;
    private final CatalogChangeRepository changes;
    private final PreviewReport previews;

    JobContentController(
            JobRepository jobs,
            ProblemReport problems,
            UploadReader reader,
            CatalogChangeRepository changes,
            PreviewReport previews) {
        this.jobs = jobs;

        this.problems = problems;
        this.reader = reader;
        this.changes = changes;
        this.previews = previews;
    }

    @GetMapping("/problems")
    @Operation(summary = "What is wrong with the job's files, how they were read, and what is asked about them")
    ProblemReport.Problems problems(
            @PathVariable long id, @RequestParam @Nullable Cause cause, @ParameterObject Paging paging, Locale locale) {
        return problems.list(id, cause, paging, locale);
    }

    @GetMapping("/sample")
    @Operation(summary = "The first rows of the job's files, and the field that each column fills")
    Page<FileSample> sample(@PathVariable long id, @RequestParam @Nullable String encoding) throws IOException {
        return Page.of(reader.sample(jobs.get(id), ReadParameter.ifGiven("encoding", encoding)));
    }

    @GetMapping("/partners")
    @Operation(summary = "The splits added, changed, removed and unchanged, for each partner and right")
    Page<CatalogChange> partners(@PathVariable long id, @ParameterObject Paging paging) {
        return paging.cut(changes.of(jobs.get(id).id()));
    }

    @GetMapping("/preview")
    @Operation(summary = "What a waiting job would change, with the lines before and after")
    Page<PreviewReport.Item> preview(
            @PathVariable long id, @ParameterObject PreviewReport.Filter filter, @ParameterObject Paging paging) {
        return previews.page(id, filter, paging);
    }
}
