package io.sharerate.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "upload",
        description = "Upload files of rates, follow the job and print the result.",
        footer = {
            "%nExamples:",
            "  sharerate upload march.xlsx --month 2026-03",
            "  sharerate upload rates.csv --month 2026-03 --partner ACME --review",
            "  sharerate upload corrections.xlsx --month 2026-01..2026-03"
        })
final class Upload implements Callable<Exit> {
    /** The outcomes that a range goes on past. It ends with the last of these that any month had. */
    private static final List<Exit> PASSABLE =
            List.of(Exit.ALREADY_APPLIED, Exit.OK, Exit.UNFINISHED, Exit.AWAITING_APPROVAL);

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Workbooks or .csv files, or a .zip or .gz of them, applied together as one job.")
    private List<Path> files = List.of();

    @Option(
            names = "--month",
            required = true,
            paramLabel = "MONTH",
            description =
                    "Such as 2026-03. A range, 2026-01..2026-03, is one job a month with scope tracks unless --scope says otherwise.")
    private Months months = new Months(List.of());

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    @Mixin
    private final JobOptions job = new JobOptions();

    @Mixin
    private final Session session = new Session();

    @Override
    public Exit call() throws IOException {
        files.forEach(Upload::requireReadable);
        session.startLocalStackIfNeeded();
        if (months.all().size() == 1) {
            return upload(months.all().get(0));
        }
        reading.scopeUnlessGiven("tracks");
        return uploadRange();
    }

    /** Stops at the first month that goes wrong. Months already applied are passed over, so it can be run again. */
    private Exit uploadRange() {
        int furthest = 0;
        for (YearMonth month : months.all()) {
            Exit exit;
            try {
                exit = upload(month);
            } catch (Failure failure) {
                exit = Errors.report(failure, session.json);
            }
            if (!PASSABLE.contains(exit)) {
                Terminal.note("Stopped at " + month + ". The same command goes on from there.");
                return exit;
            }
            furthest = Math.max(furthest, PASSABLE.indexOf(exit));
        }
        return PASSABLE.get(furthest);
    }

    private Exit upload(YearMonth month) {
        return job.run(
                session,
                Request.post("months", month, "jobs")
                        .files(files)
                        .counted(new Progress()::uploading)
                        .with(reading));
    }

    static void requireReadable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new Failure(
                    Exit.USAGE, file + (Files.exists(file) ? " is not a readable file." : " does not exist."));
        }
    }
}
