package io.sharerate.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands for users, passwords and tokens. A password is asked for, and is never an argument. */
final class AccessCommands {
    private static final String NAME = "The user's name.";
    private static final String ROLES = "viewer|operator|admin";
    private static final String PASSWORD = "Set a password for the console, read from the terminal or standard input.";

    private AccessCommands() {}

    @Command(name = "whoami", description = "Show whose token this is.")
    static void whoami(@Mixin Session session) {
        session.show(Request.get("me"), Table::printMembers);
    }

    @Command(name = "password", description = "Set your own password for the console.")
    static void password(@Mixin Session session) throws IOException {
        boolean hasOne = session.call(Request.get("me")).path("hasPassword").asBoolean(false);
        Body change = new Body()
                .with("current", hasOne ? Terminal.secret("Current password: ") : null)
                .with("password", Terminal.secret("New password: "));
        session.show(
                Request.api("PUT", "me", "password").json(change.json()),
                unused -> Terminal.print("The password is set."));
    }

    @Command(name = "users", description = "List the users.")
    static void users(@Mixin Paging paging, @Mixin Session session) {
        session.show(
                Request.get("users").with(paging),
                Table.of("name", "role", "active", "hasPassword", "createdAt")::print);
    }

    @Command(
            name = "add-user",
            description = "Add a user.",
            footer = "%nExample: sharerate add-user nightly --role operator")
    static void addUser(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Option(names = "--role", required = true, paramLabel = ROLES, description = "What the user may do.")
                    String role,
            @Option(names = "--password", description = PASSWORD) boolean password,
            @Mixin Session session)
            throws IOException {
        session.show(
                Request.post("users")
                        .json(user(role, password).with("name", name).json()),
                Table::printMembers);
    }

    @Command(name = "set-user", description = "Change a user's role or password, or lock them out.")
    static void setUser(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Option(names = "--role", paramLabel = ROLES, description = "What the user may do.") @Nullable String role,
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
        session.show(
                Request.api("PATCH", "users", name)
                        .json(user(role, password).with("active", active).json()),
                Table::printMembers);
    }

    @Command(name = "tokens", description = "List your tokens; for an admin, everybody's.")
    static void tokens(@Mixin Paging paging, @Mixin Session session) {
        session.show(
                Request.get("tokens").with(paging),
                Table.of("id", "user", "label", "createdBy", "createdAt", "revokedAt")::print);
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
            @Mixin Session session) {
        session.show(
                Request.post("tokens")
                        .json(new Body().with("label", label).with("user", user).json()),
                issued -> Terminal.print(issued.path("token").asString()));
    }

    @Command(name = "revoke-token", description = "Revoke a token.")
    static void revokeToken(
            @Parameters(paramLabel = "ID", description = "As the command tokens lists it.") long id,
            @Mixin Session session) {
        session.show(Request.api("DELETE", "tokens", id), unused -> Terminal.print("Token " + id + " is revoked."));
    }

    private static Body user(@Nullable String role, boolean password) throws IOException {
        return new Body().with("role", role).with("password", password ? Terminal.secret("New password: ") : null);
    }
}
