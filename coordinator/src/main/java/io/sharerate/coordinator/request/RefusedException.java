package io.sharerate.coordinator.request;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.springframework.http.HttpHeaders;

/** A request that will not be carried out, and why. The API answers it as problem details. */
public final class RefusedException extends RuntimeException {
    private final int status;
    private final String type;
    private final Map<String, Object> facts = new LinkedHashMap<>();

    public RefusedException(int status, String type, String reason) {
        super(reason);
        this.status = status;
        this.type = type;
    }

    public static RefusedException badRequest(String reason) {
        return new RefusedException(400, "bad-request", reason);
    }

    public static RefusedException notFound(String reason) {
        return new RefusedException(404, "not-found", reason);
    }

    public static RefusedException conflict(String type, String reason) {
        return new RefusedException(409, type, reason);
    }

    /** Adds a fact that a program can act on, such as the job that is in the way. */
    public RefusedException with(String name, Object value) {
        facts.put(name, value);
        return this;
    }

    public void sayWhenToRetry(HttpServletResponse response) {
        if (status == HttpServletResponse.SC_SERVICE_UNAVAILABLE) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "5");
        }
    }

    public int status() {
        return status;
    }

    public String type() {
        return type;
    }

    public Map<String, Object> facts() {
        return Collections.unmodifiableMap(facts);
    }

    public String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
