package io.sharerate.cli;

import java.lang.reflect.AnnotatedElement;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;

/** The {@code sharerate} command. */
@Command(
        name = "sharerate",
        description = {
            "Replaces a month's share rates from partners' spreadsheets, atomically.",
            "Commands call the coordinator at SHARERATE_URL with SHARERATE_TOKEN if those are set, and else the local stack. Each has a --help of its own."
        },
        synopsisSubcommandLabel = "COMMAND",
        exitCodeListHeading = "%nExit codes:%n",
        commandListHeading = "",
        footer = "%nExample: sharerate upload examples/rates.xlsx --month 2026-03")
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... args) {
        String[] words = withHelpAsOption(args);
        return parser(Commands.neededFor(words[0]))
                .registerConverter(YearMonth.class, MonthRange::month)
                .registerConverter(LocalDate.class, Main::day)
                .registerConverter(MonthRange.class, MonthRange::parse)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((error, unused) -> {
                    boolean unknown = error.getCommandLine().getParent() == null && !words[0].startsWith("-");
                    Terminal.note(
                            unknown ? "There is no command " + words[0] + "." : String.valueOf(error.getMessage()));
                    Terminal.note(
                            "See: " + error.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return ExitCode.USAGE.code;
                })
                .setExecutionExceptionHandler((error, command, parsed) ->
                        ErrorReporter.report(error, command.getParseResult().hasMatchedOption("--json")).code)
                .execute(words);
    }

    static CommandLine parser(List<AnnotatedElement> commands) {
        CommandLine root = new CommandLine(new Main());
        commands.forEach(command -> root.addSubcommand(new CommandLine(command)));
        describe(root);
        return root;
    }

    /** No command at all, {@code help} and {@code help COMMAND} all mean {@code --help}. */
    private static String[] withHelpAsOption(String[] args) {
        return args.length == 0 || args[0].equals("help")
                ? Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new)
                : args;
    }

    private static LocalDate day(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a day such as 2026-03-20");
        }
    }

    private static void describe(CommandLine root) {
        Map<String, String> codes = new LinkedHashMap<>();
        for (ExitCode exit : ExitCode.values()) {
            codes.put("%4d".formatted(exit.code), exit.meaning);
        }
        root.getCommandSpec()
                .version("sharerate " + Main.class.getPackage().getImplementationVersion())
                .usageMessage()
                .exitCodeList(codes);
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> Commands.summary());
        for (CommandLine command : root.getSubcommands().values()) {
            command.getCommandSpec().usageMessage().abbreviateSynopsis(true);
            command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, OptionSection::render);
        }
    }

    private static int execute(CommandLine.ParseResult parsed) {
        int code = new CommandLine.RunLast().execute(parsed);
        List<CommandLine> commands = parsed.asCommandLineList();
        Object result = commands.get(commands.size() - 1).getExecutionResult();
        return result instanceof ExitCode exit ? exit.code : code;
    }
}
