package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Execution;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobOffers;
import io.sharerate.coordinator.job.JobOffers.Offer;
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
 * @param laterMonths those that inherited from what it changed, and have not been refreshed; none in a list
 * @param holds why it waits, or once waited, for approval
 * @param offers what the reader can do with it now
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
        JobResponse.@Nullable DeadChunks deadChunks,
        @Nullable String abandonedBy,
        JobOffers offers,
        List<Execution> executions) {

    /** Without what tells of other jobs or of the servers. A failure's text may name any track of the month. */
    JobView forPartner() {
        return new JobView(
                job.status() == JobStatus.REJECTED || job.status() == JobStatus.CHECKED ? job : job.withoutFailure(),
                baseMonths,
                List.of(),
                notCarried,
                edits,
                files,
                waiting == null || job.status().isFinished()
                        ? null
                        : Waiting.of(job.status().isMoving() ? Waiting.Cause.TURN : Waiting.Cause.APPROVAL),
                holds,
                progress,
                null,
                abandonedBy,
                offers,
                executions.stream().map(Execution::withoutFailure).toList());
    }

    public boolean has(Offer offer) {
        return offers.has(offer);
    }

    /** The state machine's actions among its offers, as the API names them. */
    public List<String> actions() {
        return offers.offered().stream()
                .filter(Offer::isAction)
                .map(Offer::label)
                .toList();
    }
}
