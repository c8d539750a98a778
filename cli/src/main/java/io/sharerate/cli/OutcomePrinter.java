package io.sharerate.cli;

import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Says in words what a job did, and what to do next. */
record OutcomePrinter(Session session) {
    private static final int FIRST_ROWS = 10;
    private static final int FEW_SPLITS = 10;

    void outcome(JsonNode answer) {
        JobResponse<?> job = ApiClient.job(answer);
        long id = job.id();
        String name = "Job " + id + " for " + job.month();
        switch (job.status()) {
            case COMPLETED -> {
                completed(name, job);
                EditCommands.printOfJob(answer);
            }
            case REJECTED -> {
                Terminal.print(name + " was rejected, and nothing changed.");
                errors(job);
            }
            case AWAITING_APPROVAL -> {
                Terminal.print(name + " waits for approval. Nothing has changed yet.");
                holdsAndChanges(job, answer);
                if (job.actions().contains("approve")) {
                    hint("Approve", "approve " + id);
                }
                withheld(job);
                if (job.actions().contains("abandon")) {
                    // Only a partner's user is neither offered the approval nor told why not.
                    boolean staff =
                            job.actions().contains("approve") || !job.withheld().isEmpty();
                    hint(staff ? "Decline" : "Staff decide on it. To withdraw it", "abandon " + id);
                }
            }
            case CHECKED -> checked(name, job, answer);
            case FAILED, STOPPED -> halted(name, job);
            case ABANDONED -> abandoned(name, job);
            case QUEUED, RUNNING -> {
                String state = name + " is " + job.status().name().toLowerCase(Locale.ROOT) + ". ";
                Terminal.print(
                        (state + (job.waiting() == null ? "" : job.waiting().message())).strip());
                hint("Follow it", "follow " + id);
            }
        }
    }

    private void halted(String name, JobResponse<?> job) {
        JobResponse.DeadChunks dead = job.deadChunks();
        if (dead != null && dead.replayWorked()) {
            Terminal.print(
                    name + ": the replay worked. The month's rates are as they were until the rest is replayed.");
        } else {
            Terminal.print(name + (job.status() == JobStatus.FAILED ? " failed." : " is stopped.")
                    + " The month's rates are as they were.");
            JobTables.cause(job.failure());
        }
        if (dead != null) {
            Terminal.print("Dead chunks left: " + dead.left() + ".");
        }
        job.actions().forEach(action -> hint("To " + action, action + " " + job.id()));
        withheld(job);
    }

    private static void abandoned(String name, JobResponse<?> job) {
        Terminal.print(name + " was " + job.outcome().toLowerCase(Locale.ROOT) + " by " + job.abandonedBy()
                + (job.kind() == JobKind.PURGE
                        ? ". The revisions and files that it had begun to purge are already lost."
                        : ", and changed nothing."));
    }

    private static void withheld(JobResponse<?> job) {
        job.withheld().stream().map(JobResponse.Withheld::message).distinct().forEach(Terminal::note);
    }

    private void checked(String name, JobResponse<?> job, JsonNode answer) {
        String start = name + " checked its files, and changed nothing. If they are sent, ";
        if (job.failure() != null) {
            Terminal.print(start + "they will be rejected.");
            errors(job);
            return;
        }
        Terminal.print(start + (job.holds().isEmpty() ? "nothing is in their way." : "they will wait for approval."));
        holdsAndChanges(job, answer);
        pointToProblems(job);
        hint("Send them", "resubmit " + job.id() + " --check=false" + (job.runId() > 1 ? " --rerun" : ""));
    }

    private void errors(JobResponse<?> job) {
        long id = job.id();
        JobTables.cause(job.failure());
        if (job.errors() > 0) {
            JsonNode problems = problems(id);
            JobTables.problems(problems);
            QuestionPrinter.print(problems);
            hint("All problems", "problems " + id + " -o problems.xlsx");
            proposeAnswers(id, problems);
        }
    }

    private void holdsAndChanges(JobResponse<?> job, JsonNode answer) {
        long id = job.id();
        JobTables.holds(job, "- ");
        EditCommands.printOfJob(answer);
        if (job.holds().stream().anyMatch(hold -> hold.cause().equals("UNCONFIRMED_LAYOUT"))) {
            JsonNode problems = problems(id);
            QuestionPrinter.printReading(problems);
            JobTables.leftOut(problems);
            Terminal.print("Approving saves this reading for the partner's next file.");
            proposeAnswers(id, problems);
        }
        splits(job);
        hint("Look", "preview " + id);
    }

    private JsonNode problems(long id) {
        return session.call(ApiRequest.get("jobs", id, "problems").with("limit", FIRST_ROWS));
    }

    private void proposeAnswers(long id, JsonNode problems) {
        String command = QuestionPrinter.resubmit(id, problems);
        if (!command.isEmpty()) {
            hint("To read it as proposed", command);
        }
    }

    private void completed(String name, JobResponse<?> job) {

        long wrote = job.written().added() + job.written().changed();
        if (job.kind() == JobKind.PURGE) {
            Terminal.print(name + " purged its old revisions.");
            return;
        }
        if (wrote + job.written().removed() == 0) {
            Terminal.print(name + " completed. It found nothing to change.");
        } else {
            Terminal.print(name + " published revision " + job.revision() + ".");
        }
        if (job.waiting() != null) {
            Terminal.note(job.waiting().message());
        }
        splits(job);
        job.notCarried().forEach(partner -> Terminal.print("Not carried: " + partner.message()));
        List<YearMonth> later = job.laterMonths();
        if (later != null && !later.isEmpty()) {
            Terminal.print("Later months inherited these rates, and are now outdated: " + list(later) + ".");
            hint("Bring them up to date", "refresh " + later.get(0));
        }
        // A month that is this small, and all new, is shown whole.
        if (wrote > 0 && wrote <= FEW_SPLITS && Objects.equals(job.revision(), 1)) {
            Terminal.print("");
            RateTables.rates(session.call(ApiRequest.get("months", job.month(), "rates")
                    .with("revision", 1)
                    .with("limit", FEW_SPLITS)));
        }
        pointToProblems(job);
    }

    private void pointToProblems(JobResponse<?> job) {
        long problems = job.warnings() + job.errors();
        if (problems > 0) {
            hint(
                    job.errors() > 0 ? "Splits with errors were left as they were" : "There are warnings",
                    "problems " + job.id());
        }
    }

    private static void splits(JobResponse<?> job) {
        JobResponse.Splits splits = job.splits();
        Terminal.print(String.format(
                Locale.ROOT,
                "Splits%s: %,d added, %,d changed, %,d removed, %,d unchanged%s.",
                job.baseMonths().isEmpty() ? "" : ", compared with " + list(job.baseMonths()),
                splits.added(),
                splits.changed(),
                splits.removed(),
                splits.unchanged(),
                job.skipped() == 0 ? "" : String.format(Locale.ROOT, ", %,d skipped for errors", job.skipped())));
    }

    private static String list(List<YearMonth> months) {
        return months.stream().map(YearMonth::toString).collect(Collectors.joining(", "));
    }

    private void hint(String purpose, String words) {
        Terminal.note(purpose + ": " + session.stack.command(words));
    }
}
