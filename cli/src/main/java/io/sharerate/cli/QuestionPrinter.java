package io.sharerate.cli;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Prints how a job's files were read and what that leaves open, from the job's problems. */
final class QuestionPrinter {
    private QuestionPrinter() {}

    static void print(JsonNode problems) {
        if (!problems.path("questions").isEmpty()) {
            Terminal.heading("Questions");
        }
        for (JsonNode question : problems.path("questions")) {
            Terminal.print("- " + TextTable.text(question.path("message")));
            if (!question.path("values").isEmpty()) {
                Terminal.print("  It holds: " + TextTable.text(question.path("values")));
            }
            if (!question.path("proposal").isEmpty()) {
                Terminal.print("  Proposed: " + String.join(" ", options(question.path("proposal"))));
            }
        }
    }

    static void printReading(JsonNode problems) {
        for (JsonNode sheet : problems.path("sheets")) {
            Terminal.heading("How " + TextTable.words(sheet, "file", "sheet") + " was read");
            TextTable.of("letter", "heading")
                    .and(
                            "FIELD",
                            column -> column.path("field").stringValueOpt().orElse("(not read)"))
                    .and("FIRST_VALUES", column -> TextTable.text(column.path("values")))
                    .print(sheet.path("columns"));
        }
    }

    /** The command that gives every proposed answer, or nothing if there is none to give. */
    static String resubmit(long id, JsonNode problems) {
        List<String> options = options(problems.path("proposal"));
        boolean lacksPartner = problems.path("questions")
                .valueStream()
                .anyMatch(question -> question.path("cause").asString().equals("NO_PARTNER")
                        && question.path("proposal").isEmpty());
        if (lacksPartner) {
            // A shell refuses this until it has been filled in.
            options.add("--partner <CODE>");
        }
        return options.isEmpty() ? "" : "resubmit " + id + " " + String.join(" ", options) + " --save-layout";
    }

    private static List<String> options(JsonNode proposal) {
        List<String> options = new ArrayList<>();
        for (JsonNode parameter : proposal) {
            String name = ReadingOptions.optionName(parameter.path("name").asString());
            String value = parameter.path("value").asString();
            // On its own, such a value would be taken for an option or for a file of arguments.
            String joint = value.startsWith("-") || value.startsWith("@") ? "=" : " ";
            options.add(name + joint + StackOption.quote(value));
        }
        return options;
    }
}
