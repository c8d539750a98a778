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
final class UploadCommand implements Callable<ExitCode> {
    /** The outcomes that a range goes on past. It ends with the last of these that any month had. */
    private static final List<ExitCode> PASSABLE =
            List.of(ExitCode.ALREADY_APPLIED, ExitCode.OK, ExitCode.UNFINISHED, ExitCode.AWAITING_APPROVAL);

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
    private MonthRange months = new MonthRange(List.of());

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    @Mixin
    private final JobOptions job = new JobOptions();

    @Mixin
    private final Session session = new Session();

    @Override
    public ExitCode call() throws IOException {
        files.forEach(UploadCommand::requireReadable);
        session.startLocalStackIfNeeded();
        if (months.all().size() == 1) {
            return upload(months.all().get(0));
        }
        reading.scopeUnlessGiven("tracks");
        return uploadRange();
    }

    /** Stops at the first month that goes wrong. Months already applied are passed over, so it can be run again. */
    private ExitCode uploadRange() {
        int furthest = 0;
        for (YearMonth month : months.all()) {
            ExitCode exit;
            try {
                exit = upload(month);
            } catch (CommandException failure) {
                exit = ErrorReporter.report(failure, session.json);
            }
            if (!PASSABLE.contains(exit)) {
                Terminal.note("Stopped at " + month + ". The same command goes on from there.");
                return exit;
            }
            furthest = Math.max(furthest, PASSABLE.indexOf(exit));
        }
        return PASSABLE.get(furthest);
    }

    private ExitCode upload(YearMonth month) {
        return job.run(
                session,
                ApiRequest.post("months", month, "jobs")
                        .files(files)
                        .counted(new ProgressBar()::uploading)
                        .with(reading));
    }

    static void requireReadable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new CommandException(
                    ExitCode.USAGE, file + (Files.exists(file) ? " is not a readable file." : " does not exist."));
        }
    }
}
