package io.sharerate.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** Saves an answer as a file. */
final class FileSaver {
    private FileSaver() {}

    /** The file appears only when it is whole. The name {@code -} is standard output. */
    static void save(Session session, ApiRequest request, Path file) throws IOException {
        if (file.toString().equals("-")) {
            session.client().download(request, System.out);
            if (System.out.checkError()) {
                throw new CommandException(ExitCode.ERROR, "Standard output did not take the whole file.");
            }
            return;
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new CommandException(
                    ExitCode.USAGE, file + " is not a plain file. To write to standard output, give -.");
        }
        // A link is written through, and not replaced.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new CommandException(ExitCode.USAGE, folder + " is not a folder that you can write to.");
        }
        Path draft = folder.resolve(".sharerate-" + UUID.randomUUID());
        draft.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(draft)) {
            session.client().download(request, out);
        } catch (UncheckedIOException e) {
            throw new CommandException(
                    ExitCode.ERROR,
                    "Cannot write " + file + ": "
                            + Objects.requireNonNull(e.getCause()).getMessage());
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        session.print(
                JsonMapper.shared()
                        .createObjectNode()
                        .put("file", file.toString())
                        .put("bytes", Files.size(file)),
                unused -> Terminal.print("Wrote " + file));
    }
}
