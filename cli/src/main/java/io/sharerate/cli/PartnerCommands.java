package io.sharerate.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The commands for partners and their saved layouts. */
final class PartnerCommands {
    private PartnerCommands() {}

    @Command(name = "partners", description = "List the partners.")
    static void partners(
            @Option(
                            names = "--search",
                            paramLabel = "TEXT",
                            description = "Only those with this in their code, name or spellings.")
                    @Nullable
                    String search,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("partners").with("search", search).with(paging),
                TextTable.of("code", "name", "spellings", "active", "defaultScope", "defaultRight", "mustTotal100")
                        ::print);
    }

    @Command(name = "import-partners", description = "Add and change the partners that a sheet lists.")
    static void importSheet(
            @Parameters(paramLabel = "FILE", description = "A workbook or a .csv.") Path file,
            @Option(
                            names = "--encoding",
                            paramLabel = "NAME",
                            description = "The encoding of a .csv that is not UTF-8.")
                    @Nullable
                    String encoding,
            @Option(names = "--check", description = "Only show what would change.") boolean check,
            @Mixin Session session) {
        UploadCommand.requireReadable(file);
        session.show(
                ApiRequest.post("partners", "import")
                        .with("encoding", encoding)
                        .with("check", check)
                        .files(List.of(file)),
                PartnerCommands::printImport);
    }

    private static void printImport(JsonNode answer) {
        for (JsonNode change : answer.path("changes")) {
            Terminal.print((change.path("added").asBoolean() ? "New: " : "Changed: ")
                    + change.path("code").asString());
            change.path("fields")
                    .forEach(field -> Terminal.print("    "
                            + field.path("field").asString() + ": " + field.path("from") + " → " + field.path("to")));
        }
        TextTable.printMembers(((ObjectNode) answer.deepCopy()).without(List.of("applied", "changes")));
        if (!answer.path("applied").asBoolean()) {
            Terminal.print("This was only a check, and changed nothing.");
        }
    }

    @Command(
            name = "remove-partner",
            description = "Remove a partner that has no rates left. Its history stays.",
            footer = "%nExample: sharerate remove-partner AMCE --into ACME")
    static void removePartner(
            @Parameters(paramLabel = "CODE", description = "The partner's code.") String code,
            @Option(names = "--into", paramLabel = "CODE", description = "Make it a spelling of this partner.")
                    @Nullable
                    String into,
            @Mixin Session session) {
        session.show(
                ApiRequest.api("DELETE", "partners").with("code", code).with("into", into),
                unused -> Terminal.print(into == null ? "Removed." : code + " is now a spelling of " + into + "."));
    }

    @Command(name = "layouts", description = "List the settings saved for partners' next files.")
    static void layouts(@Mixin PartnerOption partner, @Mixin PagingOptions paging, @Mixin Session session) {
        session.show(
                ApiRequest.get("layouts").with(partner).with(paging),
                TextTable.of("partner", "layout", "savedBy", "savedAt", "settings")::print);
    }

    @Command(name = "forget-layout", description = "Forget a saved layout.")
    static void forgetLayout(
            @Parameters(paramLabel = "CODE", description = "The partner's code.") String partner,
            @Parameters(paramLabel = "LAYOUT", description = "As the command layouts lists it.") String layout,
            @Mixin Session session) {
        session.show(
                ApiRequest.api("DELETE", "layouts").with("partner", partner).with("layout", layout),
                unused -> Terminal.print("Forgotten."));
    }
}
