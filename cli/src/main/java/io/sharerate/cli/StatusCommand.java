package io.sharerate.cli;

import io.sharerate.stack.LocalStack;
import io.sharerate.stack.Part;
import io.sharerate.stack.StackDir;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show which parts of the local stack run. Exits 0 if all are ready.")
final class StatusCommand implements Callable<ExitCode> {
    @Mixin
    private final StackOption option = new StackOption();

    @Override
    public ExitCode call() throws IOException {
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
}
