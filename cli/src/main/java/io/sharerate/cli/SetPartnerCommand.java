package io.sharerate.cli;

import io.sharerate.model.Identifiers;
import io.sharerate.model.Scope;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "set-partner",
        description = "Add a partner, or change it. What is not given stays.",
        footer = "%nExample: sharerate set-partner ACME --name 'Acme Music' --scope tracks")
final class SetPartnerCommand implements Runnable {
    @Parameters(paramLabel = "CODE", description = "The partner's code.")
    private String code = "";

    @Option(names = "--name", paramLabel = "TEXT", description = "Its name.")
    private @Nullable String name;

    @Option(
            names = "--spelling",
            paramLabel = "TEXT",
            description = "Another way that files name it. Give each; together they replace the list.")
    private @Nullable List<String> spellings;

    @Option(
            names = "--active",
            arity = "1",
            paramLabel = "true|false",
            description = "Whether it is expected to send rates.")
    private @Nullable Boolean active;

    @Option(names = "--scope", paramLabel = "partners|tracks", description = "What its files replace by default.")
    private @Nullable Scope scope;

    @Option(
            names = {"--default-right", "--defaultRight"},
            paramLabel = "RIGHT",
            description = "The right of its rows that name none: COPYRIGHT, PERFORMER, MASTER or ALL. Empty for none.")
    private @Nullable String right;

    @Option(
            names = "--must-total-100",
            arity = "1",
            paramLabel = "true|false",
            description = "Whether a split under 100%% is an error.")
    private @Nullable Boolean mustTotal100;

    @Mixin
    private final Session session = new Session();

    /** The API replaces a partner whole, so the body starts from what it holds now. */
    @Override
    public void run() {
        session.show(
                ApiRequest.api("PUT", "partners")
                        .with("code", code)
                        .json(current().setAll(given())),
                TextTable::printMembers);
    }

    /** Empty for a new partner. */
    private ObjectNode current() {
        String wanted = Identifiers.fold(code.strip());
        return session.call(
                        ApiRequest.get("partners").with("search", code.strip()).with("limit", 10_000))
                .path("items")
                .valueStream()
                .filter(partner ->
                        Identifiers.fold(partner.path("code").asString()).equals(wanted))
                .map(partner -> ((ObjectNode) partner).without("code"))
                .findFirst()
                .orElseGet(JsonMapper.shared()::createObjectNode);
    }

    private ObjectNode given() {
        // An empty spelling is the way to give an empty list.
        List<String> others = spellings == null
                ? null
                : spellings.stream().filter(text -> !text.isEmpty()).toList();
        ObjectNode body = new JsonBody()
                .with("name", name)
                .with("spellings", others)
                .with("active", active)
                .with("defaultScope", scope)
                .with("mustTotal100", mustTotal100)
                .json();
        return right == null ? body : body.put("defaultRight", right.isBlank() ? null : right.toUpperCase(Locale.ROOT));
    }
}
