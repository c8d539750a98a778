package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.intake.EditReader;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.ProblemWords;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.JobKind;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Severity;
import io.sharerate.sheet.write.ProblemWorkbook;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What was wrong with a job's files, in the reader's language. */
@Component
public class ProblemReport {
    /** {@code parameter} is the one that would settle it. */
    public record Item(
            Severity severity,
            String file,
            @Nullable String sheet,
            @Nullable Integer row,
            @Nullable String column,
            Cause cause,
            String message,
            @Nullable String parameter) {}

    /** How often a cause occurred, including the problems past the limit on those kept. */
    public record CauseCount(Cause cause, String label, long count) {}

    /** What a person has to settle. {@code values} are the first of its column, if that was not read. */
    public record Asked(
            String file,
            @Nullable String sheet,
            @Nullable String column,
            Cause cause,
            String message,
            @Nullable String parameter,
            List<String> values,
            List<ReadParameter> proposal) {}

    /** How the first sheet of a layout was read. */
    public record Sheet(String file, @Nullable String sheet, List<Report.Column> columns) {}

    /** A sheet, or a column or rows of it, that was not read. */
    public record LeftOut(
            String file,
            @Nullable String sheet,
            @Nullable String column,
            String message,
            @Nullable Long rows) {}

    /** Whether an empty list means that the files have no problems. */
    public enum State {
        CHECKING,
        CHECKED,
        /** The job has no files, or it halted or ended before they were read. */
        NOT_CHECKED
    }

    /** {@code total} counts every problem found, and {@code kept} those that can be listed. {@code proposal} is that of all questions. */
    public record Problems(
            State state,
            long total,
            long kept,
            List<Item> items,
            List<CauseCount> causes,
            List<Asked> questions,
            List<ReadParameter> proposal,
            List<Sheet> sheets,
            List<LeftOut> leftOut,
            long rows,
            long filtered,
            long skipped) {}

    private final JobRepository jobs;
    private final Visibility visibility;
    private final AuditLog audit;

    ProblemReport(JobRepository jobs, Visibility visibility, AuditLog audit) {
        this.jobs = jobs;
        this.visibility = visibility;
        this.audit = audit;
    }

    public Problems list(long jobId, @Nullable Cause cause, Paging paging, Wording wording) {
        // The job is read first: once it has settled, its report is there.
        Job job = visibility.job(jobId);
        Report report = jobs.report(jobId);
        Page<Problem> page = paging.cut(report.problems().stream()
                .filter(problem -> cause == null || problem.cause() == cause)
                .map(problem -> job.kind().isEdit() ? EditReader.numberedByLine(problem) : problem)
                .toList());
        // Any message, proposal or heading may quote a cell that was never read.
        boolean quoting = visibility.seesCells();
        return new Problems(
                state(job, report),
                cause == null
                        ? report.errors() + report.warnings()
                        : report.causes().getOrDefault(cause, 0L),
                page.total(),
                page.items().stream()
                        .map(p -> new Item(
                                p.severity(),
                                p.file(),
                                p.sheet(),
                                p.row(),
                                p.column(),
                                p.cause(),
                                message(p, quoting, wording),
                                p.parameter()))
                        .toList(),
                new TreeMap<>(report.causes())
                        .entrySet().stream()
                                .map(count -> new CauseCount(
                                        count.getKey(), count.getKey().label(wording.locale()), count.getValue()))
                                .toList(),
                report.questions().stream()
                        .map(question -> asked(question, quoting, wording))
                        .toList(),
                quoting ? report.proposal() : List.of(),
                report.sheets().stream()
                        .filter(sheet -> quoting && !sheet.values().isEmpty())
                        .map(sheet -> new Sheet(sheet.file(), sheet.sheet(), sheet.columns()))
                        .toList(),
                report.leftOut().stream()
                        .map(part -> leftOut(quoting ? part : withoutHeading(part), wording))
                        .toList(),
                report.rows(),
                report.filtered(),
                report.skipped());
    }

    private static String message(Problem problem, boolean quoting, Wording wording) {
        return quoting ? wording.say(ProblemWords.of(problem)) : problem.cause().label(wording.locale());
    }

    private static Report.LeftOut withoutHeading(Report.LeftOut part) {
        return new Report.LeftOut(
                part.file(), part.sheet(), part.column(), "…", part.reason(), part.rows(), part.firstRow());
    }

    private static LeftOut leftOut(Report.LeftOut part, Wording wording) {
        return new LeftOut(part.file(), part.sheet(), part.column(), wording.say(ProblemWords.of(part)), part.rows());
    }

    public Download workbook(long jobId, Wording wording, String actor) {
        Job job = visibility.job(jobId);
        Report report = jobs.report(jobId);
        if (state(job, report) == State.CHECKING) {
            throw new RefusedException(ErrorCode.STILL_CHECKING, jobId);
        }
        String name = "job-" + jobId + "-problems.xlsx";
        audit.record(actor, "problems.export", "job " + jobId, name);
        return new Download(
                name,
                Download.XLSX,
                out -> ProblemWorkbook.write(
                        report, wording.locale(), problem -> wording.say(ProblemWords.of(problem)), out));
    }

    private static Asked asked(Question question, boolean quoting, Wording wording) {
        Problem problem = question.problem();
        return new Asked(
                problem.file(),
                problem.sheet(),
                problem.column(),
                problem.cause(),
                message(problem, quoting, wording),
                problem.parameter(),
                quoting ? question.values() : List.of(),
                quoting ? question.proposal() : List.of());
    }

    private static State state(Job job, Report report) {
        if (!report.equals(Report.EMPTY)) {
            return State.CHECKED;
        }
        return job.kind() == JobKind.UPLOAD && job.status().isMoving() ? State.CHECKING : State.NOT_CHECKED;
    }
}
