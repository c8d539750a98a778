package io.sharerate.cli;

import io.sharerate.model.Identifiers;
import io.sharerate.model.Scope;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;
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
            @Mixin Paging paging,
            @Mixin Session session) {
        session.show(
                paging.addTo(Request.get("partners").with("search", search)),
                Table.of("code", "name", "spellings", "active", "defaultScope", "mustTotal100")::print);
    }

    @Command(
            name = "set-partner",
            description = "Add a partner, or change it. What is not given stays.",
            footer = "%nExample: sharerate set-partner ACME --name 'Acme Music' --scope tracks")
    static void set(
            @Parameters(paramLabel = "CODE", description = "The partner's code.") String code,
            @Option(names = "--name", paramLabel = "TEXT", description = "Its name.") @Nullable String name,
            @Option(
                            names = "--spelling",
                            paramLabel = "TEXT",
                            description = "Another way that files name it. Give each; together they replace the list.")
                    @Nullable
                    List<String> spellings,
            @Option(
                            names = "--active",
                            arity = "1",
                            paramLabel = "true|false",
                            description = "Whether it is expected to send rates.")
                    @Nullable
                    Boolean active,
            @Option(
                            names = "--scope",
                            paramLabel = "partners|tracks",
                            description = "What its files replace by default.")
                    @Nullable
                    Scope scope,
            @Option(
                            names = "--must-total-100",
                            arity = "1",
                            paramLabel = "true|false",
                            description = "Whether a split under 100%% is an error.")
                    @Nullable
                    Boolean mustTotal100,
            @Mixin Session session) {
        // The API replaces a partner whole, so the body starts from what it holds now.
        ObjectNode details = session.call(
                        Request.get("partners").with("search", code).with("limit", 10_000))
                .path("items")
                .valueStream()
                .filter(partner ->
                        Identifiers.fold(partner.path("code").asString()).equals(Identifiers.fold(code.strip())))
                .map(partner -> ((ObjectNode) partner).without("code"))
                .findFirst()
                .orElseGet(JsonMapper.shared()::createObjectNode);
        Request request = Request.api("PUT", "partners")
                .with("code", code)
                .json(details.setAll(new Body()
                        .with("name", name)
                        .with(
                                "spellings",
                                spellings == null
                                        ? null
                                        : spellings.stream()
                                                .filter(text -> !text.isEmpty())
                                                .toList())
                        .with("active", active)
                        .with("defaultScope", scope)
                        .with("mustTotal100", mustTotal100)
                        .json()));
        session.show(request, Table::printMembers);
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
            @Mixin Session session) {
        Upload.requireReadable(file);
        session.show(
                Request.post("partners", "import").with("encoding", encoding).files(List.of(file)),
                Table::printMembers);
    }

    @Command(name = "layouts", description = "List the settings saved for partners' next files.")
    static void layouts(
            @Option(names = "--partner", paramLabel = "CODE", description = "Only this partner's.") @Nullable
                    String partner,
            @Mixin Paging paging,
            @Mixin Session session) {
        session.show(
                paging.addTo(Request.get("layouts").with("partner", partner)),
                Table.of("partner", "layout", "savedBy", "savedAt", "settings")::print);
    }

    @Command(name = "forget-layout", description = "Forget a saved layout.")
    static void forgetLayout(
            @Parameters(paramLabel = "CODE", description = "The partner's code.") String partner,
            @Parameters(paramLabel = "LAYOUT", description = "As the command layouts lists it.") String layout,
            @Mixin Session session) {
        session.show(
                Request.api("DELETE", "layouts").with("partner", partner).with("layout", layout),
                unused -> Terminal.print("Forgotten."));
    }
}
