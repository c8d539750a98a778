package io.sharerate.coordinator.request;

import io.sharerate.model.Identifiers;
import io.sharerate.model.ReadOption;
import io.sharerate.sheet.InvalidSettingException;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.value.Keywords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Goes between the reading parameters and the words that the console has for them, in both directions. */
public final class ReadingWords {

    private ReadingWords() {}

    /** The settings that parameters give. A field, a right or another choice may be typed in the console's words. */
    public static ReadSettings parse(List<ReadParameter> typed) {
        try {
            return ReadSettings.of(typed.stream().map(ReadingWords::canonical).toList());
        } catch (InvalidSettingException wrong) {
            throw refusal(wrong);
        }
    }

    /** The words for one of the option's {@link ReadSettings#choices choices}. */
    public static String choice(Language language, ReadOption option, String value) {
        return language.say(key(option, value));
    }

    /** A few words for each setting that is given. */
    public static List<String> describe(Language language, ReadSettings settings) {
        List<String> parts = new ArrayList<>();
        for (ReadOption option : ReadOption.values()) {
            String value = settings.value(option);
            if (value != null) {
                parts.add(
                        option.choices().isEmpty()
                                ? language.say("field." + option.parameter()) + ": " + value
                                : choice(language, option, value));
            }
        }
        if (settings.skipInvalid()) {
            parts.add(language.say("field.skipInvalid"));
        }
        settings.columns().forEach((key, field) -> parts.add(key + " → " + choice(language, ReadOption.COLUMN, field)));
        settings.rights()
                .forEach(
                        (spelling, right) -> parts.add((spelling.isEmpty() ? language.say("field.fileRight") : spelling)
                                + " → " + choice(language, ReadOption.RIGHT, right)));
        filters(settings.only()).forEach(filter -> parts.add(language.say("field.onlyLines") + ": " + filter));
        filters(settings.skip()).forEach(filter -> parts.add(language.say("field.skipLines") + ": " + filter));
        return parts;
    }

    /** Each as {@code HEADER=VALUE}. */
    public static List<String> filters(Map<String, List<String>> filters) {
        return filters.entrySet().stream()
                .flatMap(filter -> filter.getValue().stream().map(value -> filter.getKey() + "=" + value))
                .toList();
    }

    private static ReadParameter canonical(ReadParameter given) {
        int start = given.value().lastIndexOf('=') + 1;
        return Arrays.stream(ReadOption.values())
                .filter(option -> option.parameter().equals(given.name()))
                .filter(option -> start > 0 || option != ReadOption.COLUMN)
                .flatMap(option -> meaning(option, given.value().substring(start)).stream())
                .map(choice -> new ReadParameter(given.name(), given.value().substring(0, start) + choice))
                .findFirst()
                .orElse(given);
    }

    private static Optional<String> meaning(ReadOption option, String typed) {
        for (String choice : ReadSettings.choices(option)) {
            if (Language.anySays(key(option, choice), typed)) {
                return Optional.of(choice);
            }
        }
        return option == ReadOption.RIGHT ? Keywords.right(typed, Map.of()).map(Enum::name) : Optional.empty();
    }

    private static RefusedException refusal(InvalidSettingException wrong) {
        ReadOption option = wrong.option();
        String name = option.parameter();
        Phrase field = Phrase.term("field." + name + (option.isRepeatable() ? "Lines" : ""), name);
        return switch (wrong.fault()) {
            case TOO_LONG -> new RefusedException(ErrorCode.TOO_LONG, field, Identifiers.MAX_PARTNER);
            case NO_CHARSET -> new RefusedException(ErrorCode.BAD_ENCODING_NAME, wrong.given());
            case NO_PAIR ->
                new RefusedException(
                        ReadSettings.choices(option).isEmpty() ? ErrorCode.BAD_FILTER : ErrorCode.BAD_MAPPING,
                        field,
                        wrong.given(),
                        Phrase.of("hint." + name + "Lines"));
            case NO_CHOICE ->
                new RefusedException(
                        ErrorCode.BAD_CHOICE,
                        field,
                        ReadSettings.choices(option).stream()
                                .map(choice -> Phrase.term(key(option, choice), choice))
                                .toList(),
                        wrong.given());
        };
    }

    private static String key(ReadOption option, String choice) {
        return (option == ReadOption.COLUMN ? "sheetField" : option.parameter()) + "." + choice;
    }
}
