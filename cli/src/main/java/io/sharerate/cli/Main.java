package io.sharerate.cli;

import java.time.YearMonth;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code sharerate} command. */
@Command(
        name = "sharerate",
        description = "Replaces a month's share rates from partners' spreadsheets, atomically.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {Up.class, Down.class, Upload.class})
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .registerConverter(YearMonth.class, Months::month)
                .registerConverter(Months.class, Months::parse)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((error, args) -> {
                    Terminal.note(String.valueOf(error.getMessage()));
                    Terminal.note(
                            "See: " + error.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return Exit.USAGE.code;
                })
                .setExecutionExceptionHandler((error, command, parsed) ->
                        Errors.report(error, command.getParseResult().hasMatchedOption("--json")).code);
    }

    private static int execute(CommandLine.ParseResult parsed) {
        int code = new CommandLine.RunLast().execute(parsed);
        List<CommandLine> commands = parsed.asCommandLineList();
        Object result = commands.get(commands.size() - 1).getExecutionResult();
        return result instanceof Exit exit ? exit.code : code;
    }
}
