package io.sharerate.coordinator.request;

import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Something to say, which is put into words only once its reader is known. */
@FunctionalInterface
public interface Phrase {

    String in(Wording wording);

    static Phrase of(String key, @Nullable Object... arguments) {
        return wording -> wording.say(key, arguments);
    }

    /** By name, as in "January 2026". */
    static Phrase month(YearMonth month) {
        return wording -> month.format(DateTimeFormatter.ofPattern(wording.say("format.month"), wording.locale()));
    }

    /** A parameter or a constant. The API calls it by its name, and the console by the words under the key. */
    static Phrase term(String key, String name) {
        return wording -> wording.onScreen() ? wording.say(key) : name;
    }
}
