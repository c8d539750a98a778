package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ManualTest {
    private final String manual;

    ManualTest() throws IOException {
        manual = Files.readString(Path.of("../docs/command-line.md"));
    }

    @Test
    void everyCommandHasHelpAndIsInTheManual() {
        assertThat(Commands.all()).isNotEmpty().allSatisfy(command -> {
            CommandLine parser = new CommandLine(command);
            assertThat(parser.getUsageMessage()).contains("Usage: " + parser.getCommandName());
            assertThat(manual).containsPattern("`" + parser.getCommandName() + "[ `]");
        });
    }

    @Test
    void everyExitCodeIsInTheManual() {
        for (ExitCode exit : ExitCode.values()) {
            assertThat(manual)
                    .contains("| " + exit.code + " | " + exit.meaning.replace("--no-wait", "`--no-wait`") + " |");
        }
    }
}
