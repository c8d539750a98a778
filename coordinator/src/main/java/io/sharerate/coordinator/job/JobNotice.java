package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.Wording;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the webhook is sent: a Slack message, and the job for other receivers.
 *
 * @param mrkdwn always false, so that Slack formats nobody's text
 * @param parse always {@code none}, so that Slack makes no links or mentions of it. The job's own link is marked as one.
 */
public record JobNotice(String text, boolean mrkdwn, String parse, Subject job) {
    private static final int MAX_HOLDS = 5;
    private static final int MAX_TEXT_LENGTH = 3_000;

    record Subject(
            long id,
            String month,
            JobKind kind,
            JobStatus status,
            @Nullable Integer revision) {}

    /**
     * @param report the reading that the job waits with, or an empty one
     * @param consoleUrl empty for no link
     */
    static JobNotice of(Job job, List<Hold> holds, Report report, String consoleUrl) {
        List<String> lines = new ArrayList<>();
        lines.add("Job %s (%s, %s, by %s) %s"
                .formatted(
                        job.id(),
                        job.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        job.month(),
                        job.submittedBy(),
                        outcome(job)));
        List<String> reasons = Stream.concat(
                        holds.stream().filter(hold -> !hold.concernsLayout()).map(Wording.API::say),
                        report.questions().stream().map(JobNotice::unquoted))
                .distinct()
                .toList();
        reasons.stream().limit(MAX_HOLDS).forEach(lines::add);
        if (reasons.size() > MAX_HOLDS) {
            lines.add("There are " + (reasons.size() - MAX_HOLDS) + " more reasons.");
        }
        report.sheets().stream()
                .filter(sheet -> !sheet.values().isEmpty())
                .limit(MAX_HOLDS)
                .map(JobNotice::reading)
                .forEach(lines::add);
        if (job.failure() != null) {
            lines.add(Wording.API.say(job.failure()));
        }
        if (job.request().note() != null) {
            lines.add("Note: " + job.request().note());
        }
        String text = escape(Text.cut(String.join("\n", lines), MAX_TEXT_LENGTH));
        String link = consoleUrl.isEmpty()
                ? ""
                : "\n<" + escape(consoleUrl.replaceFirst("/$", "")) + "/jobs/" + job.id() + ">";
        return new JobNotice(
                text + link,
                false,
                "none",
                new Subject(job.id(), job.month().toString(), job.kind(), job.status(), job.revision()));
    }

    /** A question's own sentence may quote cells that were not read, so only its cause and column are named. */
    private static String unquoted(Question question) {
        Problem problem = question.problem();
        return "To confirm: " + problem.cause().label(Locale.ENGLISH)
                + (problem.column() == null ? "." : " (column " + problem.column() + ").");
    }

    /** A column that was not read may hold anything, such as bank accounts, so its values stay in the console. */
    private static String reading(Report.ReadSheet sheet) {
        return sheet.columns().stream()
                .map(column -> "%s \"%s\" %s"
                        .formatted(
                                column.letter(),
                                column.heading(),
                                column.field() == null
                                        ? "not read"
                                        : "as " + column.field() + " (" + String.join(", ", column.values()) + ")"))
                .collect(Collectors.joining(
                        "; ",
                        "Read from " + sheet.file() + (sheet.sheet() == null ? "" : ", " + sheet.sheet()) + ": ",
                        "."));
    }

    private static String outcome(Job job) {
        SplitCounts splits = job.splits();
        String change = String.format(
                Locale.ROOT,
                "%,d splits added, %,d changed, %,d removed.",
                splits.added(),
                splits.changed(),
                splits.removed());
        return switch (job.status()) {
            case COMPLETED ->
                job.madeRevision()
                        ? "published revision " + job.revision() + ": " + change
                        : "completed, and changed nothing.";
            case AWAITING_APPROVAL -> "needs approval: " + change;
            case REJECTED -> "was rejected, and changed nothing.";
            default ->
                job.kind() == JobKind.PURGE
                        ? "failed. Its month is not purged until it is restarted or abandoned."
                        : "failed. It holds its month until it is restarted or abandoned.";
        };
    }

    /** Slack reads what is in angle brackets as a link or a mention, such as of a whole channel. */
    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
