package io.sharerate.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands for whoever keeps the system running. */
final class SystemCommands {
    private SystemCommands() {}

    @Command(name = "workers", description = "List the workers, and how far each topic lags.")
    static void workers(@Mixin Session session) {
        session.show(ApiRequest.get("workers"), answer -> {
            TextTable.of("name", "kind", "seenAt").print(answer.path("workers"));
            Terminal.heading("Lag");
            TextTable.of("topic", "group", "lag").print(answer.path("lag"));
        });
    }

    @Command(name = "dead-letters", description = "List the commands that workers gave up on.")
    static void deadLetters(@Mixin PagingOptions paging, @Mixin Session session) {
        session.show(
                ApiRequest.get("dead-letters").with(paging),
                TextTable.of("job", "chunk", "topic", "offset", "at", "state", "cause", "body")::print);
    }

    @Command(name = "purge", description = "Delete for good the revisions and files that are past their retention.")
    static ExitCode purge(
            @Option(names = "--yes", description = "Go ahead. A purge cannot be undone.") boolean yes,
            @Option(names = "--month", paramLabel = "MONTH", description = "Only this month.") @Nullable
                    YearMonth month,
            @Mixin JobFollower follower,
            @Mixin Session session) {
        if (!yes) {
            throw new CommandException(
                    ExitCode.USAGE, "A purge deletes old revisions for good. To go ahead, add --yes.");
        }
        return follower.followAll(
                session, session.call(ApiRequest.post("purge").with("month", month)), "Nothing is past its retention.");
    }

    @Command(name = "audit", description = "Show who did what, newest first.")
    static void audit(
            @Option(names = "--month", paramLabel = "MONTH", description = "Only what is about this month.") @Nullable
                    YearMonth month,
            @Option(names = "--partner", paramLabel = "CODE", description = "Only what is about this partner.")
                    @Nullable
                    String partner,
            @Option(names = "--from", paramLabel = "DATE", description = "The first day.") @Nullable LocalDate from,
            @Option(names = "--to", paramLabel = "DATE", description = "The last day.") @Nullable LocalDate to,
            @Option(
                            names = "--zone",
                            paramLabel = "ZONE",
                            description = "The time zone of those days, such as Asia/Seoul. Default: UTC.")
                    @Nullable
                    String zone,
            @Option(names = "--actor", paramLabel = "NAME", description = "Only this user's actions.") @Nullable
                    String actor,
            @Option(names = "--action", paramLabel = "ACTION", description = "Only this kind.") @Nullable String action,
            @Option(names = "--subject", paramLabel = "TEXT", description = "Only those on this subject.") @Nullable
                    String subject,
            @Mixin ListOptions list,
            @Mixin Session session)
            throws IOException {
        list.show(
                session,
                extension -> ApiRequest.get("audit" + extension)
                        .with("month", month)
                        .with("partner", partner)
                        .with("from", from)
                        .with("to", to)
                        .with("zone", zone)
                        .with("actor", actor)
                        .with("action", action)
                        .with("subject", subject),
                TextTable.of("at", "actor", "action", "subject", "detail")::print);
    }
}
