package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.intake.JobLauncher;
import io.sharerate.coordinator.intake.JobParameters;
import io.sharerate.coordinator.intake.Resubmission;
import io.sharerate.coordinator.intake.UploadLauncher;
import io.sharerate.coordinator.intake.UploadParameters;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.plan.RefreshLauncher;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.retention.PurgeScheduler;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.api.JobResponse;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequestMapping("/api")
@ResponseStatus(HttpStatus.ACCEPTED)
@Tag(name = "Changing rates")
class SubmissionController {
    private final UploadLauncher uploads;
    private final JobLauncher launcher;
    private final RefreshLauncher refreshes;
    private final PurgeScheduler purges;
    private final JobResponses responses;
    private final Visibility visibility;

    SubmissionController(
            UploadLauncher uploads,
            JobLauncher launcher,
            RefreshLauncher refreshes,
            PurgeScheduler purges,
            JobResponses responses,
            Visibility visibility) {
        this.uploads = uploads;
        this.launcher = launcher;
        this.refreshes = refreshes;
        this.purges = purges;
        this.responses = responses;
        this.visibility = visibility;
    }

    @PostMapping(path = "/months/{month}/jobs", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    @Operation(summary = "Upload one or more files as one job")
    JobResponse<JobRequest> upload(
            @PathVariable YearMonth month,
            @RequestPart("file") List<MultipartFile> files,
            @ParameterObject UploadParameters parameters,
            @ParameterObject JobParameters options,
            Principal user,
            HttpServletRequest call)
            throws IOException {
        return responses.of(uploads.upload(
                month,
                files,
                parameters.request(options, call.getParameterMap()),
                parameters.isRerun(),
                user.getName()));
    }

    @PostMapping("/jobs/{id}/resubmit")
    @Operation(summary = "Submit a job's files again, with its parameters and any that are given over them")
    JobResponse<JobRequest> resubmit(
            @PathVariable long id,
            @RequestParam @Nullable YearMonth month,
            @ParameterObject UploadParameters parameters,
            @ParameterObject JobParameters options,
            Principal user,
            HttpServletRequest call) {
        JobRequest request = new Resubmission(
                        parameters.request(options, call.getParameterMap()), call.getParameterMap())
                .over(visibility.job(id).request());
        return responses.of(uploads.resubmit(id, month, request, parameters.isRerun(), user.getName()));
    }

    @PostMapping("/jobs/{id}/undo")
    @Operation(summary = "Take back one job's changes, leaving later ones in place")
    JobResponse<JobRequest> undo(@PathVariable long id, @ParameterObject JobParameters options, Principal user) {
        return responses.of(launcher.undo(id, options, user.getName()));
    }

    @PostMapping("/months/{month}/restore")
    @Operation(summary = "Publish an earlier revision again, whole or for one partner")
    JobResponse<JobRequest> restore(
            @PathVariable YearMonth month,
            @RequestParam int revision,
            @RequestParam @Nullable String partner,
            @ParameterObject JobParameters options,
            Principal user) {
        return responses.of(launcher.restore(month, revision, partner, options, user.getName()));
    }

    @PostMapping("/months/{month}/carry-forward")
    @Operation(summary = "Fill in what the month lacks from each partner's latest month, or from another")
    JobResponse<JobRequest> carryForward(
            @PathVariable YearMonth month,
            @RequestParam @Nullable YearMonth from,
            @RequestParam @Nullable String partner,
            @ParameterObject JobParameters options,
            Principal user) {
        return responses.of(launcher.carryForward(month, from, partner, options, user.getName()));
    }

    @PostMapping("/months/{month}/refresh")
    @Operation(
            summary = "Bring what this month and later ones inherited up to date, with one job for each that is behind")
    Page<JobResponse<JobRequest>> refresh(
            @PathVariable YearMonth month, @ParameterObject JobParameters options, Principal user) {
        return Page.of(refreshes.submit(month, options, user.getName())).map(responses::of);
    }

    @DeleteMapping("/months/{month}/rates")
    @Operation(summary = "Delete the month's rates, or one partner's")
    JobResponse<JobRequest> delete(
            @PathVariable YearMonth month,
            @RequestParam @Nullable String partner,
            @ParameterObject JobParameters options,
            Principal user) {
        return responses.of(launcher.delete(month, partner, options, user.getName()));
    }

    @PostMapping("/purge")
    @Operation(
            summary =
                    "Purge what is past its retention, with one job for each month that has any, or has an unfinished purge")
    Page<JobResponse<JobRequest>> purge(@RequestParam @Nullable YearMonth month, Principal user) {
        return Page.of(purges.submit(month, user.getName()).all()).map(responses::of);
    }
}
