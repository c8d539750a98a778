package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.intake.UploadReader;
import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.JobFilter;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.report.ChunkReport;
import io.sharerate.coordinator.report.JobWatch;
import io.sharerate.coordinator.report.PreviewReport;
import io.sharerate.coordinator.report.ProblemReport;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.saga.JobOperator;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.JobOutcome;
import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.ReadParameter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.security.Principal;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/jobs")
@Tag(name = "Jobs")
class JobController {
    private final JobResponses responses;
    private final ChunkReport chunks;
    private final JobWatch watch;
    private final JobOperator operator;
    private final ProblemReport problems;
    private final UploadReader reader;
    private final CatalogChangeRepository changes;
    private final PreviewReport previews;
    private final Visibility visibility;

    JobController(
            JobResponses responses,
            ChunkReport chunks,
            JobWatch watch,
            JobOperator operator,
            ProblemReport problems,
            UploadReader reader,
            CatalogChangeRepository changes,
            PreviewReport previews,
            Visibility visibility) {
        this.responses = responses;
        this.chunks = chunks;
        this.watch = watch;
        this.operator = operator;
        this.problems = problems;
        this.reader = reader;
        this.changes = changes;
        this.previews = previews;
        this.visibility = visibility;
    }

    @GetMapping
    @Operation(summary = "List jobs, the newest first; file is a part of a file's name")
    Page<JobResponse<JobRequest>> list(
            @RequestParam @Nullable YearMonth month,
            @RequestParam @Nullable JobStatus status,
            @RequestParam @Nullable JobOutcome outcome,
            @RequestParam @Nullable String partner,
            @RequestParam @Nullable String file,
            @ParameterObject Paging paging) {
        return responses.of(visibility.jobs(new JobFilter(month, status, outcome, partner, file), paging));
    }

    @GetMapping("/{id}")
    @Operation(
            summary = "A job; with wait, once it is neither queued nor running, or after that many seconds (up to 60)")
    JobResponse<JobRequest> job(@PathVariable long id, @RequestParam(defaultValue = "0") int wait)
            throws InterruptedException {
        return responses.of(watch.awaitSettled(id, Duration.ofSeconds(wait)));
    }

    @GetMapping("/{id}/problems")
    @Operation(summary = "What is wrong with the job's files, how they were read, and what is asked about them")
    ProblemReport.Problems problems(
            @PathVariable long id, @RequestParam @Nullable Cause cause, @ParameterObject Paging paging, Locale locale) {
        return problems.list(id, cause, paging, Wording.inApi(locale));
    }

    @GetMapping("/{id}/sample")
    @Operation(summary = "The first rows of the job's files, and the field that each column fills")
    Page<FileSample> sample(@PathVariable long id, @RequestParam @Nullable String encoding) throws IOException {
        return Page.of(reader.sample(visibility.job(id), ReadParameter.ifGiven("encoding", encoding)));
    }

    @GetMapping("/{id}/partners")
    @Operation(summary = "The splits added, changed, removed and unchanged, for each partner and right")
    Page<CatalogChange> partners(@PathVariable long id, @ParameterObject Paging paging) {
        return paging.cut(changes.of(visibility.job(id).id()));
    }

    @GetMapping("/{id}/preview")
    @Operation(summary = "What a waiting job would change, with the lines before and after")
    Page<PreviewReport.Item> preview(
            @PathVariable long id, @ParameterObject PreviewReport.Filter filter, @ParameterObject Paging paging) {
        return previews.page(id, filter, paging);
    }

    @GetMapping("/{id}/chunks")
    @Operation(summary = "A job's chunks")
    Page<ChunkReport.Chunk> chunks(
            @PathVariable long id, @RequestParam @Nullable ChunkStatus status, @ParameterObject Paging paging) {
        return chunks.list(id, status, paging);
    }

    @PostMapping("/{id}/approve")
    @Operation(
            summary =
                    "Approve a waiting job; with fingerprint, only if it still waits with that change; takeFile names the edits that its file replaces")
    JobResponse<JobRequest> approve(
            @PathVariable long id,
            @RequestParam @Nullable String fingerprint,
            @RequestParam @Nullable List<@Nullable Long> takeFile,
            Principal user) {
        return responses.of(operator.approve(id, fingerprint, takeFile, user.getName()));
    }

    @PostMapping("/{id}/stop")
    @Operation(summary = "Stop a job, which keeps its month")
    JobResponse<JobRequest> stop(@PathVariable long id, Principal user) {
        return responses.of(operator.stop(id, user.getName()));
    }

    @PostMapping("/{id}/restart")
    @Operation(summary = "Go on with a failed or stopped job")
    JobResponse<JobRequest> restart(@PathVariable long id, Principal user) {
        return responses.of(operator.restart(id, user.getName()));
    }

    @PostMapping("/{id}/replay")
    @Operation(summary = "Send a job's dead letters again, or one of them")
    JobResponse<JobRequest> replay(@PathVariable long id, @RequestParam @Nullable Integer chunk, Principal user) {
        return responses.of(operator.replay(id, chunk, user.getName()));
    }

    @PostMapping("/{id}/abandon")
    @Operation(summary = "Take back what an unfinished job wrote, or decline a waiting one")
    JobResponse<JobRequest> abandon(@PathVariable long id, Principal user) {
        return responses.of(operator.abandon(id, user.getName()));
    }
}
