package io.sharerate.cli;

import io.sharerate.model.api.JobResponse;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Prints the API's answers about jobs. */
final class JobTables {
    private JobTables() {}

    static void list(JsonNode page) {
        TextTable.of("id", "month", "kind", "status", "phase", "revision", "submittedBy", "submittedAt")
                .and("STATUS", job -> job.path("outcome").asString())
                .and("PARTNERS", job -> partnerNames(job.path("partners")))
                .and("FILES", job -> String.join(", ", job.path("files").findValuesAsString("name")))
                .print(page);
    }

    private static String partnerNames(JsonNode partners) {
        long more = partners.path("total").asLong(0) - partners.path("first").size();
        return TextTable.text(partners.path("first")) + (more > 0 ? " and " + more + " more" : "");
    }

    static void details(JsonNode job) {
        TextTable.printMembers(
                ((ObjectNode) job.deepCopy()).without(List.of("executions", "context", "holds", "files")));
        job.path("files").forEach(file -> Terminal.print("File " + TextTable.words(file, "n", "name", "sha256")));
        holds(ApiClient.job(job), "Held: ");
        EditCommands.printOfJob(job);
        for (JsonNode execution : job.path("executions")) {
            Terminal.heading("Execution " + TextTable.words(execution, "n", "status"));
            cause(TextTable.text(execution.path("failure")));
            TextTable.of(
                            "name",
                            "status",
                            "startedAt",
                            "endedAt",
                            "reads",
                            "writes",
                            "filtered",
                            "skipped",
                            "commits",
                            "rollbacks")
                    .print(execution.path("steps"));
        }
    }

    static void holds(JobResponse<?> job, String prefix) {
        for (JobResponse.Hold hold : job.holds()) {
            Terminal.print(prefix + hold.message());
            hold.examples().forEach(example -> Terminal.print("    " + example.message()));
        }
    }

    static void problems(JsonNode page) {
        TextTable.of("severity", "file", "sheet", "row", "column", "message")
                .withoutEmptyColumns()
                .print(page);
        leftOut(page);
    }

    static void leftOut(JsonNode page) {
        page.path("leftOut").forEach(part -> Terminal.print("Left out: " + TextTable.text(part.path("message"))));
    }

    static void partners(JsonNode page) {
        TextTable.of("partner", "rightType", "added", "changed", "removed", "unchanged", "baseMonth")
                .print(page);
    }

    static void sample(JsonNode page) {
        for (JsonNode file : page.path("items")) {
            for (JsonNode sheet : file.at("/sample/sheets")) {
                Terminal.heading(
                        (TextTable.text(file.path("file")) + " " + TextTable.text(sheet.path("name"))).strip());
                TextTable table = TextTable.of().and("ROW", row -> TextTable.text(row.path("number")));
                for (int i = 0; i < sheet.path("columns").size(); i++) {
                    String cell = "/cells/" + i;
                    table.and(
                            TextTable.words(sheet.path("columns").path(i), "letter", "field"),
                            row -> TextTable.text(row.at(cell)));
                }
                table.print(sheet.path("rows"));
            }
            file.at("/sample/problems")
                    .forEach(problem -> Terminal.print("Problem: " + TextTable.words(problem, "cause", "arguments")));
        }
    }

    static void cause(@Nullable String failure) {
        Objects.toString(failure, "").lines().limit(2).forEach(Terminal::print);
    }
}
