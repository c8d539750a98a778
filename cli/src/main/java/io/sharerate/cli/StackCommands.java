package io.sharerate.cli;

import io.sharerate.stack.LocalStack;
import io.sharerate.stack.Part;
import io.sharerate.stack.StackDir;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that start, stop and show the local stack. */
final class StackCommands {
    private static final int MOST_WORKERS = 16;

    private StackCommands() {}

    @Command(
            name = "up",
            description = "Start whatever part of the local stack is not running.",
            footer = {"%nExample:", "  sharerate up --port 8080 --workers 2"})
    static void up(
            @Option(
                            names = "--port",
                            paramLabel = "N",
                            description = "The coordinator's port. Default: as last time, or a free one.")
                    @Nullable
                    Integer port,
            @Option(
                            names = "--workers",
                            paramLabel = "N",
                            description = "Worker processes of each kind. Default: as last time, or 1.")
                    @Nullable
                    Integer workers,
            @Mixin StackOption option)
            throws IOException {
        requireWithin("--port", port, 65_535);
        requireWithin("--workers", workers, MOST_WORKERS);
        LocalStack stack = LocalStack.in(option.folder());
        stack.up(port, workers, Terminal::note);
        String url = stack.state().url(LocalStack.COORDINATOR);
        Terminal.print("sharerate is ready at " + url);
        Terminal.print("Sign in at " + url + "/login with the SHARERATE_TOKEN in "
                + stack.dir().env());
        Terminal.print("Stop it with: " + option.command("down"));
    }

    @Command(name = "down", description = "Stop the local stack. Its data stays.")
    static void down(@Mixin StackOption option) throws IOException {
        if (StackDir.exists(option.folder())) {
            LocalStack.in(option.folder()).down(Terminal::note);
            Terminal.print("Stopped. The data stays in " + option.folder());
        } else {
            Terminal.print("There is no local stack in " + option.folder());
        }
    }

    @Command(name = "status", description = "Show which parts of the local stack run. Exits 0 if all are ready.")
    static ExitCode status(@Mixin StackOption option) throws IOException {
        if (!StackDir.exists(option.folder())) {
            throw new CommandException(ExitCode.UNREACHABLE, "There is no local stack in " + option.folder());
        }
        LocalStack stack = LocalStack.in(option.folder());
        List<List<String>> rows = new ArrayList<>(List.of(List.of("PART", "STATE", "PORT", "LOG")));
        ExitCode exit = ExitCode.OK;
        for (String name : stack.parts()) {
            Part part = stack.part(name);
            String state = !part.isRunning() ? "stopped" : part.isReady() ? "ready" : "not ready";
            rows.add(List.of(
                    name, state, "" + stack.state().port(name), "" + stack.dir().log(name)));
            exit = state.equals("ready") ? exit : ExitCode.UNREACHABLE;
        }
        TextTable.align(rows).forEach(Terminal::print);
        return exit;
    }

    private static void requireWithin(String option, @Nullable Integer value, int most) {
        if (value != null && (value < 1 || value > most)) {
            throw new CommandException(ExitCode.USAGE, option + " must be from 1 to " + most + ".");
        }
    }
}
