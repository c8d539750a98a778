package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.intake.EditLauncher;
import io.sharerate.coordinator.intake.EditLauncher.EditBody;
import io.sharerate.coordinator.intake.EditLauncher.SplitName;
import io.sharerate.coordinator.intake.JobParameters;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.report.EditReport;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.model.api.JobResponse;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.time.YearMonth;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/months/{month}")
@Tag(name = "Edits")
class EditController {
    private final EditLauncher launcher;
    private final EditReport report;
    private final JobResponses responses;

    EditController(EditLauncher launcher, EditReport report, JobResponses responses) {
        this.launcher = launcher;
        this.report = report;
        this.responses = responses;
    }

    @GetMapping("/splits")
    @Operation(summary = "One split as an edit would find it, with its version and the edit that stands on it")
    EditReport.EditableSplit split(@PathVariable YearMonth month, @ParameterObject SplitName split) {
        return report.split(month, split);
    }

    @PutMapping("/splits")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Replace one split's lines, with a note; with version, only if it is still that one")
    JobResponse<JobRequest> edit(
            @PathVariable YearMonth month,
            @ParameterObject SplitName split,
            @ParameterObject JobParameters options,
            @RequestBody EditBody body,
            Principal user) {
        return responses.of(launcher.edit(month, split, body, options, user.getName()));
    }

    @GetMapping("/edits")
    @Operation(summary = "The edits that stand in the month, the oldest first")
    Page<EditReport.Edit> edits(@PathVariable YearMonth month, @ParameterObject Paging paging) {
        return paging.cut(report.standing(month));
    }

    @DeleteMapping("/edits")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "End an edit from this month on, so that the split is what the partner last sent")
    JobResponse<JobRequest> end(
            @PathVariable YearMonth month,
            @ParameterObject SplitName split,
            @ParameterObject JobParameters options,
            Principal user) {
        return responses.of(launcher.end(month, split, options, user.getName()));
    }
}
