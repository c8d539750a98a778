package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.job.Execution;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.report.EditReport;
import io.sharerate.coordinator.report.JobListReport;
import io.sharerate.coordinator.report.JobView;
import io.sharerate.coordinator.report.JobViewFactory;
import io.sharerate.coordinator.report.Share;
import io.sharerate.coordinator.report.Waiting;
import io.sharerate.coordinator.request.FailureReason;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.model.api.JobResponse;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives a job the form that the API promises, whatever else the coordinator keeps about it. */
@Component
class JobResponses {
    private final JobViewFactory views;
    private final JobListReport lists;

    JobResponses(JobViewFactory views, JobListReport lists) {
        this.views = views;
        this.lists = lists;
    }

    JobResponse<JobRequest> of(Job job) {
        JobView view = views.of(job);
        return of(view, view.laterMonths());
    }

    Page<JobResponse<JobRequest>> of(Page<Job> jobs) {
        return views.of(jobs).map(view -> of(view, null));
    }

    private JobResponse<JobRequest> of(JobView view, @Nullable List<YearMonth> laterMonths) {
        Job job = view.job();
        JobContext plan = job.context();
        return new JobResponse<>(
                job.id(),
                job.month(),
                job.kind(),
                job.status(),
                job.phase(),
                job.request(),
                job.runId(),
                job.submittedBy(),
                job.submittedAt(),
                job.finishedAt(),
                new JobResponse.Context(
                        plan.draftRevision(),
                        plan.chunks(),
                        plan.splitsToDelete(),
                        plan.splitsToRegister(),
                        plan.linesToRegister()),
                job.revision(),
                splits(job.splits()),
                splits(job.written()),
                job.skipped(),
                job.errors(),
                job.warnings(),
                job.fingerprint(),
                job.approvedBy(),
                view.abandonedBy(),
                job.outcome().name(),
                words(job.failure()),
                view.baseMonths(),
                laterMonths,
                view.notCarried().stream()
                        .map(left -> new JobResponse.NotCarried(
                                left.partner(), left.cause().name(), Wording.API.say(left)))
                        .toList(),
                view.edits().stream().map(JobResponses::edit).toList(),
                lists.partnersOf(job),
                view.files(),
                view.waiting() == null ? null : waiting(view.waiting()),
                view.holds().stream().map(JobResponses::hold).toList(),
                view.progress(),
                view.deadChunks(),
                view.actions(),
                view.offers().withheld().entrySet().stream()
                        .filter(each -> each.getKey().isAction())
                        .map(each -> new JobResponse.Withheld(
                                each.getKey().label(), each.getValue().getMessage()))
                        .toList(),
                view.executions().stream().map(JobResponses::execution).toList());
    }

    private static JobResponse.Execution execution(Execution run) {
        return new JobResponse.Execution(
                run.n(),
                run.status(),
                run.startedAt(),
                run.endedAt(),
                run.exitCode(),
                words(run.failure()),
                run.steps());
    }

    private static @Nullable String words(@Nullable FailureReason reason) {
        return reason == null ? null : Wording.API.say(reason);
    }

    private static JobResponse.EditOutcome edit(EditReport.JobEdit edit) {
        return new JobResponse.EditOutcome(
                edit.partner(),
                edit.trackId(),
                edit.rightType(),
                edit.edit(),
                edit.outcome(),
                lines(edit.overridden()),
                lines(edit.edited()),
                lines(edit.sent()),
                edit.message());
    }

    private static List<JobResponse.EditLine> lines(List<Share> lines) {
        return lines.stream()
                .map(line -> new JobResponse.EditLine(
                        line.role(), line.holder(), line.holderName(), line.share(), line.startDate(), line.endDate()))
                .toList();
    }

    private static JobResponse.Splits splits(SplitCounts counts) {
        return new JobResponse.Splits(counts.added(), counts.changed(), counts.removed(), counts.unchanged());
    }

    private static JobResponse.Waiting waiting(Waiting why) {
        return new JobResponse.Waiting(
                why.cause().name(),
                why.place(),
                why.behind(),
                why.behindStatus(),
                why.worker(),
                why.topic(),
                words(why.detail()),
                Wording.API.say(why));
    }

    private static JobResponse.Hold hold(Hold hold) {
        List<JobResponse.Example> examples = hold.examples().stream()
                .map(each -> new JobResponse.Example(
                        each.trackId(), each.day(), each.before(), each.after(), Wording.API.say(each)))
                .toList();
        return new JobResponse.Hold(
                hold.cause().name(),
                hold.partner(),
                hold.rightType(),
                hold.count(),
                hold.total(),
                hold.detail(),
                examples,
                Wording.API.say(hold));
    }
}
