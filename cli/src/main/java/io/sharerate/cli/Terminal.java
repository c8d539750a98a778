package io.sharerate.cli;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** All output. Results go to standard output; progress, hints and errors go to standard error. */
final class Terminal {
    private Terminal() {}

    static void print(String line) {
        System.out.println(plain(line));
    }

    static void note(String line) {
        System.err.println(plain(line));
    }

    /** JSON is UTF-8 in every locale. */
    static void json(JsonNode document) {
        System.out.writeBytes(JsonMapper.shared().writeValueAsBytes(document));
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
