package io.sharerate.cli;

import static io.sharerate.cli.MonthCommands.MONTH;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The commands that edit one split without a file, and look after the edits that stand. */
final class EditCommands {
    private EditCommands() {}

    /** The options that name a split. */
    static final class SplitOptions implements ApiRequest.Options {
        @Option(names = "--partner", required = true, paramLabel = "CODE", description = "The split's partner.")
        private @Nullable String partner;

        @Option(names = "--track", required = true, paramLabel = "ID", description = "Its track.")
        private @Nullable String track;

        @Option(
                names = "--right",
                required = true,
                paramLabel = "RIGHT",
                description = "COPYRIGHT, PERFORMER, MASTER or ALL.")
        private @Nullable String right;

        @Override
        public void addTo(ApiRequest request) {
            request.with("partner", partner).with("track", track).with("right", right);
        }
    }

    @Command(
            name = "edit",
            description = "Replace one split's lines. It needs --note, and outlasts the partner's next file.",
            footer =
                    "%nExample: sharerate edit 2026-03 --partner ACME --track T1 --right MASTER H1=60 SUSPENSE=40 --note 'Disputed'")
    static ExitCode edit(
            @Parameters(index = "0", paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Parameters(
                            index = "1..*",
                            arity = "0..*",
                            paramLabel = "HOLDER=SHARE",
                            description = "All holders, in percent. One that stays keeps its name, role and dates.")
                    @Nullable
                    List<String> shares,
            @Option(
                            names = "--lines",
                            paramLabel = "FILE",
                            description = "Instead, the lines as JSON, in the form that split --json prints.")
                    @Nullable
                    Path file,
            @Mixin SplitOptions split,
            @Mixin JobOptions job,
            @Mixin Session session)
            throws IOException {
        JsonNode edited;
        if (shares == null && file != null) {
            edited = read(file);
        } else if (shares != null && file == null) {
            edited = withShares(
                    session.call(ApiRequest.get("months", month, "splits").with(split)), shares);
        } else {
            throw new CommandException(ExitCode.USAGE, "Give either HOLDER=SHARE for each holder, or --lines FILE.");
        }
        JsonBody body = new JsonBody()
                .with("lines", edited.get("lines"))
                .with("title", edited.get("title"))
                .with("version", edited.get("version"));
        return job.run(
                session,
                ApiRequest.api("PUT", "months", month, "splits").with(split).json(body.json()));
    }

    @Command(name = "split", description = "Show one split as an edit would find it.")
    static void split(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin SplitOptions split,
            @Mixin Session session) {
        session.show(ApiRequest.get("months", month, "splits").with(split), found -> {
            Terminal.print(TextTable.words(found, "partner", "trackId", "rightType", "title"));
            printLines("Lines", found.path("lines"));
            if (found.path("edit").isObject()) {
                Terminal.print(
                        "Edited by job " + found.at("/edit/job") + ": " + TextTable.text(found.at("/edit/note")));
                printLines("The partner last sent", found.at("/edit/overridden"));
            }
        });
    }

    @Command(name = "edits", description = "List the edits that stand in a month, the oldest first.")
    static void edits(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(ApiRequest.get("months", month, "edits").with(paging), EditCommands::printStanding);
    }

    @Command(name = "end-edit", description = "End an edit, so that the split is what the partner last sent.")
    static ExitCode endEdit(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin SplitOptions split,
            @Mixin JobOptions job,
            @Mixin Session session) {
        return job.run(
                session, ApiRequest.api("DELETE", "months", month, "edits").with(split));
    }

    static void printStanding(JsonNode edits) {
        TextTable.of("job", "month", "partner", "trackId", "rightType", "ageDays", "applied", "editedBy", "note")
                .print(edits);
    }

    /** What a job does about edits, with all three splits wherever an approver has to choose. */
    static void printOfJob(JsonNode job) {
        for (JsonNode edit : job.path("edits")) {
            Terminal.print(edit.path("message").asString());
            if (edit.path("outcome").asString().equals("CONFLICT")) {
                printLines("The partner sent before", edit.path("overridden"));
                printLines("The edit", edit.path("edited"));
                printLines("The file", edit.path("sent"));
                Terminal.print("  Approving keeps the edit, unless you add --take-file " + edit.path("edit") + ".");
            }
        }
    }

    /** The split with exactly these holders. */
    static JsonNode withShares(JsonNode split, List<String> shares) {
        List<JsonNode> before = split.path("lines").valueStream().toList();
        if (before.isEmpty()) {
            throw new CommandException(
                    ExitCode.USAGE,
                    "There is no split " + TextTable.words(split, "partner", "trackId", "rightType")
                            + " in this month. Check all three; to add one, give its lines with --lines FILE.");
        }
        ObjectNode edited = (ObjectNode) split.deepCopy();
        ArrayNode lines = edited.putArray("lines");
        String key = before.stream().allMatch(line -> !line.hasNonNull("holder") && line.hasNonNull("holderName"))
                ? "holderName"
                : "holder";
        List<JsonNode> leaving = new ArrayList<>(before);
        List<ObjectNode> added = new ArrayList<>();
        for (String pair : shares) {
            if (!pair.matches(".+=[0-9]+(\\.[0-9]+)?%?")) {
                throw new CommandException(ExitCode.USAGE, pair + " must be a holder and a percentage, as in H1=62.5.");
            }
            String holder = pair.substring(0, pair.lastIndexOf('='));
            JsonNode own = lineOf(holder, before);
            ObjectNode line = own == null ? lines.objectNode().put(key, holder) : (ObjectNode) own.deepCopy();
            if (own == null) {
                added.add(line);
            } else {
                leaving.remove(own);
            }
            lines.add(line.put(
                    "share", new BigDecimal(pair.substring(holder.length() + 1).replace("%", ""))));
        }
        // An open-ended line would claim the track on days when the partner does not.
        List<JsonNode> replaced = leaving.isEmpty() ? before : leaving;
        outermost(replaced, "startDate", Comparator.naturalOrder())
                .ifPresent(day -> added.forEach(line -> line.put("startDate", day)));
        outermost(replaced, "endDate", Comparator.reverseOrder())
                .ifPresent(day -> added.forEach(line -> line.put("endDate", day)));
        return edited;
    }

    /** Null for a new holder. One that only resembles a holder of the split would be paid as somebody else. */
    private static @Nullable JsonNode lineOf(String holder, List<JsonNode> lines) {
        List<JsonNode> own =
                lines.stream().filter(line -> holder.equals(holderOf(line))).toList();
        if (own.size() > 1) {
            throw new CommandException(
                    ExitCode.USAGE, holder + " has several lines in this split, so give them with --lines FILE.");
        }
        if (own.size() == 1) {
            return own.get(0);
        }
        for (JsonNode line : lines) {
            if (holder.equalsIgnoreCase(holderOf(line))
                    || holder.equalsIgnoreCase(line.path("holderName").asString(""))) {
                throw new CommandException(
                        ExitCode.USAGE,
                        "This split has " + holder + " as " + holderOf(line)
                                + ". Write that, or give another holder with --lines FILE.");
            }
        }
        return null;
    }

    private static String holderOf(JsonNode line) {
        return TextTable.text(line.path(line.hasNonNull("holder") ? "holder" : "holderName"));
    }

    /** The lines' first date in this order, or none if one of them is open. */
    private static Optional<String> outermost(List<JsonNode> lines, String date, Comparator<String> order) {
        return lines.stream().allMatch(line -> line.hasNonNull(date))
                ? lines.stream().map(line -> line.path(date).asString()).min(order)
                : Optional.empty();
    }

    private static JsonNode read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CommandException(ExitCode.USAGE, "There is no file " + file + ".");
        }
        try {
            return JsonMapper.shared().readTree(Files.readAllBytes(file));
        } catch (JacksonException e) {
            throw new CommandException(ExitCode.USAGE, file + " is not JSON: " + e.getOriginalMessage());
        }
    }

    private static void printLines(String heading, JsonNode lines) {
        Terminal.print("  " + heading + (lines.isEmpty() ? ": no split." : ":"));
        RateTables.side(" ", new JsonBody().with("lines", lines).json());
    }
}
