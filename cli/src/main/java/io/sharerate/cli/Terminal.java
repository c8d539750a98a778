package io.sharerate.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.JsonNode;

/** All output. Results go to standard output; progress, hints and errors go to standard error. */
@SuppressWarnings("SystemConsoleNull") // The script sets jdk.console, which keeps it null on later JDKs too.
final class Terminal {
    private static final BufferedReader INPUT =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    private Terminal() {}

    static void print(String line) {
        System.out.println(plain(line));
    }

    static void heading(String title) {
        print("");
        print(title + ":");
    }

    /** Asks for a password without showing it, or reads a line of standard input where there is no terminal. */
    static String secret(String prompt) throws IOException {
        Console console = System.console();
        char[] typed = console == null ? null : console.readPassword("%s", prompt);
        String secret = typed == null ? INPUT.readLine() : new String(typed);
        if (secret == null) {
            throw new CommandException(ExitCode.USAGE, "Expected a password on standard input.");
        }
        return secret;
    }

    static void note(String line) {
        System.err.println(plain(line));
    }

    /** JSON is UTF-8 in every locale. */
    static void json(JsonNode document) {
        System.out.writeBytes((document.isMissingNode() ? "{}" : document.toString()).getBytes(StandardCharsets.UTF_8));
        System.out.println();
    }

    static boolean isInteractive() {
        return System.console() != null && !"dumb".equals(System.getenv("TERM"));
    }

    /** Text from a file must not move the cursor or start a line of its own. */
    static String plain(String text) {
        return text.replaceAll("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]", " ");
    }
}
