package io.sharerate.cli;

import io.sharerate.stack.StackException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import tools.jackson.databind.json.JsonMapper;

/** Turns whatever went wrong into one or two plain lines. */
final class ErrorReporter {
    private ErrorReporter() {}

    /** With {@code --json}, standard output also gets the error, as problem details. */
    static ExitCode report(Exception error, boolean json) {
        CommandException failure =
                error instanceof CommandException known ? known : new CommandException(ExitCode.ERROR, describe(error));
        String message = String.valueOf(failure.getMessage());
        if (json) {
            Terminal.json(
                    failure.problem != null
                            ? failure.problem
                            : JsonMapper.shared().createObjectNode().put("detail", message));
        }
        new ProgressBar().clear();
        message.lines().forEach(Terminal::note);

        return failure.exit;
    }

    private static String describe(Exception error) {
        if (error instanceof UncheckedIOException wrapper) {
            return describe(Objects.requireNonNull(wrapper.getCause()));
        } else if (error instanceof AccessDeniedException) {
            return "Permission denied: " + error.getMessage();
        } else if (error instanceof NoSuchFileException) {
            return "No such file or folder: " + error.getMessage();
        } else if (error instanceof FileAlreadyExistsException) {
            return "A file is in the way: " + error.getMessage();
        } else if (error instanceof StackException || error instanceof IOException) {
            return String.valueOf(error.getMessage());
        }
        return "Unexpected error: " + error;
    }
}
