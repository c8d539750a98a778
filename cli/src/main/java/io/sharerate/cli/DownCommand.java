package io.sharerate.cli;

import io.sharerate.stack.LocalStack;
import io.sharerate.stack.StackDir;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "down", description = "Stop the local stack. Its data stays.")
final class DownCommand implements Callable<ExitCode> {
    @Mixin
    private final StackOption option = new StackOption();

    @Override
    public ExitCode call() throws IOException {
        if (StackDir.exists(option.folder())) {
            LocalStack.in(option.folder()).down(Terminal::note);
            Terminal.print("Stopped. The data stays in " + option.folder());
        } else {
            Terminal.print("There is no local stack in " + option.folder());
        }
        return ExitCode.OK;
    }
}
