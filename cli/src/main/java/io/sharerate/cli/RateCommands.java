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
            @Mixin PartnerOption partner,
            @Mixin RevisionOption revision,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        ApiRequest request = ApiRequest.get("months", month, "rates")
                .with("track", track)
                .with("title", title)
                .with("holder", holder)
                .with(partner)
                .with(revision);
        session.show(request.with(paging), RateTables::rates);
    }

    @Command(
            name = "shares",
            description = "Show who holds a track on a day.",
            footer = "%nExample: sharerate shares QZA012600003 --date 2026-03-20")
    static void shares(
            @Parameters(paramLabel = "TRACK", description = "The track's ID.") String track,
            @Option(names = "--date", required = true, paramLabel = "DAY", description = "Such as 2026-03-20.")
                    LocalDate date,
            @Mixin RevisionOption revision,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("tracks", "shares")
                        .with("track", track)
                        .with("date", date)
                        .with(revision),
                RateTables::rates);
    }

    @Command(name = "history", description = "List every version of a track's splits.")
    static void history(
            @Parameters(paramLabel = "TRACK", description = "The track's ID.") String track,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(ApiRequest.get("tracks", "history").with("track", track).with(paging), RateTables::versions);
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
            @Option(
                            names = "--holder",
                            paramLabel = "TEXT",
                            description = "With --by holder: an ID, or part of a name.")
                    @Nullable
                    String holder,
            @Mixin PartnerOption partner,
            @Mixin ListOptions listing,
            @Mixin Session session)
            throws IOException {
        listing.show(
                session,
                extension -> ApiRequest.get("compare" + extension)
                        .with("from", from)
                        .with("to", to)
                        .with("by", by)
                        .with("holder", holder)
                        .with(partner),
                by.equals("holder") ? RateTables::holders : RateTables::differences);
    }

    @Command(name = "over-claims", description = "List the tracks that partners together claim over 100%% of.")
    static void overClaims(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin RevisionOption revision,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("months", month, "over-claims").with(revision).with(paging), RateTables::overClaims);
    }

    @Command(name = "shortfalls", description = "List the tracks that lost holders or shares since the month before.")
    static void shortfalls(
            @Parameters(paramLabel = "MONTH", description = MONTH) YearMonth month,
            @Mixin RevisionOption revision,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("months", month, "shortfalls").with(revision).with(paging), RateTables::shortfalls);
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
            @Mixin PartnerOption partner,
            @Mixin RevisionOption revision,
            @Mixin Session session)
            throws IOException {
        String name = output.toString().toLowerCase(Locale.ROOT).endsWith(".xlsx") ? "rates.xlsx" : "rates.csv";
        FileSaver.save(
                session, ApiRequest.get("months", month, name).with(partner).with(revision), output);
    }

    @Command(
            name = "template",
            description = "Save an empty workbook for a partner to fill in.",
            footer = "%nExample: sharerate template -o template.xlsx --lang ko")
    static void template(@Mixin OutputOption output, @Mixin Session session) throws IOException {
        output.save(session, ApiRequest.get("template.xlsx"));
    }
}
