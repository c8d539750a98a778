package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.FieldChange;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.ReadingWords;
import io.sharerate.coordinator.request.ValueWords;
import io.sharerate.service.Json;
import io.sharerate.sheet.ReadSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The facts of an entry of the {@link AuditLog}, as JSON. A fact is said with the words under {@code fact.NAME}, and
 * one that has none is only data. The facts {@code month}, {@code fromMonth}, {@code partner} and {@code partners}
 * make the entry one about those months and partners.
 */
public final class AuditDetail {
    private static final String CHANGES = "changes";

    private final ObjectNode facts;

    public AuditDetail() {
        this(Json.MAPPER.createObjectNode());
    }

    public AuditDetail(ObjectNode facts) {
        this.facts = facts;
    }

    /** Null and false add nothing. */
    public AuditDetail with(String name, @Nullable Object value) {
        if (value != null && !value.equals(false)) {
            facts.set(name, Json.MAPPER.valueToTree(value));
        }
        return this;
    }

    public AuditDetail withAll(Map<String, ?> more) {
        more.forEach(this::with);
        return this;
    }

    public AuditDetail withChanges(Object before, Object after) {
        return with(CHANGES, FieldChange.between(before, after));
    }

    public String say(Language language) {
        return say(language, change -> change.say(language));
    }

    /** A few words for each of the reading settings among the facts. */
    public List<String> settings(Language language) {
        JsonNode settings = facts.path("settings");
        return settings.isObject()
                ? ReadingWords.describe(language, Json.MAPPER.treeToValue(settings, ReadSettings.class))
                : List.of();
    }

    /** In English, and with the API's names for what changed. */
    String text() {
        return say(Language.EN, FieldChange::toString);
    }

    String json() {
        return facts.toString();
    }

    List<String> months() {
        return texts(Stream.of(facts.path("month"), facts.path("fromMonth")));
    }

    /** Also both partners of a user who moved from one to another. */
    List<String> partners() {
        return texts(Stream.concat(
                Stream.concat(
                        Stream.of(facts.path("partner")), facts.path("partners").valueStream()),
                changes()
                        .filter(change -> change.field().equals("partner"))
                        .flatMap(change -> Stream.of(change.from(), change.to()))));
    }

    private String say(Language language, Function<FieldChange, String> sayChange) {
        List<String> parts = new ArrayList<>();
        facts.forEachEntry((name, value) -> {
            if (language.knows("fact." + name)) {
                parts.add(language.say(
                        "fact." + name, value.isNumber() ? value.asLong() : ValueWords.say(language, name, value)));
            }
        });
        facts.path("values")
                .forEachEntry((name, value) ->
                        parts.add(ValueWords.label(language, name) + ": " + ValueWords.say(language, name, value)));
        changes().map(sayChange).forEach(parts::add);
        return String.join("; ", parts);
    }

    private Stream<FieldChange> changes() {
        return facts.path(CHANGES)
                .valueStream()
                .map(change -> new FieldChange(change.path("field").asString(), change.get("from"), change.get("to")));
    }

    private static List<String> texts(Stream<JsonNode> values) {
        return values.filter(JsonNode::isString)
                .map(JsonNode::asString)
                .distinct()
                .toList();
    }
}
