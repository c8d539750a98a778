package io.sharerate.cli;

import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** The commands that look at months, and close them. */
final class MonthCommands {
    static final String MONTH = "Such as 2026-03.";

    private MonthCommands() {}

    @Command(name = "months", description = "List the months, latest first.")
    static void months(@Mixin PagingOptions paging, @Mixin Session session) {
        session.show(
                ApiRequest.get("months").with(paging),
                TextTable.of(
                        "month",
                        "state",
                        "revision",
                        "closed",
                        "splits",
                        "partners",
                        "missingPartners",
                        "outdatedSplits",
                        "activeJob")::print);
    }

    @Command(name = "month", description = "Show a month's state.")
    static void month(@Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month, @Mixin Session session) {
        session.show(ApiRequest.get("months", month), TextTable::printMembers);
    }

    @Command(name = "senders", description = "List who has sent a month's rates, and who has not.")
    static void senders(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month, @Mixin Session session) {
        session.show(ApiRequest.get("months", month, "partners"), senders -> {
            catalogs(senders.path("catalogs"));
            missing(senders.path("missing"));
        });
    }

    @Command(name = "revisions", description = "List a month's revisions, latest first.")
    static void revisions(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("months", month, "revisions").with(paging),
                TextTable.of(
                        "revision",
                        "publishedAt",
                        "job",
                        "kind",
                        "submittedBy",
                        "splits/added",
                        "splits/changed",
                        "splits/removed",
                        "purged",
                        "undoneJob",
                        "restoredRevision",
                        "partner",
                        "note")::print);
    }

    @Command(name = "closes", description = "List a month's closes, latest first.")
    static void closes(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("months", month, "closes").with(paging),
                TextTable.of("revision", "closedAt", "closedBy", "reopenedAt", "reason")::print);
    }

    @Command(name = "close-check", description = "Show what speaks against closing a month.")
    static void closeCheck(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month, @Mixin Session session) {
        session.show(ApiRequest.get("months", month, "close-check"), check -> {
            Terminal.print(month + " is at revision " + check.path("revision") + ".");
            missing(check.path("missingPartners"));
            Terminal.heading("Claimed over 100%");
            RateTables.overClaims(check.path("overClaims"));
            Terminal.heading("Less paid out than in the month before");
            RateTables.shortfalls(check.path("shortfalls"));
            Terminal.heading("Inherited, and changed since");
            TextTable.of("partner", "rightType", "baseMonth", "splits").print(check.path("outdated"));
            Terminal.heading("Carried forward, not sent");
            catalogs(check.path("carried"));
            Terminal.heading("Standing edits");
            EditCommands.printStanding(check.path("standingEdits"));
            Terminal.heading("Unfinished jobs");
            TextTable.of("id", "kind", "status", "submittedBy").print(check.path("unfinishedJobs"));
        });
    }

    @Command(
            name = "close",
            description = "Close a month, so that no job can change it.",
            footer = "%nExample: sharerate close 2026-03 --reason 'Settled on 5 April'")
    static void close(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(
                            names = "--reason",
                            paramLabel = "TEXT",
                            description = "Kept with the close. Needed if close-check finds anything.")
                    @Nullable
                    String reason,
            @Option(
                            names = "--revision",
                            paramLabel = "N",
                            description = "Close only if the month is still at this revision.")
                    @Nullable
                    Integer revision,
            @Mixin Session session) {
        session.show(
                ApiRequest.post("months", month, "close").with("reason", reason).with("revision", revision),
                closed -> Terminal.print(month + " is closed at revision " + closed.path("revision") + "."));
    }

    @Command(name = "reopen", description = "Open a closed month again.")
    static void reopen(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "For the audit log.")
                    String reason,
            @Mixin Session session) {
        session.show(
                ApiRequest.post("months", month, "reopen").with("reason", reason),
                unused -> Terminal.print(month + " is open."));
    }

    private static void catalogs(JsonNode catalogs) {
        TextTable.of("partner", "rightType", "splits", "carriedFrom").print(catalogs);
    }

    private static void missing(JsonNode partners) {
        Terminal.heading("Missing partners");
        TextTable.of("partner", "name", "lastMonth", "rights").print(partners);
    }
}
