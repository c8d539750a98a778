package io.sharerate.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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
            @Mixin Session session) {
        UploadCommand.requireReadable(file);
        session.show(
                ApiRequest.post("partners", "import").with("encoding", encoding).files(List.of(file)),
                TextTable::printMembers);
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
