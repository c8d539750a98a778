package io.sharerate.coordinator.request;

import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Puts a named JSON value into the words that the console has for it. */
public final class ValueWords {
    /** Where the words of a choice are. Any other value is a user's text, and stays as it is. */
    private static final Map<String, String> PREFIXES = Map.of(
            "defaultRight", "right.",
            "defaultScope", "scope.short.",
            "kind", "kind.",
            "method", "method.",
            "role", "role.",
            "scope", "scope.short.",
            "separateApprover", "separateApprover.",
            "was", "status.");

    private ValueWords() {}

    /** What the system does by itself is recorded under a name such as {@code (schedule)}, which no user can have. */
    public static String user(Language language, String name) {
        return language.knows("actor." + name) ? language.say("actor." + name) : name;
    }

    public static String label(Language language, String name) {
        return language.knows("field." + name) ? language.say("field." + name) : name;
    }

    public static String say(Language language, String name, JsonNode value) {
        if (value.isNull() || (value.isContainer() && value.isEmpty())) {
            return language.say("none");
        }
        if (value.isContainer()) {
            return value.valueStream().map(each -> say(language, name, each)).collect(Collectors.joining(", "));
        }
        String text = value.asString();
        String prefix = PREFIXES.get(name);
        if (prefix != null && language.knows(prefix + text)) {
            return language.say(prefix + text);
        }
        return value.isBoolean() ? language.say(value.asBoolean() ? "yes" : "no") : text;
    }
}
