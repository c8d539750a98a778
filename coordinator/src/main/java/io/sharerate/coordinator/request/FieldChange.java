package io.sharerate.coordinator.request;

import io.sharerate.service.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A field of a user, a partner or the settings, with what it was and what it became. */
public record FieldChange(String field, JsonNode from, JsonNode to) {
    /** Compares the members that both have as JSON. */
    public static List<FieldChange> between(Object before, Object after) {
        // Through text, so that a number is the same whether it was read or made.
        JsonNode old = Json.MAPPER.readTree(Json.write(before));
        JsonNode now = Json.MAPPER.readTree(Json.write(after));
        return old.propertyNames().stream()
                .filter(field -> now.has(field) && !old.get(field).equals(now.get(field)))
                .map(field -> new FieldChange(field, old.get(field), now.get(field)))
                .toList();
    }

    public String say(Language language) {
        return ValueWords.label(language, field) + ": " + ValueWords.say(language, field, from) + " → "
                + ValueWords.say(language, field, to);
    }

    /** With the API's names and values. */
    @Override
    public String toString() {
        return field + ": " + from + " → " + to;
    }
}
