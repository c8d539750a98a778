package io.sharerate.cli;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A JSON object of the options that were given. */
final class JsonBody {
    private final ObjectNode json = JsonMapper.shared().createObjectNode();

    JsonBody with(String name, @Nullable Object value) {
        if (value != null) {
            json.set(name, JsonMapper.shared().valueToTree(value));
        }
        return this;
    }

    ObjectNode json() {
        return json;
    }
}
