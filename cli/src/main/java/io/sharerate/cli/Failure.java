package io.sharerate.cli;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Ends a command with a plain message and an exit code. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Exit exit;

    /** The API's problem details, where the API refused. */
    final transient @Nullable JsonNode problem;

    Failure(Exit exit, String message) {
        this(exit, message, null);
    }

    Failure(Exit exit, String message, @Nullable JsonNode problem) {
        super(message);
        this.exit = exit;
        this.problem = problem;
    }
}
