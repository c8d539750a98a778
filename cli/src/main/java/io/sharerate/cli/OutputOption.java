package io.sharerate.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of a command whose whole result is a file. */
final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Where to save it.")
    private Path file = Path.of("");

    void save(Session session, ApiRequest request) throws IOException {
        FileSaver.save(session, request, file);
    }
}
