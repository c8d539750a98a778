package io.sharerate.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;

/** The parts of a command's help, so that a clerk need not read the options of the engine. */
enum OptionSection {
    USUAL("Options"),
    READING("How to read the files"),
    CALLING("Where to call and what to print"),
    ENGINE("For whoever runs the engine");

    private final String heading;

    OptionSection(String heading) {
        this.heading = heading;
    }

    static String render(Help help) {
        return Arrays.stream(values()).map(section -> section.listIn(help)).collect(Collectors.joining());
    }

    private String listIn(Help help) {
        List<OptionSpec> options = help.commandSpec().options().stream()
                .filter(option -> of(option) == this)
                .toList();
        return options.isEmpty()
                ? ""
                : help.createHeading("%n" + heading + ":%n") + help.optionListExcludingGroups(options);
    }

    private static OptionSection of(OptionSpec option) {
        return switch (option.longestName()) {
            case "--chunk-rows", "--restartable", "--chunks-in-flight", "--payload-hours" -> ENGINE;
            case "--dir", "--json", "--lang", "--no-wait", "--help", "--version" -> CALLING;
            default -> readsFiles(option) ? READING : USUAL;
        };
    }

    /** Other commands have a {@code --partner} of their own. */
    private static boolean readsFiles(OptionSpec option) {
        return option.command().mixins().values().stream()
                .anyMatch(
                        mixin -> mixin.userObject() instanceof ReadingOptions reading && reading.isReadOption(option));
    }
}
