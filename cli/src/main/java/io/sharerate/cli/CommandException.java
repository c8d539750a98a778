package io.sharerate.cli;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Ends a command with a plain message and an exit code. */
final class CommandException extends RuntimeException {
    final ExitCode exit;

    /** The API's problem details, where the API refused. */
    final transient @Nullable JsonNode problem;

    CommandException(ExitCode exit, String message) {
        this(exit, message, null);
    }

    CommandException(ExitCode exit, String message, @Nullable JsonNode problem) {
        super(message);
        this.exit = exit;
        this.problem = problem;
    }
}
