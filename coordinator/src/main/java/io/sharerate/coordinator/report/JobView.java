package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.NotCarried;
import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse;
import io.sharerate.model.api.JobResponse.File;
import io.sharerate.model.api.JobResponse.Progress;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job with all that is shown of it.
 *
 * @param baseMonths the earlier months that its counts are against, for the catalogs that are new to its month
 * @param laterMonths those that inherited from what it changed, and have not been refreshed
 * @param holds why it waits, or once waited, for approval
 * @param actions those that its state allows now
 */
public record JobView(
        Job job,
        List<YearMonth> baseMonths,
        List<YearMonth> laterMonths,
        List<NotCarried> notCarried,
        List<EditReport.JobEdit> edits,
        List<File> files,
        @Nullable Waiting waiting,
        List<Hold> holds,
        Progress progress,
        List<String> actions,
        List<JobResponse.Execution> executions) {

    /** Whether its files can be read differently, now that it has no work under way. */
    public boolean canBeResubmitted() {
        return (job.status().isFinished() || job.status() == JobStatus.AWAITING_APPROVAL)
                && files.stream().allMatch(File::kept);
    }
}
