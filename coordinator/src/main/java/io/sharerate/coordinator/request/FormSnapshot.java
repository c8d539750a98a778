package io.sharerate.coordinator.request;

import io.sharerate.service.Json;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/** What a form showed when it was opened. The form sends it back, so that it overwrites nothing that its user has not seen. */
public final class FormSnapshot {
    /** For a call of the API, which shows nothing. */
    public static final FormSnapshot NONE = valueOf("{}");

    private final ObjectNode fields;

    private FormSnapshot(ObjectNode fields) {
        this.fields = fields;
    }

    /** Of the named members or, if none is named, of all. */
    public static FormSnapshot of(Object shown, String... names) {
        ObjectNode all = Json.MAPPER.valueToTree(shown);
        return new FormSnapshot(names.length == 0 ? all : all.retain(names));
    }

    /** Spring reads a parameter with this. */
    public static FormSnapshot valueOf(String json) {
        try {
            if (Json.MAPPER.readTree(json) instanceof ObjectNode fields) {
                return new FormSnapshot(fields);
            }
        } catch (JacksonException unreadable) {
            // Refused below, like JSON that is no object.
        }
        throw new RefusedException(ErrorCode.STALE_FORM);
    }

    /** Call it under the lock that the change takes. The refusal's fact {@code changes} lists {@link FieldChange}s. */
    public void requireUnchanged(Object now) {
        List<FieldChange> changes = FieldChange.between(fields, now);
        if (!changes.isEmpty()) {
            throw new RefusedException(ErrorCode.CHANGED_SINCE_OPENED).with("changes", changes);
        }
    }

    @Override
    public String toString() {
        return fields.toString();
    }
}
