package io.sharerate.cli;

import static io.sharerate.cli.MonthCommands.MONTH;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that read rates. */
final class RateCommands {
    private static final String REVISION = "Read this revision, not the latest.";
    private static final String PARTNER = "Only this partner's.";

    private RateCommands() {}

    @Command(
            name = "rates",
            description = "List or search a month's rates.",
            footer = "%nExample: sharerate rates 2026-03 --holder W1001")
    static void rates(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(names = "--track", paramLabel = "TRACK", description = "Search by track ID.") @Nullable
                    String track,
            @Option(names = "--title", paramLabel = "TEXT", description = "Search by title.") @Nullable String title,
            @Option(names = "--holder", paramLabel = "TEXT", description = "Search by holder.") @Nullable String holder,
            @Option(names = "--partner", paramLabel = "CODE", description = PARTNER) @Nullable String partner,
            @Option(names = "--revision", paramLabel = "N", description = REVISION) @Nullable Integer revision,
            @Mixin Paging paging,
            @Mixin Session session) {
        Request request = Request.get("months", month, "rates")
                .with("track", track)
                .with("title", title)
                .with("holder", holder)
                .with("partner", partner)
                .with("revision", revision);
        session.show(paging.addTo(request), RateTables::rates);
    }

    @Command(
            name = "shares",
            description = "Show who holds a track on a day.",
            footer = "%nExample: sharerate shares QZA012600003 --date 2026-03-20")
    static void shares(
            @Parameters(paramLabel = "TRACK", description = "The track's ID.") String track,
            @Option(names = "--date", required = true, paramLabel = "DAY", description = "Such as 2026-03-20.")
                    LocalDate date,
            @Option(names = "--revision", paramLabel = "N", description = REVISION) @Nullable Integer revision,
            @Mixin Session session) {
        session.show(
                Request.get("tracks", "shares")
                        .with("track", track)
                        .with("date", date)
                        .with("revision", revision),
                RateTables::rates);
    }

    @Command(name = "history", description = "List every version of a track's splits.")
    static void history(
            @Parameters(paramLabel = "TRACK", description = "The track's ID.") String track,
            @Mixin Paging paging,
            @Mixin Session session) {
        session.show(paging.addTo(Request.get("tracks", "history").with("track", track)), RateTables::versions);
    }

    @Command(
            name = "compare",
            description = "Compare two months or revisions.",
            footer = {
                "%nExamples:",
                "  sharerate compare 2026-02 2026-03 --by holder",
                "  sharerate compare 2026-03@1 2026-03@2 -o changes.xlsx"
            })
    static void compare(
            @Parameters(paramLabel = "FROM", description = "A month, or MONTH@REVISION.") String from,
            @Parameters(paramLabel = "TO", description = "Another.") String to,
            @Option(
                            names = "--by",
                            defaultValue = "track",
                            paramLabel = "track|holder",
                            description = "Default: track.")
                    String by,
            @Option(names = "--partner", paramLabel = "CODE", description = PARTNER) @Nullable String partner,
            @Option(
                            names = {"-o", "--output"},
                            paramLabel = "FILE",
                            description = "Save all of it as a workbook.")
                    @Nullable
                    Path output,
            @Mixin Paging paging,
            @Mixin Session session)
            throws IOException {
        Request request = Request.get(output == null ? "compare" : "compare.xlsx")
                .with("from", from)
                .with("to", to)
                .with("by", by)
                .with("partner", partner);
        if (output != null) {
            Download.save(session, request, output);
        } else {
            session.show(paging.addTo(request), by.equals("holder") ? RateTables::holders : RateTables::differences);
        }
    }

    @Command(name = "over-claims", description = "List the tracks that partners together claim over 100%% of.")
    static void overClaims(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(names = "--revision", paramLabel = "N", description = REVISION) @Nullable Integer revision,
            @Mixin Paging paging,
            @Mixin Session session) {
        session.show(
                paging.addTo(Request.get("months", month, "over-claims").with("revision", revision)),
                RateTables::overClaims);
    }

    @Command(
            name = "export",
            description = "Save a month's rates as a file that can be uploaded again.",
            footer = "%nExample: sharerate export 2026-03 -o march.xlsx")
    static void export(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Option(
                            names = {"-o", "--output"},
                            defaultValue = "-",
                            paramLabel = "FILE",
                            description =
                                    "A name that ends in .xlsx gets a workbook, and any other CSV. Default: standard output.")
                    Path output,
            @Option(names = "--partner", paramLabel = "CODE", description = PARTNER) @Nullable String partner,
            @Option(names = "--revision", paramLabel = "N", description = REVISION) @Nullable Integer revision,
            @Mixin Session session)
            throws IOException {
        String name = output.toString().toLowerCase(Locale.ROOT).endsWith(".xlsx") ? "rates.xlsx" : "rates.csv";
        Download.save(
                session,
                Request.get("months", month, name).with("partner", partner).with("revision", revision),
                output);
    }

    @Command(
            name = "template",
            description = "Save an empty workbook for a partner to fill in.",
            footer = "%nExample: sharerate template -o template.xlsx --lang ko")
    static void template(
            @Option(
                            names = {"-o", "--output"},
                            required = true,
                            paramLabel = "FILE",
                            description = "Where to save it.")
                    Path output,
            @Mixin Session session)
            throws IOException {
        Download.save(session, Request.get("template.xlsx"), output);
    }
}
