package io.sharerate.coordinator.status;

import io.sharerate.coordinator.answer.Download;
import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.job.Reports;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Severity;
import io.sharerate.sheet.write.ProblemWorkbook;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What was wrong with a job's files, in the reader's language. */
@Component
public class JobProblems {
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

    /** A sheet, or a column of it, that was not read. */
    public record LeftOut(
            String file, @Nullable String sheet, @Nullable String column, String message) {}

    /** {@code total} counts every problem found, and {@code kept} those that can be listed. */
    public record Problems(
            long total,
            long kept,
            List<Item> items,
            List<CauseCount> causes,
            List<LeftOut> leftOut,
            long rows,
            long filtered,
            long skipped) {}

    private final Jobs jobs;
    private final Reports reports;

    JobProblems(Jobs jobs, Reports reports) {
        this.jobs = jobs;
        this.reports = reports;
    }

    public Problems list(long jobId, @Nullable Cause cause, Paging paging, Locale locale) {
        Report report = report(jobId);
        Page<Problem> page = paging.cut(report.problems().stream()
                .filter(problem -> cause == null || problem.cause() == cause)
                .toList());
        return new Problems(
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
                                p.message(locale),
                                p.parameter()))
                        .toList(),
                new TreeMap<>(report.causes())
                        .entrySet().stream()
                                .map(count -> new CauseCount(
                                        count.getKey(), count.getKey().label(locale), count.getValue()))
                                .toList(),
                report.leftOut().stream()
                        .map(part -> new LeftOut(part.file(), part.sheet(), part.column(), part.message(locale)))
                        .toList(),
                report.rows(),
                report.filtered(),
                report.skipped());
    }

    public Download workbook(long jobId, Locale locale) {
        Report report = report(jobId);
        return new Download(
                "job-" + jobId + "-problems.xlsx", Download.XLSX, out -> ProblemWorkbook.write(report, locale, out));
    }

    private Report report(long jobId) {
        return reports.of(jobs.get(jobId).id());
    }
}
