package io.sharerate.coordinator.request;

import io.sharerate.service.Failures;
import io.sharerate.service.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a job or a chunk did not go through. A job's row has it as JSON.
 *
 * @param key that of the words of a {@link FailureCode} or an {@link ErrorCode}
 * @param because what led to it, which the words take as their last argument
 */
public record FailureReason(
        String key, List<Object> arguments, @Nullable FailureReason because) implements Phrase {

    private static final String JSON_START = "{\"";

    public static FailureReason of(FailureCode code, Object... arguments) {
        return new FailureReason(code.key(), List.of(arguments), null);
    }

    public static FailureReason of(RefusedException refusal) {
        List<Object> arguments = refusal.arguments().stream()
                .<Object>map(value -> String.valueOf(Wording.API.shown(value)))
                .toList();
        return new FailureReason(refusal.code().key(), arguments, null);
    }

    public static FailureReason technical(Throwable failure) {
        return of(FailureCode.TECHNICAL, Failures.describe(failure));
    }

    /** From a job's, an execution's or a chunk's row. */
    public static @Nullable FailureReason read(@Nullable String stored) {
        if (stored == null) {
            return null;
        }
        return stored.startsWith(JSON_START) ? Json.read(stored, FailureReason.class) : PlainFailureText.read(stored);
    }

    public static @Nullable String write(@Nullable FailureReason reason) {
        return reason == null ? null : Json.write(reason);
    }

    public boolean is(FailureCode code) {
        return key.equals(code.key());
    }

    public FailureReason becauseOf(@Nullable FailureReason cause) {
        return new FailureReason(key, arguments, cause);
    }

    @Override
    public String in(Wording wording) {
        List<Object> all = new ArrayList<>(arguments);
        all.add(because == null ? "" : because);
        return wording.say(key, all.toArray()).strip();
    }

    /** The error text of a database or a library, which the console shows beneath its own sentence. */
    public @Nullable String technicalDetail() {
        if (is(FailureCode.TECHNICAL)) {
            return arguments.get(0).toString();
        }
        return because == null ? null : because.technicalDetail();
    }
}
