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

    static void details(JsonNode job) {
        Table.printMembers(((ObjectNode) job.deepCopy()).without(List.of("executions", "context", "holds", "files")));
        job.path("files").forEach(file -> Terminal.print("File " + Table.words(file, "n", "name", "sha256")));
        holds(Client.job(job), "Held: ");
        for (JsonNode execution : job.path("executions")) {
            Terminal.heading("Execution " + Table.words(execution, "n", "status"));
            cause(Table.text(execution.path("failure")));
            Table.of(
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
        Table.of("severity", "file", "sheet", "row", "column", "message")
                .withoutEmptyColumns()
                .print(page);
        leftOut(page);
    }

    static void leftOut(JsonNode page) {
        page.path("leftOut").forEach(part -> Terminal.print("Left out: " + Table.text(part.path("message"))));
    }

    static void partners(JsonNode page) {
        Table.of("partner", "rightType", "added", "changed", "removed", "unchanged", "baseMonth")
                .print(page);
    }

    static void sample(JsonNode page) {
        for (JsonNode file : page.path("items")) {
            for (JsonNode sheet : file.at("/sample/sheets")) {
                Terminal.heading((Table.text(file.path("file")) + " " + Table.text(sheet.path("name"))).strip());
                Table table = Table.of().and("ROW", row -> Table.text(row.path("number")));
                for (int i = 0; i < sheet.path("columns").size(); i++) {
                    String cell = "/cells/" + i;
                    table.and(
                            Table.words(sheet.path("columns").path(i), "letter", "field"),
                            row -> Table.text(row.at(cell)));
                }
                table.print(sheet.path("rows"));
            }
            file.at("/sample/problems")
                    .forEach(problem -> Terminal.print("Problem: " + Table.words(problem, "cause", "arguments")));
        }
    }

    static void cause(@Nullable String failure) {
        Objects.toString(failure, "").lines().limit(2).forEach(Terminal::print);
    }
}
