package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class HelpTest {
    private static final String READING = "How to read the files:";
    private static final String ENGINE = "For whoever runs the engine:";

    private final CommandLine root = Main.parser(Commands.all());

    @TempDir
    private Path folder;

    @Test
    void theEnginesOptionsComeLastUnderTheirOwnHeading() {
        String[] upload = help("upload").split(ENGINE, -1);

        assertThat(upload[0])
                .containsSubsequence("Options:", "--month=", "--review", READING, "--encoding", "--partner", "--json")
                .doesNotContain("--chunk-rows", "--restartable");
        assertThat(upload[1]).contains("--chunk-rows", "--restartable").doesNotContain("--note");
        assertThat(help("settings")).containsSubsequence("--separate-approver", ENGINE, "--chunks-in-flight");
        assertThat(help("jobs")).contains("--partner").doesNotContain(READING, ENGINE);
    }

    @Test
    void noOptionIsMissingFromItsCommandsHelp() {
        root.getSubcommands()
                .forEach((name, command) -> assertThat(command.getCommandSpec().options())
                        .allSatisfy(option -> assertThat(help(name)).contains(option.longestName())));
    }

    @Test
    void bashCompletesCommandsOptionsAndValues() throws IOException {
        assertThat(completions("carry")).containsExactly("carry-forward");
        assertThat(completions("upload --share-u")).containsExactly("--share-unit");
        assertThat(completions("jobs --status AWA")).containsExactly("AWAITING_APPROVAL");
    }

    private String help(String command) {
        return root.getSubcommands().get(command).getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    private List<String> completions(String typed) throws IOException {
        Path script = Files.writeString(folder.resolve("completion.sh"), CompletionCommand.script());
        Process bash = new ProcessBuilder("bash", "-c", """
                        source "$0"
                        COMP_LINE="sharerate $1" COMP_WORDS=(sharerate $1)
                        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                        _complete_sharerate
                        printf '%s\\n' "${COMPREPLY[@]}"
                        """, script.toString(), typed).start();
        return new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }
}
