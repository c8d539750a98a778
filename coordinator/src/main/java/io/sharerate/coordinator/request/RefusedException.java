package io.sharerate.coordinator.request;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.MessageSourceResolvable;

/** A request that will not be carried out: a code with arguments, which {@link Language} puts into words. */
public final class RefusedException extends RuntimeException implements MessageSourceResolvable {

    private final ErrorCode code;
    private final List<Object> arguments;
    private final Map<String, Object> facts = new LinkedHashMap<>();

    /** An argument is shown as plain text, so that an ID gets no separators, unless it has words of its own. */
    public RefusedException(ErrorCode code, @Nullable Object... arguments) {
        // No stack trace: a refusal is an answer, and an import keeps one for each wrong row.
        super(null, null, false, false);
        this.code = code;
        this.arguments = Arrays.stream(arguments)
                .<Object>map(value -> value instanceof MessageSourceResolvable words ? words : String.valueOf(value))
                .toList();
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

    @Override
    public String[] getCodes() {
        return new String[] {"error." + code};
    }

    @Override
    public Object[] getArguments() {
        return arguments.toArray();
    }

    /** In English, as the API, the log and a job's row have it. */
    @Override
    public String getMessage() {
        return Language.EN.say(this);
    }
}
