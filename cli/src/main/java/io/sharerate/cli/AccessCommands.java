package io.sharerate.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** The commands for users, passwords and tokens. A password is asked for, and is never an argument. */
final class AccessCommands {
    private static final String NAME = "The user's name.";
    private static final String ROLES = "partner|viewer|operator|admin";
    private static final String PARTNER = "For the role partner: the only partner whose rates the user sends and sees.";
    private static final String PASSWORD = "Set a password for the console, read from the terminal or standard input.";

    private AccessCommands() {}

    @Command(name = "whoami", description = "Show whose token this is.")
    static void whoami(@Mixin Session session) {
        session.show(ApiRequest.get("me"), TextTable::printMembers);
    }

    @Command(name = "password", description = "Set your own password for the console.")
    static void password(@Mixin Session session) throws IOException {
        JsonBody change = new JsonBody()
                .with("current", currentPassword(session.call(ApiRequest.get("me"))))
                .with("password", Terminal.secret("New password: "));
        session.show(
                ApiRequest.api("PUT", "me", "password").json(change.json()),
                unused -> Terminal.print("The password is set."));
    }

    @Command(name = "users", description = "List the users.")
    static void users(@Mixin PagingOptions paging, @Mixin Session session) {
        session.show(
                ApiRequest.get("users").with(paging),
                TextTable.of("name", "role", "partner", "active", "hasPassword", "provider", "createdAt")::print);
    }

    @Command(
            name = "add-user",
            description = "Add a user.",
            footer = "%nExample: sharerate add-user nightly --role operator")
    static void addUser(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Option(names = "--role", required = true, paramLabel = ROLES, description = "What the user may do.")
                    String role,
            @Option(names = "--partner", paramLabel = "CODE", description = PARTNER) @Nullable String partner,
            @Option(names = "--password", description = PASSWORD) boolean password,
            @Mixin Session session)
            throws IOException {
        session.show(
                ApiRequest.post("users")
                        .json(user(role, partner, password).with("name", name).json()),
                TextTable::printMembers);
    }

    @Command(name = "set-user", description = "Change a user's role or password, or lock them out.")
    static void setUser(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Option(names = "--role", paramLabel = ROLES, description = "What the user may do.") @Nullable String role,
            @Option(names = "--partner", paramLabel = "CODE", description = PARTNER) @Nullable String partner,
            @Option(
                            names = "--active",
                            arity = "1",
                            paramLabel = "true|false",
                            description = "Whether the user may sign in and use tokens.")
                    @Nullable
                    Boolean active,
            @Option(names = "--password", description = PASSWORD) boolean password,
            @Mixin Session session)
            throws IOException {
        JsonNode me = session.call(ApiRequest.get("me"));
        String current =
                password && name.strip().equalsIgnoreCase(me.path("name").asString()) ? currentPassword(me) : null;
        session.show(
                ApiRequest.api("PATCH", "users", name)
                        .json(user(role, partner, password)
                                .with("active", active)
                                .with("current", current)
                                .json()),
                TextTable::printMembers);
    }

    @Command(name = "tokens", description = "List your tokens; for an admin, everybody's.")
    static void tokens(@Mixin PagingOptions paging, @Mixin Session session) {
        session.show(
                ApiRequest.get("tokens").with(paging),
                TextTable.of("id", "user", "label", "createdBy", "createdAt", "lastUsedAt", "expiresAt", "revokedAt")
                        ::print);
    }

    @Command(
            name = "issue-token",
            description = "Make a token and print it. It is shown only this once.",
            footer = "%nExample: sharerate issue-token --user nightly --label 'Batch server'")
    static void issueToken(
            @Option(names = "--label", required = true, paramLabel = "TEXT", description = "What it is for.")
                    String label,
            @Option(names = "--user", paramLabel = "NAME", description = "Whose it is. Default: yours.") @Nullable
                    String user,
            @Option(
                            names = "--expires-in-days",
                            paramLabel = "N",
                            description = "Default: it lasts until it is revoked.")
                    @Nullable
                    Integer days,
            @Mixin Session session) {
        session.show(
                ApiRequest.post("tokens")
                        .json(new JsonBody()
                                .with("label", label)
                                .with("user", user)
                                .with("expiresInDays", days)
                                .json()),
                issued -> Terminal.print(issued.path("token").asString()));
    }

    @Command(name = "revoke-token", description = "Revoke a token.")
    static void revokeToken(
            @Parameters(paramLabel = "ID", description = "As the command tokens lists it.") long id,
            @Mixin Session session) {
        session.show(ApiRequest.api("DELETE", "tokens", id), unused -> Terminal.print("Token " + id + " is revoked."));
    }

    private static @Nullable String currentPassword(JsonNode me) throws IOException {
        return me.path("hasPassword").asBoolean(false) ? Terminal.secret("Current password: ") : null;
    }

    private static JsonBody user(@Nullable String role, @Nullable String partner, boolean password) throws IOException {
        return new JsonBody()
                .with("role", role)
                .with("partner", partner)
                .with("password", password ? Terminal.secret("New password: ") : null);
    }
}
