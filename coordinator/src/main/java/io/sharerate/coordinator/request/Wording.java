package io.sharerate.coordinator.request;

import io.sharerate.model.JobOutcome;
import io.sharerate.model.JobStatus;
import io.sharerate.model.RightType;
import io.sharerate.model.WorkerKind;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whom a message is for. The console names its fields and choices as its screens do, while the API and the command line
 * name parameters and constants.
 */
public record Wording(Language language, boolean onScreen) {

    /** Also the words of the log and the webhook. */
    public static final Wording API = new Wording(Language.EN, false);

    public static Wording onScreen(Locale locale) {
        return new Wording(Language.of(locale), true);
    }

    public static Wording inApi(Locale locale) {
        return new Wording(Language.of(locale), false);
    }

    public Locale locale() {
        return language.locale();
    }

    public String say(Phrase phrase) {
        return phrase.in(this);
    }

    /** Phrases, lists and constants among the arguments are put into words too. */
    public String say(String key, @Nullable Object... arguments) {
        String own = "api." + key;
        return language.say(
                equals(API) && language.knows(own) ? own : key,
                Arrays.stream(arguments).map(this::shown).toArray());
    }

    /** The words for a phrase, a list or a constant. Any other value stays as it is. */
    public @Nullable Object shown(@Nullable Object value) {
        if (value instanceof Phrase phrase) {
            return say(phrase);
        } else if (value instanceof List<?> list) {
            return list.stream().map(each -> String.valueOf(shown(each))).collect(Collectors.joining(", "));
        } else if (value instanceof JobStatus || value instanceof JobOutcome) {
            return say(Phrase.term("status." + value, value.toString()));
        } else if (value instanceof RightType right) {
            return say(Phrase.term("right." + right, right.name()));
        } else if (value instanceof WorkerKind worker) {
            return say(Phrase.term("worker." + worker, worker.label()));
        }
        return value;
    }
}
