package io.sharerate.cli;

import io.sharerate.stack.LocalStack;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        description = "Start whatever part of the local stack is not running.",
        footer = {"%nExample:", "  sharerate up --port 8080 --workers 2"})
final class UpCommand implements Callable<ExitCode> {
    private static final int MOST_WORKERS = 16;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The coordinator's port. Default: as last time, or a free one.")
    private @Nullable Integer port;

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "Worker processes of each kind. Default: as last time, or 1.")
    private @Nullable Integer workers;

    @Mixin
    private final StackOption option = new StackOption();

    @Override
    public ExitCode call() throws IOException {
        requireWithin("--port", port, 65_535);
        requireWithin("--workers", workers, MOST_WORKERS);
        LocalStack stack = LocalStack.in(option.folder());
        stack.up(port, workers, Terminal::note);
        String url = stack.state().url(LocalStack.COORDINATOR);
        Terminal.print("sharerate is ready at " + url);
        Terminal.print("Sign in at " + url + "/login with the SHARERATE_TOKEN in "
                + stack.dir().env());
        Terminal.print("Stop it with: " + option.command("down"));
        return ExitCode.OK;
    }

    private static void requireWithin(String option, @Nullable Integer value, int most) {
        if (value != null && (value < 1 || value > most)) {
            throw new CommandException(ExitCode.USAGE, option + " must be from 1 to " + most + ".");
        }
    }
}
