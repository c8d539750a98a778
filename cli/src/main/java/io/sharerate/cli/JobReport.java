package io.sharerate.cli;

import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Says in words what a job did, and what to do next. */
record JobReport(Session session) {
    private static final int FIRST_ROWS = 10;
    private static final int FEW_SPLITS = 10;

    static JobStatus status(JsonNode job) {
        return JobStatus.valueOf(job.path("status").asString());
    }

    void outcome(JsonNode job) {
        long id = job.path("id").asLong();
        String name = "Job " + id + " for " + job.path("month").asString();
        switch (status(job)) {
            case COMPLETED -> completed(name, job);
            case REJECTED -> {
                Terminal.print(name + " was rejected, and nothing changed.");
                JobTables.cause(job);
                if (job.path("errors").asLong(0) > 0) {
                    JsonNode problems = problems(id);
                    JobTables.problems(problems);
                    Questions.print(problems);
                    hint("All problems", "problems " + id + " -o problems.xlsx");
                    proposeAnswers(id, problems);
                }
            }
            case AWAITING_APPROVAL -> {
                Terminal.print(name + " waits for approval. Nothing has changed yet.");
                JobTables.holds(job, "- ");
                if (job.path("holds").findValuesAsString("cause").contains("UNCONFIRMED_LAYOUT")) {
                    JsonNode problems = problems(id);
                    Questions.printReading(problems);
                    JobTables.leftOut(problems);
                    Terminal.print("Approving saves this reading for the partner's next file.");
                    proposeAnswers(id, problems);
                }
                splits(job);
                hint("Look", "preview " + id);
                hint("Approve", "approve " + id);
                hint("Decline", "abandon " + id);
            }
            case FAILED, STOPPED -> {
                Terminal.print(name + (status(job) == JobStatus.FAILED ? " failed." : " is stopped.")
                        + " The month's rates are as they were.");
                JobTables.cause(job);
                job.path("actions").forEach(action -> hint("To " + action.asString(), action.asString() + " " + id));
            }
            case ABANDONED -> Terminal.print(name + " is abandoned, and changed nothing.");
            case QUEUED, RUNNING -> {
                String state = name + " is " + status(job).name().toLowerCase(Locale.ROOT) + ". ";
                Terminal.print((state + Table.text(job.at("/waiting/message"))).strip());
                hint("Follow it", "follow " + id);
            }
        }
    }

    private JsonNode problems(long id) {
        return session.call(Request.get("jobs", id, "problems").with("limit", FIRST_ROWS));
    }

    private void proposeAnswers(long id, JsonNode problems) {
        String command = Questions.resubmit(id, problems);
        if (!command.isEmpty()) {
            hint("To read it as proposed", command);
        }
    }

    private void completed(String name, JsonNode job) {
        String month = job.path("month").asString();
        JsonNode splits = job.path("written");
        long wrote = splits.path("added").asLong(0) + splits.path("changed").asLong(0);
        if (job.path("kind").asString().equals(JobKind.PURGE.name())) {
            Terminal.print(name + " purged its old revisions.");
            return;
        }
        if (wrote + splits.path("removed").asLong(0) == 0) {
            Terminal.print(name + " completed. It found nothing to change.");
        } else {
            Terminal.print(name + " published revision " + job.path("revision") + ".");
        }
        if (job.hasNonNull("waiting")) {
            Terminal.note(Table.text(job.at("/waiting/message")));
        }
        splits(job);
        job.path("notCarried")
                .forEach(partner -> Terminal.print("Not carried: " + Table.text(partner.path("message"))));
        JsonNode later = job.path("laterMonths");
        if (!later.isEmpty()) {
            Terminal.print("Later months inherited these rates, and are now outdated: " + Table.text(later) + ".");
            hint("Bring them up to date", "refresh " + later.path(0).asString());
        }
        // A month that is this small, and all new, is shown whole.
        if (wrote > 0 && wrote <= FEW_SPLITS && job.path("revision").asInt(0) == 1) {
            Terminal.print("");
            RateTables.rates(session.call(
                    Request.get("months", month, "rates").with("revision", 1).with("limit", FEW_SPLITS)));
        }
        long problems = job.path("warnings").asLong(0) + job.path("errors").asLong(0);
        if (problems > 0) {
            hint(
                    job.path("errors").asLong(0) > 0
                            ? "Splits with errors were left as they were"
                            : "There are warnings",
                    "problems " + job.path("id"));
        }
    }

    private static void splits(JsonNode job) {
        String bases =
                job.path("baseMonths").valueStream().map(JsonNode::asString).collect(Collectors.joining(", "));
        Terminal.print(Stream.of("added", "changed", "removed", "unchanged")
                .map(kind -> String.format(
                        Locale.ROOT, "%,d %s", job.path("splits").path(kind).asLong(0), kind))
                .collect(Collectors.joining(
                        ", ", bases.isEmpty() ? "Splits: " : "Splits, compared with " + bases + ": ", ".")));
    }

    private void hint(String purpose, String words) {
        Terminal.note(purpose + ": " + session.stack.command(words));
    }
}
