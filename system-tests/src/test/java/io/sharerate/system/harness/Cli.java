package io.sharerate.system.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.stack.Installation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the command line as a process of its own, as a scheduled batch would. */
public record Cli(List<String> program, Map<String, String> environment) {
    /** The built jar, calling a coordinator. The script would start a build of its own. */
    public static Cli of(Api api) {
        return new Cli(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        Installation.current().jar("cli").toString()),
                Map.of("SHARERATE_URL", api.url(), "SHARERATE_TOKEN", Objects.toString(api.token(), "")));
    }

    public Cli with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Cli(program, more);
    }

    /** Runs a command to its end, with nothing on its standard input. */
    public Run run(Object... arguments) throws IOException {
        return start(arguments).type("");
    }

    public Run start(Object... arguments) throws IOException {
        List<String> command = Stream.concat(
                        program.stream(), Arrays.stream(arguments).map(String::valueOf))
                .toList();
        Path out = Files.createTempFile("sharerate", ".out");
        Path err = Files.createTempFile("sharerate", ".err");
        out.toFile().deleteOnExit();
        err.toFile().deleteOnExit();
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().keySet().removeAll(List.of("SHARERATE_URL", "SHARERATE_TOKEN"));
        builder.environment().putAll(environment);
        return new Run(builder.start(), out, err);
    }

    /** A command that runs, or has run. */
    public record Run(Process process, Path outFile, Path errFile) {
        /** Gives the command its whole input, and waits for its end. */
        public Run type(String input) throws IOException {
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(StandardCharsets.UTF_8));
            }
            await(this.toString())
                    .pollDelay(Duration.ZERO)
                    .atMost(Duration.ofMinutes(10))
                    .until(() -> !process.isAlive());
            return this;
        }

        /** Asserts the exit code. */
        public Run expect(int code) throws IOException {
            assertThat(process.exitValue()).as("%s%s", out(), err()).isEqualTo(code);
            return this;
        }

        public String out() throws IOException {
            return Files.readString(outFile);
        }

        public String err() throws IOException {
            return Files.readString(errFile);
        }

        public JsonNode json() throws IOException {
            return JsonMapper.shared().readTree(out());
        }
    }
}
