package io.sharerate.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print the script that makes Tab complete commands and options in bash and zsh.",
        footer = "%nExample: source <(sharerate completion)")
final class CompletionCommand implements Runnable {
    static String script() {
        return AutoComplete.bash("sharerate", Main.parser(Commands.all()));
    }

    @Override
    public void run() {
        script().lines().forEach(Terminal::print);
    }
}
