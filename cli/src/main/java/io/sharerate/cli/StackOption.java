package io.sharerate.cli;

import io.sharerate.stack.Installation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a local stack. */
final class StackOption {
    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "The local stack's folder. Default: .sharerate beside the script.")
    private @Nullable Path dir;

    Path folder() {
        return dir != null ? dir : Installation.current().home().resolve(".sharerate");
    }

    /** How to run a command against the same stack. */
    String command(String words) {
        String program = System.getProperty("sharerate.command", "sharerate");
        return quote(program) + " " + words + (dir == null ? "" : " --dir " + quote(dir.toString()));
    }

    static String quote(String word) {
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
