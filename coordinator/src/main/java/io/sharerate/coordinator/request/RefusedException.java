package io.sharerate.coordinator.request;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request that will not be carried out: a code with arguments, which {@link Wording} puts into words. */
public final class RefusedException extends RuntimeException implements Phrase {

    private final ErrorCode code;
    private final List<Object> arguments;
    private final Map<String, Object> facts = new LinkedHashMap<>();

    /** An argument is shown as plain text, so that an ID gets no separators, unless it has words of its own. */
    public RefusedException(ErrorCode code, @Nullable Object... arguments) {
        // No stack trace: a refusal is an answer, and an import keeps one for each wrong row.
        super(null, null, false, false);
        this.code = code;
        this.arguments = Arrays.stream(arguments)
                .<Object>map(value -> value instanceof Phrase || value instanceof Enum || value instanceof List
                        ? value
                        : String.valueOf(value))
                .toList();
    }

    /** Runs a check for whoever wants to say why something would be refused. */
    public static Optional<RefusedException> thrownBy(Runnable check) {
        try {
            check.run();
            return Optional.empty();
        } catch (RefusedException refusal) {
            return Optional.of(refusal);
        }
    }

    /** Adds a fact that a program can act on, such as the job that is in the way. */
    public RefusedException with(String name, Object value) {
        facts.put(name, value);
        return this;
    }

    public ErrorCode code() {
        return code;
    }

    public Map<String, Object> facts() {
        return Collections.unmodifiableMap(facts);
    }

    List<Object> arguments() {
        return arguments;
    }

    @Override
    public String in(Wording wording) {
        return wording.say(code.key(), arguments.toArray());
    }

    /** As the API and the log have it. */
    @Override
    public String getMessage() {
        return Wording.API.say(this);
    }
}
