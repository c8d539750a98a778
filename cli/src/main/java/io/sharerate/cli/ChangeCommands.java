package io.sharerate.cli;

import static io.sharerate.cli.MonthCommands.MONTH;

import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that change a month without a file. Each is a job, and makes a revision that can be undone. */
final class ChangeCommands {
    private ChangeCommands() {}

    @Command(
            name = "undo",
            description = "Take back one job's changes, and no others.",
            footer = "%nExample: sharerate undo 7 --note 'Wrong month'")
    static ExitCode undo(
            @Parameters(paramLabel = "ID", description = JobCommands.ID) long id,
            @Mixin JobOptions job,
            @Mixin Session session) {
        return job.run(session, ApiRequest.post("jobs", id, "undo"));
    }

    @Command(
            name = "restore",
            description = "Make a month what it was at an earlier revision.",
            footer = "%nExample: sharerate restore 2026-03 --revision 2")
    static ExitCode restore(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(
                            names = "--revision",
                            required = true,
                            paramLabel = "N",
                            description = "The revision to go back to.")
                    int revision,
            @Mixin PartnerOption partner,
            @Mixin JobOptions job,
            @Mixin Session session) {
        return job.run(
                session,
                ApiRequest.post("months", month, "restore")
                        .with("revision", revision)
                        .with(partner));
    }

    @Command(
            name = "carry-forward",
            description = "Fill in what a month lacks from earlier months.",
            footer = "%nExample: sharerate carry-forward 2026-04")
    static ExitCode carryForward(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(
                            names = "--from",
                            paramLabel = "MONTH",
                            description = "The month to copy from. Default: each partner's latest.")
                    @Nullable
                    YearMonth from,
            @Mixin PartnerOption partner,
            @Mixin JobOptions job,
            @Mixin Session session) {
        return job.run(
                session,
                ApiRequest.post("months", month, "carry-forward")
                        .with("from", from)
                        .with(partner));
    }

    @Command(
            name = "refresh",
            description = "Bring what a month and later ones inherited up to date.",
            footer = "%nExample: sharerate refresh 2026-04")
    static ExitCode refresh(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin JobOptions job,
            @Mixin Session session) {
        return job.runAll(
                session, ApiRequest.post("months", month, "refresh"), "No month from " + month + " on is outdated.");
    }

    @Command(
            name = "delete",
            description = "Remove a month's rates. Its earlier revisions stay.",
            footer = "%nExample: sharerate delete 2026-03 --partner ACME")
    static ExitCode delete(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin PartnerOption partner,
            @Mixin JobOptions job,
            @Mixin Session session) {
        return job.run(
                session, ApiRequest.api("DELETE", "months", month, "rates").with(partner));
    }
}
