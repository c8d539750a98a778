package io.sharerate.cli;

import static io.sharerate.cli.MonthCommands.MONTH;

import java.io.IOException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** The commands that answer for a share: where it came from, and what one holder has. */
final class SourceCommands {
    private SourceCommands() {}

    @Command(
            name = "source",
            description = "Show the job, file and rows that a split came from.",
            footer = "%nExample: sharerate source 2026-03 --partner ACME --track QZA012600003 --right MASTER")
    static void source(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(names = "--partner", required = true, paramLabel = "CODE", description = "The split's partner.")
                    String partner,
            @Option(names = "--track", required = true, paramLabel = "TRACK", description = "The track's ID.")
                    String track,
            @Option(names = "--right", paramLabel = "RIGHT", description = "Needed if the partner has several.")
                    @Nullable
                    String right,
            @Mixin RevisionOption revision,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("months", month, "splits", "source")
                        .with("partner", partner)
                        .with("track", track)
                        .with("right", inCapitals(right))
                        .with(revision),
                SourceCommands::printSource);
    }

    @Command(
            name = "holder",
            description = "List a holder's splits, and what they gained and lost.",
            footer = "%nExample: sharerate holder 2026-03 W1001 --against 2026-02 -o W1001.xlsx")
    static void holder(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Parameters(paramLabel = "HOLDER", description = "The ID, or the name of a holder that has none.")
                    String holder,
            @Option(names = "--against", paramLabel = "MONTH", description = "Compare with a month, or MONTH@REVISION.")
                    @Nullable
                    String against,
            @Option(
                            names = "--change",
                            paramLabel = "KIND",
                            description = "Only those GAINED, LOST, RAISED, LOWERED or REWORDED.")
                    @Nullable
                    String change,
            @Mixin PartnerOption partner,
            @Mixin RevisionOption revision,
            @Mixin ListOptions listing,
            @Mixin Session session)
            throws IOException {
        listing.show(
                session,
                extension -> ApiRequest.get("months", month, "holder" + extension)
                        .with("holder", holder)
                        .with("against", against)
                        .with("change", inCapitals(change))
                        .with(partner)
                        .with(revision),
                TextTable.of("partner", "trackId", "title", "rightType", "share", "shareBefore", "change")
                        .withoutEmptyColumns()::print);
    }

    private static @Nullable String inCapitals(@Nullable String choice) {
        return choice == null ? null : choice.toUpperCase(Locale.ROOT);
    }

    private static void printSource(JsonNode source) {
        Terminal.print(source.path("message").asString());
        List<List<String>> facts = new ArrayList<>();
        for (String member :
                List.of("job", "kind", "jobMonth", "submittedBy", "submittedAt", "approvedBy", "note", "file")) {
            if (source.hasNonNull(member)) {
                facts.add(List.of(member, TextTable.text(source.path(member))));
            }
        }
        TextTable.align(facts).forEach(Terminal::print);
        for (JsonNode sheet : source.path("sheets")) {
            Terminal.heading(TextTable.words(sheet, "file", "sheet"));
            TextTable table = TextTable.of().and("ROW", row -> TextTable.text(row.path("number")));
            for (int i = 0; i < sheet.path("columns").size(); i++) {
                int column = i;
                table.and(TextTable.words(sheet.path("columns").get(i), "letter", "header"), row -> {
                    JsonNode cell = row.path("cells").path(column);
                    return cell.isNull() ? "(withheld)" : TextTable.text(cell);
                });
            }
            table.print(sheet.path("rows"));
        }
        if (source.hasNonNull("sentFrom")) {
            Terminal.print("");
            Terminal.print(
                    "The lines for the days before " + source.path("sentFrom").asString() + " were there already"
                            + (source.hasNonNull("earlier")
                                    ? ", in " + source.at("/earlier/month").asString() + " --revision "
                                            + source.at("/earlier/revision")
                                    : "")
                            + ".");
        }
        if (!source.path("via").isEmpty()) {
            Terminal.heading("Passed on by");
            TextTable.of("job", "kind", "month", "revision").print(source.path("via"));
        }
    }
}
